import { DEGREE } from '../core/angle.ts';
import { ticks } from './units.ts';

export const DRILL = {
  boreWidthM: 6,
  boreHeightM: 4.5,
  /** A look within this angle of level digs level. */
  levelSnap: 7 * DEGREE,
  maxPitch: 24 * DEGREE,
  /** How sharply a tunnel's floor may bend, so that a hull can follow it. */
  bendPerM: 9 * DEGREE,
  /** Shares of the road speed and turn rate while Dig is held, even in thin air. */
  speedFactor: 0.7,
  turnFactor: 0.6,
} as const;

/** Stock is counted in voxels. */
export const BUILDING = {
  startStock: 1800,
  maxStock: 5400,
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
  slabSpeedFactor: 0.55,
} as const;

/** Just lower than the gun, so that a tank behind it is hull-down. */
export const WALL = { distanceM: 7, widthM: 7, thicknessM: 1.5, heightM: 1.9, footingM: 1.5 } as const;

export const FLOOD = { everyTicks: 4, columnsPerStep: 24 } as const;
