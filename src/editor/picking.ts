import { VOXEL_M } from '../content/units.ts';
import { addScaled, length, UP, type Vec3 } from '../core/vec3.ts';
import { castRay } from '../voxel/ray.ts';
import type { VoxelWorld } from '../voxel/world.ts';

/** Where the mouse, pen or finger meets the ground. */
export interface Pointer {
  /** In metres. */
  readonly point: Vec3;
  readonly normal: Vec3;
  /** 0 to 1, from a pen; 1 if left out. */
  readonly pressure?: number;
  /** How far a fingertip reaches at this distance from the eye. */
  readonly reachM?: number;
  /** Shift, or a pen's eraser: raise lowers, add carves, scatter clears, a marker is removed. */
  readonly isInverted?: boolean;
}

const FARTHEST_M = 10_000;
const HAIR_M = 1e-4;

/** The first ground along a ray, as if nothing stood at or above `ceiling`. The cut face counts as a floor. */
export function pickGround(world: VoxelWorld, origin: Vec3, along: Vec3, ceiling: number): Pointer | null {
  const toCutM = (ceiling * VOXEL_M - HAIR_M - origin.y) / along.y;
  const isAbove = origin.y >= ceiling * VOXEL_M;
  if (isAbove && along.y >= 0) return null;
  const from = isAbove ? addScaled(origin, along, toCutM) : origin;
  const hit = castRay(world, from, along, along.y > 0 ? toCutM : FARTHEST_M);
  return hit && { point: hit.point, normal: length(hit.normal) === 0 ? UP : hit.normal };
}

export function pickLevel(origin: Vec3, along: Vec3, levelM: number): Pointer | null {
  const distanceM = (levelM - origin.y) / along.y;
  return distanceM > 0 && distanceM < FARTHEST_M ? { point: addScaled(origin, along, distanceM), normal: UP } : null;
}
