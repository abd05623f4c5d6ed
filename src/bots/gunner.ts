import { GUNNERY } from '../content/bots.ts';
import { TICK_S } from '../content/units.ts';
import { LOADOUT, WEAPONS, type Weapon } from '../content/weapons.ts';
import { DEGREE, TURN, tan, wrapAngle } from '../core/angle.ts';
import { random, randomBetween } from '../core/random.ts';
import { lerp } from '../core/scalar.ts';
import { add, addScaled, direction, distance, flatDistance, subtract, type Vec3, vec3, yawOf } from '../core/vec3.ts';
import { footingM } from '../nav/footing.ts';
import type { Intent } from '../protocol/command.ts';
import { forecastShot, layWeapon } from '../rules/ballistics.ts';
import { hasLineOfSight } from '../voxel/ray.ts';
import type { Contact } from './mind.ts';
import type { Situation } from './situation.ts';

type GunOrders = Pick<Intent, 'aim' | 'weaponSlot' | 'fire'>;

const CANNON = LOADOUT.indexOf('cannon');
const MORTAR = LOADOUT.indexOf('mortar');
const GUN_HEIGHT_M = 2.1;
/** The hull's side if it shows, else the turret. */
const AIM_HEIGHTS_M = [1.1, 2.2];
const LAID_WITHIN = 8 * DEGREE;
const RESTING_AIM_M = 40;

/** How high up a tank standing at `target` the gun of one standing at `from` has a line to; null if it is covered. */
export function exposedHeightM({ world }: Situation, from: Vec3, target: Vec3): number | null {
  const gun = add(from, vec3(0, GUN_HEIGHT_M, 0));
  return AIM_HEIGHTS_M.find((heightM) => hasLineOfSight(world, gun, add(target, vec3(0, heightM, 0)))) ?? null;
}

/** Runs beside whichever state drives: picks the weapon, lays it, and fires when the shot is worth it and safe. */
export function workGuns(situation: Situation): GunOrders {
  const { tick, mind, skill, self, heading, crew, target } = situation;
  const { gunnery } = mind;
  if (!target) {
    const aim = addScaled(add(self.position, vec3(0, GUN_HEIGHT_M, 0)), direction(heading), RESTING_AIM_M);
    return { aim, weaponSlot: CANNON, fire: false };
  }
  const heightM = target.sightedTick === null ? null : exposedHeightM(situation, self.position, target.position);
  if (heightM !== null) mind.lineOfFireTick = tick;
  const rangeM = flatDistance(self.position, target.position);
  const prefersMortar = heightM === null || (rangeM > GUNNERY.longRangeM && crew.reloadTicks[MORTAR] === 0);
  const weaponSlot = prefersMortar && rangeM > WEAPONS.mortar.minRangeM ? MORTAR : CANNON;
  const weapon = WEAPONS[LOADOUT[weaponSlot]];
  const aim = aimPoint(situation, target, weapon, weaponSlot === CANNON ? (heightM ?? AIM_HEIGHTS_M[0]) : 0);

  const isDue =
    (heightM !== null || (!target.isSentry && crew.depthM === 0)) &&
    tick >= gunnery.readyTick &&
    crew.reloadTicks[weaponSlot] === 0 &&
    (target.sightedTick === null
      ? tick - target.knownTick <= GUNNERY.blindFireTicks
      : tick - target.sightedTick >= skill.reactionTicks);
  if (!isDue || Math.abs(wrapAngle(layWeapon(weapon, self, aim).turretYaw - self.turretYaw)) > LAID_WITHIN) {
    return { aim, weaponSlot, fire: false };
  }
  const fire = isWorthFiring(situation, weapon, aim);
  const pauseTicks = WEAPONS.cannon.reloadTicks + skill.hesitationTicks * randomBetween(mind.random, 0.4, 1.6);
  gunnery.readyTick = tick + (fire ? Math.round(pauseTicks) : GUNNERY.retryTicks);
  // A blocked shot keeps its aim's luck, or a bot behind cover would draw until it drew a hit.
  const aimLuck = fire ? random(mind.random) : gunnery.luck.aim;
  gunnery.luck = { aim: aimLuck, distance: random(mind.random), bearing: random(mind.random) };
  return { aim, weaponSlot, fire };
}

function flightTimeS({ flight }: Weapon, rangeM: number): number {
  if (flight.kind === 'ray') return 0;
  if (flight.kind !== 'lob') return rangeM / flight.speedMps;
  return Math.sqrt((2 * rangeM * tan(flight.elevation)) / flight.gravityMps2);
}

/** Where the bot thinks the target will be, with this shot's error. Misses go into the ground, to be seen. */
function aimPoint(situation: Situation, target: Contact, weapon: Weapon, heightM: number): Vec3 {
  const { tick, world, mind, skill, self } = situation;
  const rangeM = flatDistance(self.position, target.position);
  const aheadS = Math.min(GUNNERY.maxLeadS, (tick - target.knownTick) * TICK_S + flightTimeS(weapon, rangeM));
  const expected = addScaled(target.position, target.velocity, aheadS * skill.lead);

  const { luck } = mind.gunnery;
  const warmth = Math.min(1, tick / GUNNERY.warmUpTicks);
  const odds =
    (skill.accuracy / (1 - skill.accuracy)) *
    (GUNNERY.usualRangeM / Math.max(1, rangeM)) *
    (target.isSentry ? GUNNERY.sentryOdds : 1) *
    lerp(skill.coldOdds, 1, warmth * warmth);
  const isTrue = luck.aim < odds / (1 + odds);
  const [nearM, farM] = GUNNERY.strayM[weapon.flight.kind === 'lob' ? 'lob' : 'direct'][isTrue ? 'true' : 'miss'];
  // A flat shot that strayed along the line of fire would still hit, so it strays to the sides.
  const strayYaw =
    weapon.flight.kind === 'lob'
      ? luck.bearing * TURN
      : yawOf(subtract(expected, self.position)) + (luck.bearing < 0.5 ? 1 : -1) * (TURN / 4);
  const { x, y, z } = addScaled(expected, direction(strayYaw), lerp(nearM, farM, luck.distance));
  return vec3(x, isTrue && heightM > 0 ? y + heightM : footingM(world, x, y, z), z);
}

function isWorthFiring({ world, self, others, wrecks, sentries }: Situation, weapon: Weapon, aim: Vec3): boolean {
  const { status, impact } = forecastShot(world, [...others, ...wrecks, ...sentries], weapon, self, aim);
  if (status !== 'clear' && status !== 'blocked') return false;
  if (!impact) return status === 'clear';
  const struckEnemy = others.some((tank) => tank === impact.tank && tank.team !== self.team);
  const safeM = weapon.blast.reachM + GUNNERY.safetyM;
  const endangers = ({ position }: { position: Vec3 }): boolean => distance(position, impact.point) < safeM;
  if (others.some((tank) => tank.team === self.team && endangers(tank))) return false;
  // Hull to hull, a hit is worth the splash that comes back.
  if (endangers(self)) return struckEnemy && self.health > weapon.blast.damage;
  // A shell that falls just short still digs away the target's cover.
  return status === 'clear' || struckEnemy || distance(impact.point, aim) < safeM;
}
