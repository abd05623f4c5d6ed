import { ticks } from './units.ts';

/** How long each passing thing stays on the HUD. They run on match ticks, so they wait while the game is paused. */
export const HUD_TICKS = {
  goal: ticks(6),
  controlsCard: ticks(18),
  hitMark: ticks(0.9),
  trophy: ticks(2.5),
  blow: ticks(2),
  hurt: ticks(0.6),
  feedLine: ticks(7),
  refusal: ticks(2.5),
  /** The last part of each of the above, in which it fades. */
  fadeOut: ticks(0.6),
} as const;

export const HUD_ROWS = { feed: 4, scores: 4 } as const;

export const LOW_HEALTH_SHARE = 0.35;

export const MARKS = {
  tremors: 4,
  /** Readings jump about, so a tremor's mark follows them with this time constant. */
  tremorEaseTicks: ticks(0.6),
  /** The nearest pad is marked from this share of health down. */
  padBelowShare: 0.7,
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
  quietThrottle: 0.55,
  exposureWarningTicks: ticks(6),
  pitCheckTicks: ticks(0.5),
  stuckAfterTicks: ticks(1.2),
  stuckBelowMps: 0.7,
  /** A tip that the player hasn't acted on is shown for this long in all, each battle. */
  tipTicks: ticks(7),
} as const;
