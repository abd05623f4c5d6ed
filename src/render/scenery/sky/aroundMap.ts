import { direction, type Vec3, vec3 } from '../../../core/vec3.ts';

/** The place `distanceM` beyond the map's rim, seen from its middle `turns` of the way round. */
export function aroundMap(sizeM: Vec3, turns: number, distanceM: number): Vec3 {
  const { x, z } = direction(2 * Math.PI * turns);
  const reachM = Math.min(sizeM.x / 2 / Math.abs(x), sizeM.z / 2 / Math.abs(z)) + distanceM;
  return vec3(sizeM.x / 2 + x * reachM, 0, sizeM.z / 2 + z * reachM);
}
