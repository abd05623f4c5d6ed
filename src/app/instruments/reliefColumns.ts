import { AIR, FIRST_SOLID, WATER } from '../../content/palette.ts';
import { firstAbove, floorBelow, surfaceHeight } from '../../voxel/columns.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { earthHeight } from './earthHeight.ts';

/** What a column shows as. */
export const SHOWN = { ground: 0, plant: 1, water: 2, bridge: 3, tunnel: 4, flooded: 5 } as const;

/** In voxels. */
const LOWEST_TUNNEL = 3;

export interface ColumnReading {
  /** Of the ground, without plants or bridges. */
  height: number;
  topVoxel: number;
  shown: number;
}

export function readColumn(world: VoxelWorld, x: number, z: number, into: ColumnReading): ColumnReading {
  let top = surfaceHeight(world, x, z);
  let shown: number = world.voxel(x, top, z) === WATER ? SHOWN.water : SHOWN.ground;
  into.topVoxel = top > 0 ? world.voxel(x, top - 1, z) : FIRST_SOLID;
  for (; top > 0; top = floorBelow(world, x, top - 2, z)) {
    const { isDeck, crushable } = world.materialOf(world.voxel(x, top - 1, z));
    if (!isDeck && !crushable) break;
    if (shown !== SHOWN.bridge) shown = isDeck ? SHOWN.bridge : SHOWN.plant;
  }
  into.height = top;
  into.shown = hollowIn(world, x, z, top) ?? shown;
  return into;
}

function hollowIn(world: VoxelWorld, x: number, z: number, top: number): number | null {
  let floor = firstAbove(world, x, 0, z, 'empty');
  if (floor >= top) return null;
  let found: number | null = null;
  for (const earthTop = earthHeight(world, x, z); floor < earthTop; ) {
    const ceiling = firstAbove(world, x, floor, z, 'solid');
    if (ceiling - floor >= LOWEST_TUNNEL) found = world.voxel(x, floor, z) === AIR ? SHOWN.tunnel : SHOWN.flooded;
    floor = firstAbove(world, x, ceiling, z, 'empty');
  }
  return found;
}
