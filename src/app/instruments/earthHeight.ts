import { floorBelow, surfaceHeight } from '../../voxel/columns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';

/** The y just above a column's highest earth, under whatever grows or is built there; 0 if it has none. */
export function earthHeight(world: VoxelWorld, x: number, z: number): number {
  let y = surfaceHeight(world, x, z);
  while (y > 0 && !world.materialOf(world.voxel(x, y - 1, z)).isEarth) y = floorBelow(world, x, y - 2, z);
  return y;
}
