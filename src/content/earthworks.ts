import { DEGREE } from '../core/angle.ts';
import { ticks } from './units.ts';

export const DRILL = {
  boreWidthM: 6,
  boreHeightM: 4.5,
  /** A look within this angle of level digs level. */
  levelSnap: 7 * DEGREE,
  maxPitch: 24 * DEGREE,
} as const;

/** Stock is counted in voxels. */
export const BUILDING = {
  startStock: 1500,
  maxStock: 4500,
  /** Stock gained for each voxel drilled. */
  stockPerDrilledVoxel: 0.25,
  deckWidthM: 6,
  deckThicknessM: 1,
  /** A gap has to begin within this distance of the tank's middle. */
  bridgeReachM: 22,
  maxBridgeLengthM: 60,
  maxDeckPitch: 24 * DEGREE,
  growthMps: 11,
  /** Build held for longer than this while driving lays slabs. */
  slabHoldTicks: ticks(0.35),
} as const;
