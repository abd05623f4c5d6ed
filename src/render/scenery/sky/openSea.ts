import { SEA_RIM_SHARE } from '../../../content/horizon.ts';
import { WATER } from '../../../content/palette.ts';
import { VOXEL_M } from '../../../content/units.ts';
import { atHeight } from '../../../core/vec3.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import { aroundMap } from './aroundMap.ts';

const SOUNDINGS = 200;

/** Whether so much of the map's rim is wet that it must be an island. */
export function liesInOpenSea(world: VoxelWorld): boolean {
  const y = (world.waterLevel - 0.5) * VOXEL_M;
  const rim = Array.from({ length: SOUNDINGS }, (_, index) => aroundMap(world.sizeM, index / SOUNDINGS, -1));
  return rim.filter((place) => world.voxelAt(atHeight(place, y)) === WATER).length >= SEA_RIM_SHARE * SOUNDINGS;
}
