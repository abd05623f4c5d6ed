import { WATER } from '../content/palette.ts';
import { VOXEL_M } from '../content/units.ts';
import { add, normalize, subtract, type Vec3, vec3, ZERO } from '../core/vec3.ts';
import type { VoxelWorld } from '../voxel/world.ts';

const SLOPE_SAMPLES = [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5].map((voxels) => voxels * VOXEL_M);

/** Which way the ground faces at a point, as a slope and not as the steps that it is made of. */
export function slopeNormal(world: VoxelWorld, point: Vec3, back: Vec3): Vec3 {
  let away = ZERO;
  for (const x of SLOPE_SAMPLES) {
    for (const y of SLOPE_SAMPLES) {
      for (const z of SLOPE_SAMPLES) {
        if (world.voxelAt(add(point, vec3(x, y, z))) > WATER) away = subtract(away, vec3(x, y, z));
      }
    }
  }
  return normalize(add(away, back));
}
