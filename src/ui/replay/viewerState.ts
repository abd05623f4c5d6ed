import type { Signal } from '@preact/signals';
import type { Point } from '../../input/controlSample.ts';
import type { ReplayAction } from '../../input/replayControls.ts';
import type { Combatant, ScoreRow } from '../hud/hudState.ts';
import type { Tally } from '../hud/modeState.ts';

export const REPLAY_CAMERAS = { follow: 'Follow', auto: 'Director', free: 'Free' } as const;
export type ReplayCamera = keyof typeof REPLAY_CAMERAS;

export interface TankTag {
  readonly id: number;
  /** From 0 to 1. */
  readonly at: Point;
  readonly health: number;
}

/** What the viewer's controls show. */
export interface ViewerState {
  /** To the half second, so that the controls are seldom drawn. */
  readonly tick: number;
  readonly endTick: number;
  /** How far a long seek has come. */
  readonly reachedTick: number | null;
  readonly isPlaying: boolean;
  readonly speed: number;
  readonly camera: ReplayCamera;
  readonly tank: Combatant;
  /** It is not out for good, and the battle is not over. */
  readonly canTakeOver: boolean;
  readonly scores: readonly ScoreRow[];
  readonly tally: Tally;
  /** Who has won, at the end. */
  readonly headline: string | null;
}

/** A replay that is being watched, as its screen needs it. */
export interface ViewerDesk {
  readonly state: Signal<ViewerState>;
  readonly tags: Signal<readonly TankTag[]>;
  /** The controls have faded, or have been put away. */
  readonly isBare: Signal<boolean>;
  readonly combatants: readonly Combatant[];
  act(action: ReplayAction): void;
  seek(tick: number): void;
  useCamera(camera: ReplayCamera): void;
}
