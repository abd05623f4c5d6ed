/** Undo keeps up to `mostSteps`. Past `mostBytes` it drops the oldest, but keeps `leastSteps` until `hardBytes`. */
export const HISTORY = { leastSteps: 200, mostSteps: 1000, mostBytes: 128e6, hardBytes: 512e6 } as const;

export const BRUSH = {
  /** A held brush dabs this often. */
  dabS: 1 / 30,
  /** A moving brush dabs each time it has gone this share of its radius. */
  spacing: 0.25,
  /** The most dabs that one move of the pointer makes, so that a flick doesn't stall a frame. */
  mostDabsAtOnce: 6,
  /** A dab of full strength raises the middle by this share of the radius. */
  riseShare: 0.035,
  /** A moving brush lifts as much for each such share of its radius as a held one does for a dab, so a quick drag tells. */
  liftSpacing: 0.05,
  /** Lowering leaves this much ground over a tunnel. */
  roofM: 3,
} as const;

/** Work on the whole map holds the page for this long at a time. */
export const SWEEP_SLICE_MS = 12;

export const MOST_MARKERS = { start: 256, turret: 32, pad: 32, core: 2, jewel: 2, goal: 2 } as const;

/** The most voxels that the clipboard holds: as many as a standard map has. */
export const MOST_CLIP_VOXELS = 512 * 128 * 512;

export const MOST_BEDS = 64;

/** Slopes are rise over run. */
export const SOIL = { deepestVoxels: 11, thinsFromSlope: 0.45, cliffSlope: 1.15, shallowsM: 1.25 } as const;

/** A drop of rain runs `steps` voxels at most, and carries `capacity` times what it has just fallen. */
export const EROSION = {
  columnsPerDrop: 14,
  steps: 40,
  inertia: 0.3,
  capacity: 1.6,
  pickUp: 0.25,
  setDown: 0.15,
  scour: 0.012,
} as const;

export const PATHS = {
  /** Well under what any drive climbs with ease. */
  maxGrade: 0.3,
  stepM: 2,
  bankSlope: 0.5,
  farthestBankM: 30,
  riverDepthM: 3,
  tunnelHeightM: 5.5,
  /** A tunnel dives to have this much over it, and is lined with concrete wherever it has less. */
  coverM: 4,
  liningM: 1,
  deckM: 1,
  overWaterM: 1.5,
  pierEveryM: 16,
  /** A dragged path gets a point this often. */
  handleEveryM: 14,
  grabM: 3,
  mostHandles: 200,
} as const;

export const CHECK = {
  /** Warnings of one kind that are nearer than this are one. */
  mergeM: 20,
  mostOfAKind: 20,
  /** A hollow under the ground that is this wide and high looks meant for tanks. */
  passageM: 2.5,
  shortestPassageM: 8,
} as const;
