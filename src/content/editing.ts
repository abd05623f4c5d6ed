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
  /** Lowering leaves this much ground over a tunnel. */
  roofM: 3,
} as const;

export const MOST_MARKERS = { start: 256, turret: 32, pad: 32, core: 2, jewel: 2, goal: 2 } as const;

/** The most voxels that the clipboard holds: as many as a standard map has. */
export const MOST_CLIP_VOXELS = 512 * 128 * 512;

export const MOST_BEDS = 64;
