import { DEVICE_SIGHT_M, MINE_SIGHT, SURVEY_RANGE_M } from '../../content/sensing.ts';
import { VOXEL_M } from '../../content/units.ts';
import { type Bounds, intersectionOf } from '../../core/box.ts';
import { toWorld } from '../../core/pose.ts';
import { addScaled, distance, length, scale, type Vec3, vec3 } from '../../core/vec3.ts';
import { cellsWithin, voxelsOfCell } from '../../rules/surveyCells.ts';
import { castSegment, hasLineOfSight } from '../../voxel/ray.ts';
import type { Battlefield } from '../battlefield.ts';
import { CUPOLA } from '../sight.ts';
import { type Device, livingTanks, type SimState, type Tank } from '../state.ts';
import { isDugIn } from '../weapons/devices.ts';

/** Teams take turns to look about, one in a tick. Each turn earns a tick's rest, until a round is this long. */
const RESTFUL_ROUND_TICKS = 16;
/** A team looks at this many of the changes that it doesn't know. */
const CELLS_PER_TURN = 48;
const TEAMS_TOLD_PER_TICK = 2;
const RAYS_PER_TURN = { fresh: 16, old: 8 };
/** Old changes are looked for only in one of this many turns: a `Map` is slow to find its head when that keeps changing. */
const OLD_EVERY_TURNS = 4;
/** A change is in sight when a ray gets this near to its crown. */
const NEAR_ENOUGH_M = 0.9;
/** A reading of digging at least this sharp maps the tunnel around it. */
const MAPPING_ERROR_M = 3;
const MAPPED_AROUND_M = 7;

/** The middle of the top of some voxels: of a crater, that is the part that shows from afar. */
export function crownM({ min, max }: Bounds): Vec3 {
  return scale(vec3((min.x + max.x + 1) / 2, max.y + 0.9, (min.z + max.z + 1) / 2), VOXEL_M);
}

/** A team knows at once what it did itself. For the others the change waits to be seen or sensed. */
export function noteChange(field: Battlefield, voxels: Bounds, by: number | null): void {
  const { world, state } = field;
  const cells = cellsWithin(world.size, voxels);
  const team = by === null ? null : state.crews[by].team;
  for (const cell of cells) {
    state.newChanges.set(cell, { team, point: crownM(intersectionOf(voxelsOfCell(world.size, cell), voxels)) });
  }
  if (team !== null) field.events.push({ type: 'surveyed', team, cells });
}

/** A drill or a flood changes one cell again and again, so where teams are many they are told only now and then. */
function dealChanges({ teams, newChanges, tick }: SimState): void {
  if (newChanges.size === 0 || tick % Math.ceil(teams.length / TEAMS_TOLD_PER_TICK) !== 0) return;
  teams.forEach(({ unsurveyed, fresh }, team) => {
    for (const [cell, change] of newChanges) {
      unsurveyed.delete(cell);
      if (team === change.team) fresh.delete(cell);
      else fresh.set(cell, change.point);
    }
  });
  newChanges.clear();
}

function deviceSightM(device: Device, { velocity }: Tank): number {
  if (!isDugIn(device)) return DEVICE_SIGHT_M;
  return length(velocity) < MINE_SIGHT.belowMps ? MINE_SIGHT.rangeM : 0;
}

export function lookAbout(field: Battlefield): void {
  const { world, state } = field;
  dealChanges(state);
  const roundTicks = Math.max(state.teams.length, Math.min(2 * state.teams.length, RESTFUL_ROUND_TICKS));
  const team = state.tick % roundTicks;
  if (team >= state.teams.length) return;
  const { unsurveyed, fresh, tremors } = state.teams[team];
  const tanks = livingTanks(state).filter((tank) => state.crews[tank.id].team === team);
  const eyes = tanks.map((tank) => toWorld(tank, CUPOLA));

  for (const device of state.devices) {
    const { knownTo, position, normal } = device;
    const isInSight = (eye: Vec3, index: number): boolean =>
      distance(eye, position) <= deviceSightM(device, tanks[index]) &&
      hasLineOfSight(world, eye, addScaled(position, normal, VOXEL_M));
    if (!knownTo.includes(team) && eyes.some(isInSight)) knownTo.push(team);
  }

  const felt = [...tremors.values()].filter((tremor) => tremor.kind === 'digging' && tremor.radiusM <= MAPPING_ERROR_M);
  const cells: number[] = [];
  let rays = 0;
  const isKnown = (point: Vec3): boolean =>
    felt.some((tremor) => distance(tremor.position, point) <= MAPPED_AROUND_M) ||
    eyes.some((eye) => {
      if (distance(eye, point) > SURVEY_RANGE_M) return false;
      rays++;
      return distance(castSegment(world, eye, point)?.point ?? point, point) <= NEAR_ENOUGH_M;
    });
  const lookThrough = (queue: Map<number, Vec3>, mostRays: number): void => {
    let turns = Math.min(CELLS_PER_TURN, queue.size);
    rays = 0;
    for (const [cell, point] of queue) {
      if (turns-- === 0 || rays >= mostRays) break;
      // Whatever stays unknown goes to the back of the old queue.
      queue.delete(cell);
      if (isKnown(point)) cells.push(cell);
      else unsurveyed.set(cell, point);
    }
  };
  lookThrough(fresh, RAYS_PER_TURN.fresh);
  const isOldTurn = (Math.floor(state.tick / roundTicks) + team) % OLD_EVERY_TURNS === 0;
  if (isOldTurn) lookThrough(unsurveyed, RAYS_PER_TURN.old);
  if (cells.length > 0) field.events.push({ type: 'surveyed', team, cells });
}
