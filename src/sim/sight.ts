import { SIGHT } from '../content/tank.ts';
import { toWorld } from '../core/pose.ts';
import { distance, type Vec3, vec3 } from '../core/vec3.ts';
import { hasLineOfSight } from '../voxel/ray.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import type { Battlefield } from './battlefield.ts';
import { livingTanks } from './state.ts';

/** On the turret's roof. Sight runs from cupola to cupola, so whoever sees is seen. */
export const CUPOLA: Vec3 = vec3(0, 2.6, 0);
const EVERY_TICKS = 10;

export function canSee(world: VoxelWorld, from: Vec3, to: Vec3): boolean {
  return distance(from, to) <= SIGHT.rangeM && hasLineOfSight(world, from, to);
}

/** Each pair of enemies is looked at every few ticks, the pairs taking turns. */
export function updateSight({ world, state }: Battlefield): void {
  const tanks = livingTanks(state);
  tanks.forEach((one, index) => {
    for (const other of tanks.slice(index + 1)) {
      if ((state.tick + one.id + other.id) % EVERY_TICKS !== 0) continue;
      const crews = [state.crews[one.id], state.crews[other.id]];
      if (crews[0].team === crews[1].team || !canSee(world, toWorld(one, CUPOLA), toWorld(other, CUPOLA))) continue;
      crews[0].seenUntil[crews[1].team] = state.tick + SIGHT.lingerTicks;
      crews[1].seenUntil[crews[0].team] = state.tick + SIGHT.lingerTicks;
    }
  });
}
