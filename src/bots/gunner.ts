import { GUNNERY } from '../content/bots.ts';
import { TICK_S } from '../content/units.ts';
import { LOADOUT, WEAPONS, type Weapon } from '../content/weapons.ts';
import { DEGREE, tan, wrapAngle } from '../core/angle.ts';
import { randomBetween } from '../core/random.ts';
import { clamp, lerp } from '../core/scalar.ts';
import { add, addScaled, direction, distance, flatDistance, subtract, type Vec3, vec3, yawOf } from '../core/vec3.ts';
import { footingM, leftOf } from '../nav/footing.ts';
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
/** A shot that strays farther than this misses anyway, so it is put into the ground beside the target, to be seen. */
const SURE_MISS_M = 3.5;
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
  gunnery.stray = { across: randomBetween(mind.random, -1, 1), along: randomBetween(mind.random, -1, 1) };
  return { aim, weaponSlot, fire };
}

function flightTimeS({ flight }: Weapon, rangeM: number): number {
  if (flight.kind === 'direct') return rangeM / flight.speedMps;
  return Math.sqrt((2 * rangeM * tan(flight.elevation)) / flight.gravityMps2);
}

/** Where the bot thinks the target will be, with this shot's error. */
function aimPoint(situation: Situation, target: Contact, weapon: Weapon, heightM: number): Vec3 {
  const { tick, world, mind, skill, self } = situation;
  const rangeM = flatDistance(self.position, target.position);
  const aheadS = Math.min(GUNNERY.maxLeadS, (tick - target.knownTick) * TICK_S + flightTimeS(weapon, rangeM));
  const expected = addScaled(target.position, target.velocity, aheadS * skill.lead);

  const isLob = weapon.flight.kind === 'lob';
  const warmth = clamp(tick / GUNNERY.warmUpTicks, 0, 1);
  const scatterM =
    skill.scatterM *
    Math.sqrt(rangeM / GUNNERY.scatterRangeM) *
    lerp(skill.coldScatter, 1, warmth) *
    (isLob ? GUNNERY.mortarScatter : 1);
  const along = direction(yawOf(subtract(expected, self.position)));
  const acrossM = mind.gunnery.stray.across * scatterM;
  const beside = addScaled(expected, leftOf(along), acrossM);
  if (!isLob && Math.abs(acrossM) < SURE_MISS_M) return add(beside, vec3(0, heightM, 0));
  const { x, z } = addScaled(beside, along, mind.gunnery.stray.along * scatterM * (isLob ? 1 : 0.3));
  return vec3(x, footingM(world, x, expected.y, z), z);
}

function isWorthFiring({ world, self, others, wrecks }: Situation, weapon: Weapon, aim: Vec3): boolean {
  const { status, impact } = forecastShot(world, [...others, ...wrecks], weapon, self, aim);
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
