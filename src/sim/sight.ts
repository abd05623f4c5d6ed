import { SIGHT } from '../content/tank.ts';
import { toWorld } from '../core/pose.ts';
import { clamp } from '../core/scalar.ts';
import { addScaled, distance, dot, normalize, subtract, type Vec3, vec3 } from '../core/vec3.ts';
import { hasLineOfSight } from '../voxel/ray.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import type { Battlefield } from './battlefield.ts';
import { livingTanks, type SimState } from './state.ts';

/** On the turret's roof. Sight runs from cupola to cupola, so whoever sees is seen. */
export const CUPOLA: Vec3 = vec3(0, 2.6, 0);
const EVERY_TICKS = 10;

export function canSee(world: VoxelWorld, from: Vec3, to: Vec3): boolean {
  return distance(from, to) <= SIGHT.rangeM && hasLineOfSight(world, from, to);
}

/** Whether smoke lies between two points. */
export function isScreened({ zones }: SimState, from: Vec3, to: Vec3): boolean {
  return zones.some(({ kind, position, radiusM }) => {
    if (kind !== 'smoke') return false;
    const along = normalize(subtract(to, from));
    const nearestM = clamp(dot(subtract(position, from), along), 0, distance(from, to));
    return distance(addScaled(from, along, nearestM), position) < radiusM;
  });
}

/** Each pair of enemies is looked at every few ticks, the pairs taking turns. */
export function updateSight({ world, state }: Battlefield): void {
  const tanks = livingTanks(state);
  tanks.forEach((one, index) => {
    for (const other of tanks.slice(index + 1)) {
      if ((state.tick + one.id + other.id) % EVERY_TICKS !== 0) continue;
      const crews = [state.crews[one.id], state.crews[other.id]];
      const [from, to] = [toWorld(one, CUPOLA), toWorld(other, CUPOLA)];
      if (crews[0].team === crews[1].team || isScreened(state, from, to) || !canSee(world, from, to)) continue;
      crews[0].seenUntil[crews[1].team] = state.tick + SIGHT.lingerTicks;
      crews[1].seenUntil[crews[0].team] = state.tick + SIGHT.lingerTicks;
    }
  });
}
