import { DEGREE } from '../core/angle.ts';
import { type Vec3, vec3 } from '../core/vec3.ts';

// The hit boxes, the springs and the drawn model all come from these figures, in metres.
// Hull space: the origin is on the ground under the middle of a tank at rest; +z is forward and +x is left.

export const HULL_BOX = { centre: vec3(0, 0.85, 0), halfSize: vec3(1.75, 0.85, 3.25) } as const;

/** Where the turret's own space has its origin, in hull space. It turns about its y axis. */
export const TURRET_PIVOT: Vec3 = vec3(0, 1.7, -0.2);

/** In turret space. */
export const TURRET_BOX = { centre: vec3(0, 0.45, 0), halfSize: vec3(1.15, 0.45, 1.45) } as const;

interface Mount {
  /** In turret space. */
  readonly pivot: Vec3;
  readonly barrelLengthM: number;
  /** Against the hull's deck. */
  readonly minPitch: number;
  readonly maxPitch: number;
  readonly restPitch: number;
}

export const MOUNTS = {
  gun: { pivot: vec3(0, 0.45, 1.3), barrelLengthM: 3.2, minPitch: -32 * DEGREE, maxPitch: 55 * DEGREE, restPitch: 0 },
  mortar: {
    pivot: vec3(0, 0.9, -0.8),
    barrelLengthM: 1.3,
    minPitch: 5 * DEGREE,
    maxPitch: 89 * DEGREE,
    restPitch: 8 * DEGREE,
  },
} as const satisfies Record<string, Mount>;

export type MountId = keyof typeof MOUNTS;

export const TRACKS = {
  /** From the centre line to the middle of each track. */
  offsetM: 1.4,
  widthM: 0.7,
  /** The z of each road wheel, front to back. */
  wheelZ: [2.5, 1.5, 0.5, -0.5, -1.5, -2.5],
} as const;
