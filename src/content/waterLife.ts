/** Fish live on the page alone, so nothing here shapes a match. */
export const FISH = {
  maxShoals: 30,
  perShoal: 11,
  /** Shoals start at least this far apart, in water this deep, and if they can this near to a bank. */
  shoalSpacingM: 13,
  leastDepthM: 1.5,
  bankM: 9,
  /** A shoal roams this far from where it started, and its fish keep this near to its middle. */
  roamM: 12,
  shoalRadiusM: 2.8,
  lengthM: [0.95, 1.4],
  /** How far under the surface they swim. */
  depthM: [0.3, 0.9],
  cruiseMps: 1.3,
  dartMps: 8,
  /** How quickly a fish takes up the velocity that it wants, calm and frightened. */
  steerPerS: 2.2,
  dartSteerPerS: 12,
  frightS: 1.3,
  tankScareM: 7,
  splashScareM: 9,
  blastScareM: 20,
  /** The mean time between one fish's leaps, calm and frightened. */
  leapEveryS: 70,
  frightenedLeapEveryS: 5,
  leapUpMps: 6,
  leapAlongMps: 3,
  drawnWithinM: 75,
  maxDrawn: 160,
} as const;

export interface RippleKind {
  readonly radiusM: number;
  readonly lifeS: number;
  /** 0 to 1. */
  readonly foam: number;
}

export const RIPPLES = {
  fish: { radiusM: 1.9, lifeS: 1.6, foam: 0.35 },
  shell: { radiusM: 6, lifeS: 2.6, foam: 0.8 },
  blast: { radiusM: 13, lifeS: 3.6, foam: 1 },
  wake: { radiusM: 6.5, lifeS: 2, foam: 0.75 },
  idling: { radiusM: 6.5, lifeS: 2.8, foam: 0.65 },
} as const satisfies Record<string, RippleKind>;

export const MAX_RIPPLES = 48;
/** A wading tank starts a ring each time that it has gone this far, or has waited this long. */
export const WAKE_STEP_M = 1.6;
export const IDLE_RING_S = 1.1;
/** A blast or a tank further than this under the surface leaves it calm. */
export const STIRS_SURFACE_M = 3.5;
/** With reduced motion, waves and clouds move at this share of their speed. */
export const CALM_PACE = 0.3;
export const TIDE_EASING_MPS = 0.25;

/** The steps in which a mirrored ray searches the picture, for each setting of the water. */
export const MIRROR_STEPS = { plain: 0, mirror: 8, fine: 20 } as const;
