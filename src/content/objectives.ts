import type { ArmourFacing } from './tank.ts';
import { ticks } from './units.ts';

/** A siege's target. It has a tank's hit boxes and health. Three charges from below destroy it, or forty shells. */
export const CORES = {
  weakness: { front: 0.125, side: 0.125, rear: 0.125, top: 0.125, belly: 0.75, blast: 0.1 } satisfies Record<
    ArmourFacing | 'blast',
    number
  >,
} as const;

/** Concrete walls and roof on an earth floor. Sizes are inside, from the middle. */
export const BUNKER = { halfSideM: 5, heightM: 4, wallM: 1.5, roofM: 1.5, footingM: 1 } as const;

export const JEWELS = {
  reachM: 4.5,
  /** A tank that comes this near its own base with the enemy's jewel scores. */
  homeM: 8,
  /** A dropped jewel goes home by itself after this long, or when one of its own side touches it. */
  returnTicks: ticks(30),
  carrierSpeedFactor: 0.92,
  /** Its carrier takes this share of any harm. Two even sides would otherwise never get one home. */
  carrierWeakness: 0.4,
  /** One whose base has been flooded washes up on the nearest shore within this distance. */
  shoreWithinM: 40,
} as const;

export const CRATES = {
  firstTick: ticks(15),
  everyTicks: ticks(18),
  most: 5,
  lifeTicks: ticks(100),
  /** One crate in this many is buried, and holds one of the dearest weapons. */
  buriedEvery: 3,
  buriedDepthM: 4.5,
  /** The share of the arsenal, dearest first, that is found only in buried crates. */
  rareShare: 0.3,
  dropFromM: 30,
  fallMps: 7,
  reachM: 3.6,
  /** It comes down within this distance of a start, where tanks can drive. */
  scatterM: 7,
  repairHealth: 60,
} as const;

export const TIDE = {
  fromTick: ticks(60),
  /** Each sweep of the map raises it this many voxels. */
  sweepTicks: 256,
  voxelsPerSweep: 2,
  /** A hover is swamped where the tide has risen this far over the ground. */
  swampingM: 6,
} as const;
