import { ticks } from './units.ts';

export const TREMORS = {
  everyTicks: ticks(0.5),
  /** How long a reading is shown after it was taken. */
  lingerTicks: ticks(1.5),
  /** A source of loudness 1 is felt this far away by a moving tank. */
  rangeM: 60,
  /** A still tank or a geophone feels this many times as far, and this many times as sharply. */
  stillRange: 1.6,
  stillSharpness: 3,
  stillBelowMps: 0.7,
  /** A reading is off by up to this, and this share of the distance more. */
  baseErrorM: 1,
  errorPerM: 0.24,
  /** A drill's loudness runs with the throttle, from a crawl to full speed. */
  loudness: { slowDrill: 0.2, fastDrill: 1, thumper: 1, movingEngine: 0.9, idleEngine: 0.65 },
} as const;

export const HIDING = {
  /** After this long underground a tank shows on every minimap. */
  exposedAfterTicks: ticks(25),
  /** Each tick in the open takes this many off that count. */
  forgetRate: 3,
  exposedErrorM: 4,
} as const;

/** How far a crew notices a change to the ground that it has in sight. */
export const SURVEY_RANGE_M = 110;
/** How far it notices an enemy's charge, mine or planted tool. */
export const DEVICE_SIGHT_M = 16;
/** A mine that has armed digs itself in. Then only a crew that is going slowly notices it, and from nearer. */
export const MINE_SIGHT = { rangeM: 11, belowMps: 5 } as const;
