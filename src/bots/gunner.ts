import { GUNNERY, WEAPON_CHOICE } from '../content/bots/gunnery.ts';
import { DUG_IN } from '../content/tank.ts';
import { WEAPONS, type Weapon } from '../content/weapons.ts';
import { TURN } from '../core/angle.ts';
import { random, randomBetween } from '../core/random.ts';
import { add, addScaled, direction, flatDistance, type Vec3, vec3 } from '../core/vec3.ts';
import { footingM, traceGround } from '../nav/footing.ts';
import type { Intent } from '../protocol/command.ts';
import { figuresOf } from '../rules/figures.ts';
import { hasLineOfSight } from '../voxel/ray.ts';
import { bearingTo } from './driving/steering.ts';
import { aimPoint, HULL_MIDDLE_M, isLaid, isLaidTrue, isWorthFiring } from './gunnery/aiming.ts';
import { type Bearing, chargeToThrow, chooseWeapon, isRapid, recoveryTicks } from './gunnery/weaponChoice.ts';
import type { Contact } from './mind.ts';
import type { Situation } from './situation.ts';

type GunOrders = Pick<Intent, 'aim' | 'weaponSlot' | 'fire'>;

const GUN_HEIGHT_M = 2.1;
export const TURRET_HEIGHT_M = 2.2;
/** The hull's side if it shows, else the turret. */
const AIM_HEIGHTS_M = [HULL_MIDDLE_M, TURRET_HEIGHT_M];
const RESTING_AIM_M = 40;

/** How high up a tank standing at `target` the gun of one standing at `from` has a line to; null if it is covered. */
export function exposedHeightM({ world }: Situation, from: Vec3, target: Vec3): number | null {
  const gun = add(from, vec3(0, GUN_HEIGHT_M, 0));
  return AIM_HEIGHTS_M.find((heightM) => hasLineOfSight(world, gun, add(target, vec3(0, heightM, 0)))) ?? null;
}

/** The bottom of a drop or of deep water, if one begins close to a point in that direction. */
function holeToward({ world }: Situation, from: Vec3, yaw: number): Vec3 | null {
  const { obstacle, lengthM } = traceGround(world, from, direction(yaw), WEAPON_CHOICE.brinkM);
  if (obstacle !== 'drop' && obstacle !== 'water') return null;
  const { x, z } = addScaled(from, direction(yaw), lengthM + WEAPON_CHOICE.pastBrinkM);
  return vec3(x, footingM(world, x, from.y, z), z);
}

function bearingOf(situation: Situation, target: Contact): Bearing {
  const { self, crew } = situation;
  const heightM = target.sightedTick === null ? null : exposedHeightM(situation, self.position, target.position);
  const canShove = heightM !== null && crew.loadout.weapons.some((id) => WEAPONS[id].role === 'shove');
  const canPull = canShove && crew.loadout.weapons.includes('magnet');
  const holeAt = (turns: number): Vec3 | null =>
    holeToward(situation, target.position, bearingTo(situation, target.position) + turns * TURN);
  return {
    target,
    rangeM: flatDistance(self.position, target.position),
    heightM,
    isAtBrink: canShove && holeAt(0) !== null,
    hole: canPull ? (holeAt(0.5) ?? holeAt(0.25) ?? holeAt(-0.25)) : null,
  };
}

function hasReacted({ tick, skill, mind, isWarmingUp }: Situation, { sightedTick, knownTick }: Contact): boolean {
  if (isWarmingUp && tick < GUNNERY.quietTicks && mind.hurtTick < 0) return false;
  return sightedTick === null ? tick - knownTick <= GUNNERY.blindFireTicks : tick - sightedTick >= skill.reactionTicks;
}

