import { SIGHT } from '../../content/tank.ts';
import { TOOLS } from '../../content/tools.ts';
import { TICK_S } from '../../content/units.ts';
import { toWorld } from '../../core/pose.ts';
import { add, distance, flatDistance, limitLength, subtract, type Vec3 } from '../../core/vec3.ts';
import { hasLineOfSight } from '../../voxel/ray.ts';
import type { Battlefield } from '../battlefield.ts';
import { CUPOLA } from '../sight.ts';
import { livingTanks, type Tank } from '../state.ts';
import type { Zone } from '../weapons/armsState.ts';

function reveal({ state }: Battlefield, team: number, isShown: (tank: Tank) => boolean): void {
  for (const tank of livingTanks(state))
    if (isShown(tank)) state.crews[tank.id].seenUntil[team] = state.tick + SIGHT.lingerTicks;
}

/** A flare flies to its place, unless ground stops it, and shows whatever its light falls on, even in smoke. */
export function shineFlare(field: Battlefield, flare: Zone, isTurn: boolean): void {
  const { world } = field;
  const next = add(flare.position, limitLength(subtract(flare.goal, flare.position), TOOLS.flare.flightMps * TICK_S));
  if (hasLineOfSight(world, flare.position, next)) flare.position = next;
  if (isTurn)
    reveal(
      field,
      flare.team,
      (tank) =>
        flatDistance(tank.position, flare.position) <= flare.radiusM &&
        hasLineOfSight(world, flare.position, toWorld(tank, CUPOLA)),
    );
}

/** Ground hides nothing from a sonar. Tunnels are mapped once, by its first ping. */
export function pingSonar(field: Battlefield, sonar: Zone, isTurn: boolean): void {
  const { state, events } = field;
  const { team } = sonar;
  const isNear = (point: Vec3): boolean => distance(point, sonar.position) <= sonar.radiusM;
  if (!isTurn) return;
  reveal(field, team, (tank) => isNear(tank.position));
  for (const { knownTo, position } of state.devices)
    if (isNear(position) && !knownTo.includes(team)) knownTo.push(team);
  if (sonar.done++ > 0) return;
  const cells: number[] = [];
  for (const queue of [state.teams[team].fresh, state.teams[team].unsurveyed]) {
    for (const [cell, point] of queue) if (isNear(point) && queue.delete(cell)) cells.push(cell);
  }
  if (cells.length > 0) events.push({ type: 'surveyed', team, cells });
}
