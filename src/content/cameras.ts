import { DEGREE } from '../core/angle.ts';

/** What the picture does at a jolt of full strength. */
export const SHAKE = { decayS: 0.17, slideM: 0.07, kickM: 0.12, roll: 1.1 * DEGREE, zoom: 0.045 } as const;

/** How hard each thing is felt, from 0 to 1, in the picture and in a gamepad. */
export const JOLTS = {
  /** A shot is felt by its recoil. */
  firing: { least: 0.14, perRecoilMps: 0.55 },
  struck: { least: 0.25, perDamage: 0.033 },
  reachPerCraterM: 8,
  /** A blast with a smaller crater is weaker even from close by. */
  heavyCraterM: 2.7,
  killReachM: 70,
  landingReachM: 45,
  heaviestBulk: 1500,
  creaking: 0.25,
  creakReachM: 6,
} as const;

export const OVERHEAD = {
  pitch: -56 * DEGREE,
  fieldOfView: 40 * DEGREE,
  nearestM: 92,
  /** Room is kept this far round each local tank, and round each enemy within `enemyM` of one. */
  roomM: { own: 20, enemy: 7 },
  enemyM: 75,
  /** Enemies draw the picture no farther than this off the players, who so stay clear of the panels. */
  leanM: 20,
  /** The share of the picture's half width and half height that is clear of the HUD. */
  clearShare: { x: 0.92, y: 0.78 },
  /** Several players' panels take more of the bottom, so what is clear is smaller, and its middle this much higher. */
  shared: { clearShareY: 0.62, liftShare: 0.08 },
  followS: 0.45,
  zoomOutS: 0.4,
  zoomInS: 1.8,
  slideFactor: 5,
} as const;

/** A spectator's shot. Angles are round the tank, from straight behind it as it faces its foe. */
export interface Angle {
  readonly around: number;
  readonly distanceM: number;
  readonly heightM: number;
  /** The camera swings round at this rate. */
  readonly swingPerS: number;
  /** It looks at a point this far from the tank toward its foe. */
  readonly leadM: number;
  readonly fieldOfView: number;
}

export const DIRECTOR = {
  angles: [
    { around: 0.5, distanceM: 34, heightM: 15, swingPerS: 0.035, leadM: 14, fieldOfView: 44 * DEGREE },
    { around: 0.38, distanceM: 17, heightM: 5.5, swingPerS: -0.02, leadM: 16, fieldOfView: 46 * DEGREE },
    { around: 2.2, distanceM: 21, heightM: 5, swingPerS: 0.07, leadM: 2, fieldOfView: 38 * DEGREE },
    { around: 0.9, distanceM: 52, heightM: 24, swingPerS: -0.03, leadM: 18, fieldOfView: 42 * DEGREE },
    { around: 1.25, distanceM: 23, heightM: 7.5, swingPerS: -0.06, leadM: 6, fieldOfView: 42 * DEGREE },
  ] satisfies Angle[],
  /** Right of the middle, in half widths: the least for the tank, where the shot's aim goes, and the most for the tank. */
  rightShares: [0.12, 0.32, 0.55],
  shotS: 9,
  /** It stays on a wreck, or on a tank that it can't see, for this long. */
  lingerS: 2.2,
  /** What makes a tank worth watching fades in this time. */
  heatS: 6,
  followS: 0.7,
  leadS: 0.45,
  aboveGroundM: 2.5,
  /** A shot that is blocked is tried again this many times, each time higher. */
  lifts: 4,
  liftM: 6,
} as const;
