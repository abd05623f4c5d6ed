import { GRAVITY_MPS2, TICK_S, ticks } from '../../content/units.ts';
import type { Flight, Weapon } from '../../content/weapons/weapon.ts';
import { add, atHeight, dot, length, limitLength, normalize, scale, subtract, vec3 } from '../../core/vec3.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { TankPose } from '../tankGeometry.ts';
import { bounce, hop } from './bouncing.ts';
import { burrow, delve, driveOn, enterGround, hasArrived } from './burrowing.ts';
import { roll, startRolling } from './rolling.ts';
import { burstInPlace, enterStage, type Impact, impactAhead, type Outcome, type Shot } from './shot.ts';

const MAX_FLIGHT_TICKS = ticks(10);

/** It has fallen out of the world, or flown too long. */
export function isSpent({ position, ageTicks }: Shot): boolean {
  return position.y <= 0 || ageTicks >= MAX_FLIGHT_TICKS;
}

function gravityOf(flight: Flight): number {
  return 'gravityMps2' in flight ? flight.gravityMps2 : flight.kind === 'guided' ? 0 : GRAVITY_MPS2;
}

/** A missile never turns back for what it has passed. */
function turnToGoal(shot: Shot, turnRate: number): void {
  const along = normalize(shot.velocity);
  const wanted = normalize(subtract(shot.goal, shot.position));
  if (dot(along, wanted) <= 0) return;
  const turned = normalize(add(along, limitLength(subtract(wanted, along), turnRate * TICK_S)));
  shot.velocity = scale(turned, length(shot.velocity));
}

/** One tick exactly on the parabola. Its whole length is a ray, so no wall is too thin. */
function fly<Tank extends TankPose>(
  world: VoxelWorld,
  tanks: readonly Tank[],
  flight: Flight,
  shot: Shot,
): Impact<Tank> | null {
  if (flight.kind === 'guided') turnToGoal(shot, flight.turnRate);
  const velocity = add(shot.velocity, vec3(0, -gravityOf(flight) * TICK_S, 0));
  const travel = scale(add(shot.velocity, velocity), TICK_S / 2);
  const impact = impactAhead(world, tanks, shot.position, normalize(travel), length(travel));
  shot.position = impact?.point ?? add(shot.position, travel);
  shot.velocity = velocity;
  return impact;
}

function isDue({ flight, trigger, maxRangeM }: Weapon, shot: Shot): boolean {
  if (flight.kind === 'guided') return shot.ageTicks * TICK_S * flight.speedMps >= maxRangeM;
  if (flight.kind === 'burrow') return hasArrived(shot);
  if (trigger.kind === 'height') return dot(atHeight(subtract(shot.goal, shot.position), 0), shot.velocity) <= 0;
  return trigger.kind === 'bounce' && shot.ageTicks >= trigger.fuseTicks;
}

/** What a whole shell does on meeting the ground. */
function land<Tank>(
  world: VoxelWorld,
  { flight, trigger }: Weapon,
  shot: Shot,
  impact: Impact<Tank>,
): Outcome<Tank>['kind'] {
  if (flight.kind === 'burrow' || trigger.kind === 'delve') enterGround(shot);
  else if (trigger.kind === 'roll') startRolling(shot, impact, trigger.onMps);
  else if (trigger.kind === 'bounce' && shot.bounces < trigger.bounces) bounce(world, shot, impact, trigger.keeps);
  else if (trigger.kind === 'hop' && shot.bounces < trigger.hops) hop(shot, impact, trigger);
  else return 'burst';
  return trigger.kind === 'hop' ? 'hop' : 'glance';
}

/** Moves a shot on by one tick. */
export function advanceShot<Tank extends TankPose>(
  world: VoxelWorld,
  tanks: readonly Tank[],
  weapon: Weapon,
  shot: Shot,
): Outcome<Tank> | null {
  const { flight, trigger } = weapon;
  shot.ageTicks++;
  shot.stageTicks++;
  if (flight.kind === 'bore') return driveOn(world, tanks, shot, weapon.maxRangeM);
  if (shot.stage !== 'flying') {
    if (flight.kind === 'burrow') return burrow(world, shot, flight);
    if (trigger.kind === 'delve') return delve(world, shot, trigger);
    if ('fuseTicks' in trigger && shot.stageTicks >= trigger.fuseTicks) return burstInPlace(world, shot);
    return shot.stage === 'rolling' ? roll(world, tanks, shot) : null;
  }
  // Charges and mines stick only to ground.
  const impact = fly(world, 'armingTicks' in trigger ? [] : tanks, flight, shot);
  if (shot.isFragment) return impact && { kind: 'burst', impact };
  if (!impact) return isDue(weapon, shot) ? burstInPlace(world, shot) : null;
  if (trigger.kind !== 'cling') return { kind: impact.tank ? 'burst' : land(world, weapon, shot, impact), impact };
  enterStage(shot, 'clinging');
  return { kind: 'glance', impact };
}
