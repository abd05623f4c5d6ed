import { ticks } from './units.ts';

export const MINIMAP = {
  everyTicks: 2,
  /** The browser copies all of the ground's picture whenever any of it is changed. */
  groundEveryTicks: 12,
  /** From the tank to the rim. */
  rangeM: { surface: 95, underground: 42 },
  zoomPerS: 4,
  /** Of its relief, 16 m square: enough to fill it in a second after a respawn on a large map. */
  tilesPerTick: 2,
} as const;

export const CUTAWAY = {
  behindM: 17,
  aheadM: 47,
  heightM: 32,
  /** The room kept over the highest ground, unless that would leave less than `underTankM` below the tank. */
  skyM: 10.5,
  underTankM: 8,
  scrollPerS: 4,
  /** Things farther to one side than this are left to the minimap. */
  sideM: 22,
  /** The guide line runs this far under the surface: a roof there is safe, and thin enough for a charge. */
  guideRoofM: 4,
  everyTicks: 3,
  /** It stays this long after the tank has left the ground, so that it doesn't flicker. */
  lingerTicks: ticks(1.5),
} as const;
