import { MAP_SIDE } from '../../../content/maps.ts';
import { VOXEL_M } from '../../../content/units.ts';
import { direction, type Vec3, vec3 } from '../../../core/vec3.ts';

/** How many things keep the spacing that `count` of them have round a standard map. */
export function countAround(
  sizeM: Vec3,
  { count, distanceM }: { count: number; distanceM: readonly number[] },
): number {
  const lengthM = (rimM: number): number => rimM + Math.PI * (distanceM[0] + distanceM[1]);
  return Math.round((count * lengthM(2 * (sizeM.x + sizeM.z))) / lengthM(4 * MAP_SIDE * VOXEL_M));
}

/** The place `distanceM` beyond the map's rim, seen from its middle `turns` of the way round. */
export function aroundMap(sizeM: Vec3, turns: number, distanceM: number): Vec3 {
  const { x, z } = direction(2 * Math.PI * turns);
  const reachM = Math.min(sizeM.x / 2 / Math.abs(x), sizeM.z / 2 / Math.abs(z)) + distanceM;
  return vec3(sizeM.x / 2 + x * reachM, 0, sizeM.z / 2 + z * reachM);
}
