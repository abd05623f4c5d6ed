import { VOXEL_M } from '../../content/units.ts';
import { TURN } from '../../core/angle.ts';
import { add, addScaled, direction, type Vec3, vec3 } from '../../core/vec3.ts';
import { floorHeightM } from '../../voxel/columns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';

const RING_POINTS = 48;
/** A draped ring follows the ground within this height of its middle. */
const DRAPE_M = 3;

/** A closed path. */
export function levelRing(centre: Vec3, radiusM: number): Vec3[] {
  return Array.from({ length: RING_POINTS + 1 }, (_, index) =>
    addScaled(centre, direction((TURN * index) / RING_POINTS), radiusM),
  );
}

export function drapedHeightM(world: VoxelWorld, point: Vec3): number {
  return Math.max(point.y - DRAPE_M, floorHeightM(world, add(point, vec3(0, DRAPE_M, 0))));
}

/** A level ring, laid on the ground and smoothed. */
export function drapedRing(world: VoxelWorld, centre: Vec3, radiusM: number): Vec3[] {
  const points = levelRing(centre, radiusM);
  const heights = points.map((point) => drapedHeightM(world, point));
  const heightNear = (index: number): number =>
    [-2, -1, 0, 1, 2].reduce((sum, step) => sum + heights[(index + step + RING_POINTS) % RING_POINTS] / 5, 0);
  return points.map(({ x, z }, index) => vec3(x, heightNear(index) + VOXEL_M / 2, z));
}
