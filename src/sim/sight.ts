import { SIGHT } from '../content/tank.ts';
import { toWorld } from '../core/pose.ts';
import { clamp } from '../core/scalar.ts';
import { addScaled, distance, dot, normalize, subtract, type Vec3, vec3 } from '../core/vec3.ts';
import { hasLineOfSight } from '../voxel/ray.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import type { Battlefield } from './battlefield.ts';
import type { SimState } from './state.ts';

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
  const { crews, tick } = state;
  for (const one of crews) {
    // The pair's turn is when the tick and their two ids add up to a multiple of the interval.
    const firstId = one.id + EVERY_TICKS - ((tick + 2 * one.id) % EVERY_TICKS);
    for (let id = firstId; one.tank && id < crews.length; id += EVERY_TICKS) {
      const other = crews[id];
      if (!other.tank || other.team === one.team) continue;
      const from = toWorld(one.tank, CUPOLA);
      const to = toWorld(other.tank, CUPOLA);
      if (isScreened(state, from, to) || !canSee(world, from, to)) continue;
      one.seenUntil[other.team] = tick + SIGHT.lingerTicks;
      other.seenUntil[one.team] = tick + SIGHT.lingerTicks;
    }
  }
}
