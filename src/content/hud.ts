import { ticks } from './units.ts';

/** How long each passing thing stays on the HUD. They run on match ticks, so they wait while the game is paused. */
export const HUD_TICKS = {
  goal: ticks(6),
  controlsCard: ticks(18),
  hitMark: ticks(0.9),
  /** Hits no further apart than this are added up. */
  oneHit: ticks(0.35),
  trophy: ticks(2.5),
  news: ticks(4),
  betweenCoreAlarms: ticks(15),
  blow: ticks(2),
  hurt: ticks(0.6),
  feedLine: ticks(7),
  refusal: ticks(2.5),
  /** The last part of each of the above, in which it fades. */
  fadeOut: ticks(0.6),
} as const;

export const HUD_ROWS = { feed: 4, scores: 4, sides: 4 } as const;

export const LOW_HEALTH_SHARE = 0.35;

/** With reduced flashing, a hit reddens the screen's edges only this much. */
export const CALM_HURT_SHARE = 0.3;

export const MARKS = {
  tremors: 4,
  /** Readings jump about, so a tremor's mark follows them with this time constant. */
  tremorEaseTicks: ticks(0.6),
  /** The nearest pad is marked from this share of health down. */
  padBelowShare: 0.7,
  /** This many crates are marked, within this distance. */
  crates: 2,
  crateM: 110,
} as const;

export const HINTS = {
  /** A target this near across the ground counts as overhead. */
  overheadM: 11,
  /** A tremor this near across the ground, and this far down, is a threat from below. */
  underfoot: { withinM: 16, belowM: 4 },
  /** Between these depths a tunnel's roof is thick enough to stand, and thin enough for a charge to kill through. */
  sappingDepthM: { from: 6, to: 9.5 },
  /** This much earth lasts about two seconds of laying slabs. */
  lastSlabsStock: 450,
  /** A core or a buried crate this near is worth a tip. */
  nearbyM: 45,
  /** The hint's usual place, as shares of the screen, and how far a name stands over its tank. */
  place: { halfWidth: 0.3, top: 0.2, bottom: 0.31, namePx: 50 },
  coreForceShare: 0.8,
  quietThrottle: 0.55,
  exposureWarningTicks: ticks(6),
  pitCheckTicks: ticks(0.5),
  stuckAfterTicks: ticks(1.2),
  stuckMostTicks: ticks(2),
  stuckBelowMps: 0.7,
  /** From the tank's middle to whatever its nose is against. */
  aheadM: 4.5,
  rearedSine: 0.55,
  /** A tip that the player hasn't acted on is shown for this long in all, each battle. */
  tipTicks: ticks(7),
} as const;
