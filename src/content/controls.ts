import { DEGREE } from '../core/angle.ts';

export const MOUSE = {
  turnPerPixel: 0.13 * DEGREE,
  /** Without pointer lock the view turns once the cursor is this far from the middle (1 is the edge). */
  edgeStart: 0.55,
  edgeYawRate: 130 * DEGREE,
  edgePitchRate: 45 * DEGREE,
} as const;

/** Arrow keys start slowly, so that a tap is a fine adjustment. */
export const KEY_AIM = { startRate: 25 * DEGREE, fullRate: 130 * DEGREE, rampS: 0.5, pitchShare: 0.45 } as const;

/** Dig with no key to drive it creeps forward at this throttle, which is felt about a third as far. */
export const CREEP_THROTTLE = 0.42;

/** Next item passes over an item without taking it, unless the player rests on it for this long. */
export const ITEM_REST_S = 0.6;

export const WHEEL = {
  /** A pause this long ends a gesture; a trackpad's coasting is part of it. */
  gestureGapMs: 160,
  minTravelPx: 12,
  /** A trackpad starts more gently than this. */
  leastNotchPx: 36,
} as const;

/** How long a gamepad is given to name a button for an action. */
export const REBINDING_WAIT_MS = 6000;

export const SENSITIVITY = { least: 0.2, most: 3, step: 0.1 } as const;

/** Magnifications. `rate` is the exponential rate at which the picture follows. */
export const ZOOM = {
  least: 0.7,
  most: 3,
  byButton: 2.2,
  snap: 0.08,
  rate: 14,
  perWheelPx: 0.01,
  notchPx: 20,
} as const;

/** The smallest leaves every target 44 px wide. */
export const TOUCH_PART_SIZE = { least: 0.75, leastOfItems: 1, most: 1.6, step: 0.05 } as const;

export const TOUCH = {
  turnPerPixel: 0.24 * DEGREE,
  stickRadiusPx: 56,
  stickDeadZone: 0.16,
  /** A touch that starts within this share of the width from the stick's side, and below this share of the height, is the stick. */
  stickZone: { width: 0.42, top: 0.3 },
  /** A touch that strays no farther is a tap. */
  tapSlopPx: 10,
  tapMs: 350,
  tapReachPx: 64,
  /** Fingers that land within this share of the width of each other pinch. */
  pinchWithin: 0.3,
  /** A tap this near to where a bridge would land is for the bridge, unless it is this near to an enemy. */
  bank: { withinM: 14, enemyReachPx: 20 },
  /** A second tap this near to a bridge's site builds it. */
  siteReachPx: 44,
  siteLingerS: 0.25,
} as const;

export const STICK_DRIVING = {
  fullSteerAt: 30 * DEGREE,
  /** The tank pivots in place while it points this far from the wanted way. */
  pivotBeyond: 85 * DEGREE,
  reverseBeyond: 110 * DEGREE,
} as const;

export const AIMING = {
  farM: 400,
  /** A sentry in sight is a target within this distance. Underground, every sentry so near is marked. */
  sentryM: 80,
  /** The share of its error that a tracking look closes in a second, as an exponential rate. */
  trackingRate: 9,
  /** Looking this far by hand lets go of the tracked enemy. */
  trackingBreak: 4 * DEGREE,
  strayForgivenessRate: 2,
  /** The rate, likewise, at which the look swings to the slope that an arrow key has picked for the drill. */
  slopeRate: 12,
  deathTurnRate: 1.8,
  deathPitch: -10 * DEGREE,
  /** The bridge ghost shows unasked while the aim is within this angle of the hull's heading. */
  bridgeOfferAngle: 25 * DEGREE,
} as const;

export const PAD = {
  deadZone: 0.17,
  /** Worn sticks don't reach their corners. */
  fullAt: 0.94,
  /** How far a trigger goes in before it counts. */
  pressAt: 0.3,
  axisPressAt: 0.6,
  hatRestsFrom: 1.1,
  yawRate: 170 * DEGREE,
  pitchRate: 65 * DEGREE,
  rumbleMs: 110,
  /** A weaker jolt isn't passed to the hands. */
  rumbleFrom: 0.12,
} as const;

export const PAD_MENUS = {
  push: 0.55,
  firstRepeatMs: 380,
  repeatMs: 110,
  asideCost: 4,
  driftCost: 0.1,
  scrollPx: 80,
} as const;

/** `near` is a gamepad's: it takes what the crosshair is left by. `full` is a shared keyboard's: it takes what is ahead. */
export const ASSIST = {
  near: { takesWithin: 6 * DEGREE, slowsTo: 0.45 },
  /** From overhead a stick points only roughly. */
  overheadWithin: 16 * DEGREE,
  full: { takesWithin: 55 * DEGREE, keepsWithin: 110 * DEGREE, centringRate: 5 },
  /** Of the weapon's range. */
  rangeShare: 1.15,
} as const;

/** Aiming without a cursor under the overhead camera, at a spot that moves with the tank. */
export const OVERHEAD_AIM = { nearestM: 6, startM: 30, farthestM: 48, metresPerRadian: 60, stickRate: 18 } as const;

/** A player who is out for good follows another tank after this long, and can have the rest played this many ticks a frame. */
export const WATCHING = { afterS: 3, turnRate: 2, hurriedTicks: 30 } as const;
