import type { Quality } from './quality.ts';

export const POWER_SAVING_NAMES = { auto: 'Auto', on: 'On', off: 'Off' } as const;
export type PowerSaving = keyof typeof POWER_SAVING_NAMES;

/** What a quality may spend, beyond the parts of its picture. */
export interface Allowance {
  readonly capFps: number;
  /** The most of the display's pixels that are drawn at the quality's own resolution, along one side. */
  readonly displayShare: number;
  /** How far the resolution may fall to hold the frame rate, along one side. */
  readonly leastScale: number;
  /** Past six, starting another terrain worker takes longer than the work that it saves. */
  readonly mostWorkers: number;
}

const UNSTINTED: Allowance = { capFps: Infinity, displayShare: 1, leastScale: 0.5, mostWorkers: 6 };

export const ALLOWANCES: Readonly<Record<Quality, Allowance>> = {
  saver: { capFps: 30, displayShare: 2 / 3, leastScale: 0.75, mostWorkers: 2 },
  balanced: UNSTINTED,
  high: UNSTINTED,
};

/** How the resolution follows the frame rate. */
export const ADAPTING = {
  /** The rate that is held where the cap is higher. */
  goalFps: 60,
  /** Frames are judged together, by their median, once there are this many over this long. */
  spell: { frames: 5, lengthS: 0.5 },
  /** A spell is late when its frames take this many times as long as they should. */
  lateShare: 1.15,
  stepShare: 0.87,
  /** Good spells before a step up is tried. Each try that fails doubles it. */
  patienceSpells: { least: 4, most: 120 },
  /** Unless the lowest resolution shortens frames to this share, the pixels weren't what made them late. */
  worthwhileShare: 0.92,
} as const;

/** A played battle is saved after this long, and then this often. */
export const SUSPENDING = { firstAfterS: 2, everyS: 5, mostRecoveries: 2 } as const;

/** A worker that says nothing for this long has hung. One that is starting may be downloading. */
export const WORKER_PATIENCE_S = { starting: 180, playing: 10, terrain: 45 } as const;