/** After a shot the bot takes a moment, and draws the luck of the next. */
function release({ tick, mind, skill, crew }: Situation, weapon: Weapon): void {
  const { gunnery } = mind;
  const rate = figuresOf(crew.loadout).reload * (crew.dugIn ? DUG_IN.reloadRate : 1);
  const hesitationTicks = skill.hesitationTicks * randomBetween(mind.aimRandom, 0.4, 1.6);
  gunnery.readyTick = tick + Math.round(recoveryTicks(weapon) / rate + hesitationTicks);
  gunnery.pullUntilTick = null;
  gunnery.luckTick = gunnery.readyTick;
  gunnery.luck = { aim: random(mind.aimRandom), distance: random(mind.aimRandom), bearing: random(mind.aimRandom) };
}

/** The trigger is held until the shot has left or the burst is over, and a wire missile is steered to its end. */
function followThrough(situation: Situation, bearing: Bearing, untilTick: number): GunOrders | null {
  const { tick, mind, crew } = situation;
  const weaponSlot = mind.gunnery.slot;
  const weapon = WEAPONS[crew.loadout.weapons[weaponSlot]];
  const press = crew.weaponPresses[weaponSlot];
  const aim = aimPoint(situation, weapon, bearing);
  if (press === 'steer') return { aim, weaponSlot, fire: false };
  const goesOn = isRapid(weapon)
    ? press === 'fire' && isWorthFiring(situation, weapon, aim)
    : crew.reloadTicks[weaponSlot] === 0;
  if (goesOn && tick < untilTick) return { aim, weaponSlot, fire: true };
  release(situation, weapon);
  return null;
}

function pullTicks(situation: Situation, weapon: Weapon, bearing: Bearing): number {
  if (!isRapid(weapon)) return GUNNERY.layingTicks;
  const isBiting = weapon.trigger.kind === 'held' && isLaidTrue(situation, weapon, bearing);
  return isBiting ? GUNNERY.beamTicks : GUNNERY.burstTicks;
}

/** Runs beside whichever state drives: picks the weapon, lays it, and fires when the shot is worth it and safe. */
export function workGuns(situation: Situation): GunOrders {
  const { tick, mind, self, heading, crew, target } = situation;
  const { gunnery } = mind;
  if (!target) {
    gunnery.pullUntilTick = null;
    const aim = addScaled(add(self.position, vec3(0, GUN_HEIGHT_M, 0)), direction(heading), RESTING_AIM_M);
    return { aim, weaponSlot: 0, fire: false };
  }
  const bearing = bearingOf(situation, target);
  if (bearing.heightM !== null) mind.lineOfFireTick = tick;
  const held = gunnery.pullUntilTick === null ? null : followThrough(situation, bearing, gunnery.pullUntilTick);
  if (held) return held;

  const chosen =
    chargeToThrow(situation, bearing) ?? (tick >= gunnery.readyTick ? chooseWeapon(situation, bearing) : null);
  const weaponSlot = chosen ?? gunnery.slot;
  gunnery.slot = weaponSlot;
  if (bearing.heightM === null) gunnery.luckTick = tick;
  const weapon = WEAPONS[crew.loadout.weapons[weaponSlot]];
  const aim = aimPoint(situation, weapon, bearing);
  if (chosen === null || !hasReacted(situation, target) || !isLaid(situation, weapon, aim)) {
    return { aim, weaponSlot, fire: false };
  }
  const fire = isWorthFiring(situation, weapon, aim);
  if (fire) {
    gunnery.pullUntilTick = tick + pullTicks(situation, weapon, bearing);
    gunnery.firedTick = tick;
  } else if (tick - gunnery.luckTick > GUNNERY.oneLuckTicks) {
    // In a tunnel no miss is safe to fire, so the bot lets that shot go by.
    release(situation, weapon);
  } else {
    gunnery.blockedUntil[weaponSlot] = tick + GUNNERY.retryTicks;
    // A blocked shot keeps its aim's luck, or a bot behind cover would draw until it drew a hit.
    gunnery.luck = { ...gunnery.luck, distance: random(mind.random), bearing: random(mind.random) };
  }
  return { aim, weaponSlot, fire };
}
