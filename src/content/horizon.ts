/** What surrounds a map. Distances are from its rim. */

/** A map with at least this share of its rim under water lies in an open sea; any other rises out of cloud. */
export const SEA_RIM_SHARE = 0.6;

interface PeakRing {
  readonly count: number;
  readonly distanceM: readonly [number, number];
  readonly heightM: readonly [number, number];
  /** The side of the blocks that a peak is made of. */
  readonly blockM: number;
}

/** Nearest first. The plain setting draws only the last. */
export const PEAK_RINGS: readonly PeakRing[] = [
  { count: 7, distanceM: [190, 300], heightM: [45, 75], blockM: 5 },
  { count: 10, distanceM: [460, 700], heightM: [90, 185], blockM: 13.5 },
];
export const PEAK_SIDE_BLOCKS = 26;

interface CloudRing {
  readonly count: number;
  readonly distanceM: readonly [number, number];
  readonly radiusM: readonly [number, number];
}

/** A collar round the cliffs, heaps on the sea of cloud, and towers on the horizon. */
export const CLOUD_RINGS: readonly CloudRing[] = [
  { count: 64, distanceM: [8, 40], radiusM: [11, 21] },
  { count: 60, distanceM: [60, 420], radiusM: [18, 42] },
  { count: 40, distanceM: [560, 900], radiusM: [55, 130] },
];
