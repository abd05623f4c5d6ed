import { MODES } from '../../content/modes.ts';
import { type ArmourFacing, BLAME_TICKS, WRECK_TICKS } from '../../content/tank.ts';
import { addScaled, UP, type Vec3 } from '../../core/vec3.ts';
import type { DamageCause } from '../../protocol/event.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Tank } from '../state.ts';

export interface Blow {
  readonly by: number;
  readonly cause: DamageCause;
  readonly amount: number;
  readonly from: Vec3;
  readonly facing: ArmourFacing | null;
}

const DEATH_HOP_MPS = 3;

export function hurt(field: Battlefield, tank: Tank, blow: Blow): void {
  if (tank.protectionTicks > 0 || tank.health <= 0 || blow.amount <= 0) return;
  const { tick } = field.state;
  tank.health -= blow.amount;
  tank.hurtTick = tick;
  if (blow.by !== tank.id) tank.blame = { by: blow.by, tick };
  field.events.push({ type: 'damaged', tank: tank.id, ...blow });
  if (tank.health <= 0) destroy(field, tank, blow);
}

/** A fall or drowning, which goes to the credit of whoever lately hit the tank. */
export function hurtByMishap(field: Battlefield, tank: Tank, cause: DamageCause, amount: number): void {
  const { blame } = tank;
  const by = blame && field.state.tick - blame.tick <= BLAME_TICKS ? blame.by : tank.id;
  hurt(field, tank, { by, cause, amount, from: tank.position, facing: null });
}

function destroy(field: Battlefield, tank: Tank, { by, cause }: Blow): void {
  const { state } = field;
  const crew = state.crews[tank.id];
  crew.tank = null;
  crew.deaths++;
  crew.respawnTicks = MODES[field.setup.mode].respawnTicks;
  if (state.crews[by].team !== crew.team) state.crews[by].kills++;
  const kill = { tick: state.tick, by, victim: tank.id, cause };
  state.kills.push(kill);
  field.events.push({ type: 'killed', position: tank.position, ...kill });

  const { handle, position, rotation, spin, turretYaw, wheelLiftM, load, beachedTicks } = tank;
  const velocity = addScaled(tank.velocity, UP, DEATH_HOP_MPS);
  const chassis = { handle, position, rotation, velocity, spin, turretYaw, wheelLiftM, load, beachedTicks };
  state.wrecks.push({ ...chassis, id: state.nextId++, team: crew.team, ticksLeft: WRECK_TICKS });
}
