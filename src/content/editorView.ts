import { DEGREE } from '../core/angle.ts';
import type { ThemeId } from './mapThemes.ts';

/** How the editor's camera answers. */
export const EDITOR_CAMERA = {
  fieldOfView: 45 * DEGREE,
  /** From the eye to what it turns round. */
  rangeM: { least: 6, most: 1400 },
  /** The first view: this far off for each metre of the map's longer side, and at a place nearer than its middle. */
  overview: { yaw: 192 * DEGREE, pitch: -34 * DEGREE, rangePerM: 1.15, nearerShare: 0.14 },
  /** A narrower screen shows as much across as one of this shape. */
  leastAspect: 1.2,
  pitch: { least: -89 * DEGREE, mostOrbiting: -3 * DEGREE, mostFlying: 80 * DEGREE },
  turnPerPixel: 0.3 * DEGREE,
  /** The range is multiplied by e to the power of this, for each pixel. */
  zoomPerPixel: { scroll: 0.0016, pinch: 0.01 },
  /** A notched wheel that is turned with Ctrl held looks like a huge pinch. */
  mostZoomPerEvent: 0.3,
  /** The keys move it by this share of the range a second, but no slower than `leastMps`. */
  keys: { rangesPerS: 0.8, leastMps: 14, turnRate: 100 * DEGREE, zoomRate: 1.6, hurry: 3 },
  glide: { lengthS: 0.6, rangeM: 55 },
  /** An orbiting eye keeps this far over the ground, and any eye within `strayM` of the map. */
  clearanceM: 1.5,
  strayM: 40,
} as const;

/** How fingers, palms and pens are told apart. */
export const EDITOR_TOUCH = {
  /** A contact that is wider than this is no fingertip. */
  palmPx: 72,
  /** A finger starts to sculpt when it has moved this far or rested this long: until then a second may be coming. */
  slopPx: 9,
  restMs: 260,
  /** A second finger takes back a stroke that is shorter than this, or younger. */
  stray: { lengthPx: 48, ageMs: 250 },
  /** For this long after the pen was near, a lone touch is the hand that holds it. */
  penNearMs: 700,
  /** A press takes hold of a marker or a path's point from this far off. */
  reachPx: 16,
  leastPressure: 0.15,
} as const;

/** The cutaway opens a square of this many stacks of chunks round the camera's focus, which is all of a standard map. */
export const CUTAWAY_STACKS = 16;

/** A new cutaway opens a tunnel that is within this share of the camera's range, and else cuts this far under the ground. */
export const FIRST_CUT = { rangeShare: 0.5, reachM: [30, 140], depthM: 5 } as const;

/** sRGB. */
export const EDITOR_COLOURS = {
  brush: 0xffffff,
  add: 0x7dffb0,
  remove: 0xff6a5a,
  twin: 0x9fe8ff,
  accent: 0xffb52e,
  water: 0x38b6e8,
  reached: 0x27e0d0,
  cutOff: 0xff4fa0,
  warning: 0xff5a48,
} as const;

export const TEST_PLAY = {
  skills: ['regular', 'veteran'],
  leastWatchedBots: 6,
  /** A tank starts this far inside the map, and under a roof only if that is this high. */
  marginM: 5,
  headroomM: 3,
} as const;

export const THEME_NAMES: Readonly<Record<ThemeId, string>> = {
  meadow: 'Meadow',
  autumn: 'Autumn',
  alpine: 'Alpine',
  snow: 'Snow',
  desert: 'Canyon',
  erg: 'Dunes',
  tropic: 'Tropics',
  volcanic: 'Volcanic',
};
