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
  /** On the spot it turns faster, or turning about in a tunnel would be a long wait. */
  pivotFactor: 0.85,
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
  /** A 30 m bridge takes about three seconds, and keeps just ahead of a tank at road speed. */
  growthMps: 11,
  /** Build held for longer than this while driving lays slabs. */
  slabHoldTicks: ticks(0.35),
  slabSpeedFactor: 0.55,
} as const;

/** It hides most of a hull, and the gun clears it even when aimed at the ground beyond. */
export const WALL = { distanceM: 7, widthM: 7, thicknessM: 1.5, heightM: 1.5, footingM: 1.5 } as const;

/** Under a roof, a wall is this wide and reaches up to it, and so shuts a tunnel against water. */
export const BULKHEAD = { widthM: 9, maxHeightM: 7 } as const;

export const PROP = { reachM: 28, widthM: { prop: 1, pier: 2 } } as const;

/** Down a tunnel this is about half of road speed. A wide front takes more columns, up to the most. */
export const FLOOD = { everyTicks: 4, columnsPerStep: 8, frontPerColumn: 16, mostColumns: 128 } as const;

/** From a pit the drill heads up by itself, steeper and faster than it otherwise can. */
export const PIT_ESCAPE = { pitch: 32 * DEGREE, bendPerM: 16 * DEGREE, speedFactor: 0.65 } as const;

export const BURSTING_OUT = { damage: 20, reachM: 2.2, aboveM: 1.2, tossMps: 7, everyTicks: ticks(2) } as const;
