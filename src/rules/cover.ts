import { FIRST_SOLID } from '../content/palette.ts';
import { VOXEL_M } from '../content/units.ts';
import { addScaled, UP, type Vec3 } from '../core/vec3.ts';
import { pillarsBetween } from '../voxel/structure/pillars.ts';
import { cellOf, type VoxelWorld } from '../voxel/world.ts';

/** Any roof thicker than this hides a tank as earth does. */
const THICK_VOXELS = 4;

/** The height of the ground's surface over a point that is under it, or null. Trees, sheds and bridges aren't ground. */
export function surfaceOverM(world: VoxelWorld, point: Vec3): number | null {
  const { x, y, z } = cellOf(point);
  for (const { bottom, top } of pillarsBetween(world, x, z, y, world.size.y).reverse()) {
    for (let at = top - 1; at >= Math.max(bottom, y); at--) {
      const { isEarth, isDeck, crushable } = world.materialOf(world.voxel(x, at, z));
      if (isEarth || (!isDeck && !crushable && at - bottom >= THICK_VOXELS)) return (at + 1) * VOXEL_M;
    }
  }
  return null;
}

export function isDeckAt(world: VoxelWorld, point: Vec3): boolean {
  const voxel = world.voxelAt(point);
  return voxel >= FIRST_SOLID && world.materialOf(voxel).isDeck === true;
}

/** Whether a hull at `position` stands on decking. */
export function isDeckUnder(world: VoxelWorld, position: Vec3): boolean {
  return isDeckAt(world, addScaled(position, UP, -0.8 * VOXEL_M));
}
