import { GUNNERY } from '../../content/bots/gunnery.ts';
import { CHARGE_RUN } from '../../content/bots/sapping.ts';
import { DUG_IN } from '../../content/tank.ts';
import { TICK_S } from '../../content/units.ts';
import type { Weapon } from '../../content/weapons.ts';
import { DEGREE, TURN, wrapAngle } from '../../core/angle.ts';
import { lerp } from '../../core/scalar.ts';
import {
  addScaled,
  atHeight,
  direction,
  distance,
  length,
  subtract,
  UP,
  type Vec3,
  vec3,
  yawOf,
} from '../../core/vec3.ts';
import { footingM } from '../../nav/footing.ts';
import type { TankView } from '../../protocol/view.ts';
import { forecastShot, layWeapon } from '../../rules/ballistics.ts';
import type { Situation } from '../situation.ts';
import { type Bearing, berthM, flightTimeS, harmRadiusM, isIndirect } from './weaponChoice.ts';

const LAID_WITHIN = 8 * DEGREE;
export const HULL_MIDDLE_M = 1.1;

/** Whether the luck drawn for this shot makes it a true one. */
export function isLaidTrue(situation: Situation, weapon: Weapon, bearing: Bearing): boolean {
  const { tick, mind, self, skill, isWarmingUp } = situation;
  const warmth = isWarmingUp ? Math.min(1, tick / GUNNERY.warmUpTicks) : 1;
  const { kind, velocity } = bearing.target;
  const ease = GUNNERY.nimbleMps / Math.max(GUNNERY.nimbleMps, length(velocity));
  const odds =
    (skill.accuracy / (1 - skill.accuracy)) *
    (GUNNERY.usualRangeM / Math.max(1, bearing.rangeM)) *
    GUNNERY.oddsByFlight[weapon.flight.kind] *
    (kind === 'sentry' || kind === 'core' ? GUNNERY.fixtureOdds : 1) *
    (length(self.velocity) < DUG_IN.stillBelowMps ? GUNNERY.steadyOdds : 1) *
    ease *
    ease *
    lerp(skill.coldOdds, 1, warmth * warmth);
  return mind.gunnery.luck.aim < odds / (1 + odds);
}

/** Where the bot thinks the target will be, with this shot's error. Misses go into the ground, to be seen. */
export function aimPoint(situation: Situation, weapon: Weapon, bearing: Bearing): Vec3 {
  const { tick, world, mind, skill, self } = situation;
  const { target, rangeM, heightM } = bearing;
  const { trigger, flight } = weapon;
  // A mine has to be armed when the enemy comes. A charge reaches far, and is set off when it suits.
  const waitS = trigger.kind === 'proximity' ? trigger.armingTicks * TICK_S : 0;
  const flightS = flight.kind === 'guided' ? GUNNERY.steeredLeadS : flightTimeS(weapon, rangeM) + waitS;
  const aheadS = Math.min(GUNNERY.maxLeadS, (tick - target.knownTick) * TICK_S + flightS);
  const lure = weapon.effect?.kind === 'pull' ? bearing.hole : null;
  const led = addScaled(lure ?? target.position, atHeight(target.velocity, 0), aheadS * skill.lead);
  // A leapfrog goes on from where it lands, so one that falls short is the better for it.
  const shortM = trigger.kind === 'hop' ? Math.min(GUNNERY.hopShortM, rangeM - weapon.minRangeM) : 0;
  const expected = addScaled(led, direction(yawOf(subtract(led, self.position))), -shortM);

  const { luck } = mind.gunnery;
  const isTrue = isLaidTrue(situation, weapon, bearing);
  const isAtGround = isIndirect(weapon) || weapon.role === 'trap' || lure !== null;
  const [nearM, farM] =
    GUNNERY.strayM[trigger.kind === 'remote' ? 'thrown' : isAtGround ? 'lob' : 'direct'][isTrue ? 'true' : 'miss'];
  // A flat shot that strayed along the line of fire would still hit, so it strays to the sides.
  const strayYaw = isAtGround
    ? luck.bearing * TURN
    : yawOf(subtract(expected, self.position)) + (luck.bearing < 0.5 ? 1 : -1) * (TURN / 4);
  // A torpedo would find its way back from a miss, and then a recruit's would be as good as an ace's.
  const seekM = !isTrue && flight.kind === 'burrow' ? flight.seekM : 0;
  const { x, y, z } = addScaled(expected, direction(strayYaw), seekM + lerp(nearM, farM, luck.distance));
  if (isTrue && !isAtGround) return vec3(x, y + (heightM ?? HULL_MIDDLE_M), z);
  if (flight.kind === 'bore' || flight.kind === 'burrow') return vec3(x, y, z);
  return vec3(x, footingM(world, x, y + target.depthM, z), z);
}

export function isLaid({ self }: Situation, weapon: Weapon, aim: Vec3): boolean {
  return Math.abs(wrapAngle(layWeapon(weapon, self, aim).turretYaw - self.turretYaw)) <= LAID_WITHIN;
}

/** Whether a shot would get to its aim, or near enough to dig at the cover, and harm no friend. */
export function isWorthFiring(situation: Situation, weapon: Weapon, aim: Vec3): boolean {
  const { world, self, others, wrecks, sentries, view } = situation;
  const hulls = [...others, ...wrecks, ...sentries, ...view.cores];
  const { status, impact } = forecastShot(world, hulls, weapon, self, aim);
  if (weapon.trigger.kind === 'remote' && impact) {
    // It reaches through ground, and harms nobody until it is set off.
    const isNearEnough = distance(impact.point, aim) < weapon.blast.reachM - GUNNERY.safetyM;
    return isNearEnough && distance(impact.point, self.position) > CHARGE_RUN.shortestThrowM;
  }
  if (status !== 'clear' && status !== 'blocked') return false;
  if (!impact) return status === 'clear';
  const struckEnemy = others.some((tank) => tank === impact.tank && tank.team !== self.team);
  const isHarmless = weapon.blast.damage === 0 && weapon.role !== 'shove';
  const endangers = (friend: TankView): boolean =>
    distance(addScaled(friend.position, UP, HULL_MIDDLE_M), impact.point) <
    (isHarmless ? GUNNERY.safetyM : berthM(situation, weapon, friend));
  if (others.some((tank) => tank.team === self.team && endangers(tank))) return false;
  // Hull to hull, a hit is worth the splash that comes back.
  if (endangers(self))
    return struckEnemy && self.health > weapon.blast.damage && weapon.blast.damage < weapon.hitDamage;
  const nearEnoughM = GUNNERY.safetyM + (isHarmless ? 0 : harmRadiusM(weapon));
  return status === 'clear' || struckEnemy || distance(impact.point, aim) < nearEnoughM;
}
