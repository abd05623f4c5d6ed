import { DEGREE } from '../../core/angle.ts';
import { type Pose, rotate, toWorld } from '../../core/pose.ts';
import { direction, vec3 } from '../../core/vec3.ts';
import { castRay } from '../../voxel/ray.ts';
import type { VoxelWorld } from '../../voxel/world.ts';

const FEELER = {
  heightM: 1.9,
  fromCentreM: 1.5,
  lengthM: 3.2,
  bearings: [direction(30 * DEGREE), direction(60 * DEGREE)],
};
const STEER_PER_M = 0.9;

/**
 * The steering that turns a tank along a wall which it meets at a slant. A slanting wall of voxels is a row of
 * notches, and a hull left to scrape along them would catch in each. `travel` is 1 forward and -1 in reverse.
 */
export function steerAlongWalls(world: VoxelWorld, tank: Pose, travel: number): number {
  const origin = toWorld(tank, vec3(0, FEELER.heightM, travel * FEELER.fromCentreM));
  let steer = 0;
  for (const side of [1, -1]) {
    for (const { x, z } of FEELER.bearings) {
      const reachM = Math.min(FEELER.lengthM, 2.3 / x);
      const hit = castRay(world, origin, rotate(tank.rotation, vec3(side * x, 0, travel * z)), reachM);
      if (hit && !world.isCrushable(hit.voxel)) steer -= side * travel * (reachM - hit.distanceM) * STEER_PER_M;
    }
  }
  return steer;
}
