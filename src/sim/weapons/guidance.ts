import { SEEKING, WEAPONS } from '../../content/weapons.ts';
import { distance, dot, flatDistance, normalize, subtract, type Vec3 } from '../../core/vec3.ts';
import { turretBox } from '../../rules/tankGeometry.ts';
import { hasLineOfSight } from '../../voxel/ray.ts';
import type { Battlefield } from '../battlefield.ts';
import { isScreened } from '../sight.ts';
import { type Hull, livingTanks, type Shell, type SimState } from '../state.ts';

/** A seeker bursts this near a flare. */
const LURED_M = 2.5;

function enemiesOf(state: SimState, by: number): Hull[] {
  const { team } = state.crews[by];
  return [
    ...livingTanks(state).filter((tank) => state.crews[tank.id].team !== team),
    ...state.sentries.filter(({ coreOf }) => coreOf !== team),
  ];
}

/** Any flare that it sees beats any engine. */
function seek({ world, state }: Battlefield, shell: Shell, by: number): void {
  const { position } = shell;
  const along = normalize(shell.velocity);
  const bearing = (point: Vec3): number => dot(normalize(subtract(point, position)), along);
  const best = (points: Vec3[]): Vec3 | undefined =>
    points
      .filter((point) => distance(point, position) <= SEEKING.rangeM && bearing(point) >= SEEKING.coneCosine)
      .sort((a, b) => bearing(b) - bearing(a))
      .find((point) => !isScreened(state, position, point) && hasLineOfSight(world, position, point));
  const flare = best(state.zones.filter(({ kind }) => kind === 'flare').map((zone) => zone.position));
  shell.goal = flare ?? best(enemiesOf(state, by).map((hull) => turretBox(hull).position)) ?? shell.goal;
  if (flare && distance(flare, position) < LURED_M) shell.isPressed = true;
}

/** Gives a missile or a torpedo its goal for this tick. */
export function guide(field: Battlefield, shell: Shell): void {
  const { state } = field;
  const { flight } = WEAPONS[shell.weapon];
  if (shell.by === null) return;
  if (flight.kind === 'burrow') {
    const gapM = ({ position }: Hull): number => flatDistance(position, shell.goal);
    const quarry = enemiesOf(state, shell.by)
      .sort((a, b) => gapM(a) - gapM(b))
      .at(0);
    if (quarry && gapM(quarry) <= flight.seekM) shell.goal = quarry.position;
  } else if (flight.kind === 'guided') {
    const { tank, intent } = state.crews[shell.by];
    if (flight.by === 'heat') seek(field, shell, shell.by);
    else if (tank) shell.goal = intent.aim;
  }
}
