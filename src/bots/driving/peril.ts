import { FOOTING } from '../../content/navigation.ts';
import { WADING } from '../../content/tank.ts';
import { addScaled, direction, vec3 } from '../../core/vec3.ts';
import { isOffMap, isTooDeep, rideHeightM } from '../../nav/footing.ts';
import { mobilityOf } from '../../nav/traveller.ts';
import { waterDepthM } from '../../voxel/columns.ts';
import type { Situation } from '../situation.ts';

const HARMFUL_FALL_M = 6;
const SLIDE_M = 8;

/**
 * Whether driving this far along a heading means a fall that hurts, the map's edge, or water that drowns and
 * is deeper than is dared.
 */
export function isPerilous({ world, self }: Situation, yaw: number, lengthM: number, daredDepthM = 0): boolean {
  const along = direction(yaw);
  const mobility = mobilityOf(self.loadout);
  let reachM = lengthM;
  for (let metres = 2; metres <= reachM; metres++) {
    const { x, y, z } = addScaled(self.position, along, metres);
    const floorM = rideHeightM(world, mobility, x, y, z);
    if (isOffMap(world, x, z)) return metres <= lengthM;
    if (floorM < y - HARMFUL_FALL_M - metres / 2) return true;
    if (floorM < y && waterDepthM(world, vec3(x, floorM, z)) >= WADING.drowningDepthM + daredDepthM) return true;
    // A tank that starts down a steep bank can't stop on it.
    if (floorM < y - 1 - metres * FOOTING.easyGrade) reachM = lengthM + SLIDE_M;
  }
  return false;
}

/** In water too deep to stay in. */
export function isSubmerged({ world, crew, self: { position } }: Situation): boolean {
  return crew.drowning || isTooDeep(world, position.x, position.y, position.z);
}
