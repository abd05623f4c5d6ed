import { GUNNERY, WEAPON_CHOICE } from '../../content/bots/gunnery.ts';
import { CHARGE_RUN } from '../../content/bots/sapping.ts';
import { ARMOUR_WEAKNESS } from '../../content/tank.ts';
import { TICK_S } from '../../content/units.ts';
import { WEAPONS, type Weapon } from '../../content/weapons.ts';
import { tan } from '../../core/angle.ts';
import { smoothstep } from '../../core/scalar.ts';
import { length, type Vec3 } from '../../core/vec3.ts';
import type { TankView } from '../../protocol/view.ts';
import { figuresOf } from '../../rules/figures.ts';
import { shotsOf } from '../../rules/firepower.ts';
import { overhangUnder } from '../../rules/strain.ts';
import type { Contact } from '../mind.ts';
import type { Situation } from '../situation.ts';

const UNDERFOOT_M = 3;

/** How a target stands to the gun. */
export interface Bearing {
  readonly target: Contact;
  readonly rangeM: number;
  /** How high up it the gun has a line to; null if it is covered or unseen. */
  readonly heightM: number | null;
  /** Whether a drop or deep water lies close behind it, and the bottom of one that lies close before or beside it. */
  readonly isAtBrink: boolean;
  readonly hole: Vec3 | null;
}

export function flightTimeS({ flight }: Weapon, rangeM: number): number {
  if (flight.kind === 'ray') return 0;
  if (flight.kind !== 'lob') return rangeM / flight.speedMps;
  return Math.sqrt((2 * rangeM * tan(flight.elevation)) / flight.gravityMps2);
}

/** It is fired by holding the trigger, a burst at a time. */
export function isRapid(weapon: Weapon): boolean {
  return weapon.reloadTicks < GUNNERY.rapidBelowTicks;
}

/** It needs no line of fire. */
export function isIndirect({ flight, trigger }: Weapon): boolean {
  return flight.kind === 'lob' || flight.kind === 'burrow' || flight.kind === 'bore' || trigger.kind === 'remote';
}

export function reachesUnderground({ role, flight, blast }: Weapon): boolean {
  return role === 'buried' || flight.kind === 'burrow' || flight.kind === 'bore' || blast.coreM !== undefined;
}

/** How far from its mark a shot does harm. */
export function harmRadiusM({ blast, areaM = 0, pattern, effect }: Weapon): number {
  if (pattern?.kind === 'walk') return blast.reachM + (pattern.count * pattern.stepM) / 2;
  return effect?.kind === 'scatter' ? blast.reachM + Math.max(areaM, effect.apartMps) : Math.max(blast.reachM, areaM);
}

/** Neither under a roof nor on one, nor on a bridge. */
function isOnFirmGround({ world, view }: Situation, { id, position }: TankView): boolean {
  return view.crews.some((crew) => crew.id === id && crew.depthM === 0) && !overhangUnder(world, position, UNDERFOOT_M);
}

/** How far from its mark a friend is safe. A quake spares one on firm ground. */
export function berthM(situation: Situation, weapon: Weapon, friend: TankView): number {
  const isSpared = weapon.effect?.kind === 'quake' && isOnFirmGround(situation, friend);
  return (isSpared ? weapon.blast.reachM : harmRadiusM(weapon)) + GUNNERY.safetyM;
}

/** How long after a shot the bot turns to the next, with whichever weapon. */
export function recoveryTicks(weapon: Weapon): number {
  return Math.min(weapon.reloadTicks, WEAPONS.cannon.reloadTicks);
}

function shotsInBurst(weapon: Weapon): number {
  return isRapid(weapon) ? GUNNERY.burstTicks / weapon.reloadTicks : 1;
}

/** Of one pull of the trigger that is laid true. */
function damageOf(weapon: Weapon, { target, isAtBrink, hole }: Bearing): number {
  const { flight, effect, pattern, blast, role, hitDamage } = weapon;
  if (role === 'shove') {
    const goesOver = effect?.kind === 'pull' ? hole !== null : isAtBrink && blast.shoveMps > 0;
    return Math.max(hitDamage, blast.damage) + (goesOver ? WEAPON_CHOICE.shoveOverBrink : WEAPON_CHOICE.shove);
  }
  if (flight.kind === 'burrow') return blast.damage * ARMOUR_WEAKNESS.belly;
  if (effect?.kind === 'quake') return target.depthM > 0 ? effect.damage : blast.damage;
  if (effect?.kind === 'flames') return effect.damagePerS * WEAPON_CHOICE.burningS;
  if (effect?.kind === 'corrode') return hitDamage * effect.weakness * effect.weakness;
  if (effect?.kind === 'focus') return (hitDamage * shotsInBurst(weapon) * (1 + effect.mostFactor)) / 2;
  if (pattern?.kind === 'cone') return hitDamage * pattern.count;
  return Math.max(hitDamage, blast.damage) * Math.sqrt(shotsOf(weapon)) * shotsInBurst(weapon);
}

/** 0 to 1: how much of a shot gets through to where the target is. */
function penetration(weapon: Weapon, { target, heightM }: Bearing): number {
  const { flight, trigger, effect, blast, role } = weapon;
  if (role === 'terrain' && (effect?.kind === 'wall' || effect?.kind === 'span')) return 0;
  if (heightM !== null && target.kind !== 'core') return 1;
  const isPiercing = flight.kind === 'ray' && (flight.pierceM !== undefined || effect?.kind === 'cut');
  if (target.depthM > 0 || target.kind === 'core') {
    if (reachesUnderground(weapon)) return 1;
    if (heightM !== null || isPiercing) return WEAPON_CHOICE.throughCover;
    return isIndirect(weapon) && blast.craterDepthM >= WEAPON_CHOICE.diggingDepthM ? WEAPON_CHOICE.diggingOut : 0;
  }
  if (isIndirect(weapon)) return 1;
  return isPiercing || trigger.kind === 'bounce' ? WEAPON_CHOICE.throughCover : 0;
}

/** 0 to 1: the chance that the target is still there when the shot is. */
function timeliness(weapon: Weapon, { target, rangeM }: Bearing): number {
  const { flight, trigger } = weapon;
  if (flight.kind === 'guided') return 1;
  const delayS = flightTimeS(weapon, rangeM) + ('armingTicks' in trigger ? trigger.armingTicks * TICK_S : 0);
  const driftM = WEAPON_CHOICE.swerveShare * length(target.velocity) * delayS + target.doubtM;
  const catchM = WEAPON_CHOICE.hullM + (flight.kind === 'burrow' ? flight.seekM : harmRadiusM(weapon) / 2);
  return (catchM * catchM) / (catchM * catchM + driftM * driftM);
}

function meritOf(situation: Situation, weapon: Weapon, bearing: Bearing): number {
  const { self, crew, skill, personality } = situation;
  const { rangeM, target } = bearing;
  const isTooNear = rangeM < Math.max(weapon.minRangeM, isIndirect(weapon) ? berthM(situation, weapon, self) : 0);
  if (isTooNear || rangeM > weapon.maxRangeM || (crew.depthM > 0 && weapon.flight.kind === 'lob')) return 0;
  // For a tank that moves, a mine is saved for an ambush.
  const isMoving = length(target.velocity) > WEAPON_CHOICE.standingBelowMps;
  if (weapon.trigger.kind === 'proximity' && (target.kind !== 'tank' || target.depthM > 0 || isMoving)) return 0;
  // A sapper saves its charge for the gallery.
  const isParked = target.knownTick - target.parkedTick >= CHARGE_RUN.parkedTicks;
  const isForTunnel = target.kind === 'core' || isParked || self.digging || crew.depthM > 0;
  if (weapon.trigger.kind === 'remote' && isForTunnel) return 0;
  const fade = 1 - WEAPON_CHOICE.fadeAtLimit * smoothstep(weapon.usefulRangeM, weapon.maxRangeM + 1, rangeM);
  const expected = damageOf(weapon, bearing) * penetration(weapon, bearing) * timeliness(weapon, bearing) * fade;
  if (expected < WEAPON_CHOICE.leastDamage) return 0;
  // It takes judgement to spare a pool that is running low.
  const scarcity = skill.judgement * (1 - crew.energy / figuresOf(crew.loadout).maxEnergy);
  const cost = 1 + (scarcity * weapon.energy * shotsInBurst(weapon)) / WEAPON_CHOICE.energyPerPull;
  const turnTicks = recoveryTicks(weapon) + skill.hesitationTicks + (isRapid(weapon) ? GUNNERY.burstTicks : 0);
  const isTrap = weapon.trigger.kind === 'proximity' || weapon.trigger.kind === 'remote';
  const liking = (personality.families[weapon.family] ?? 1) * (isTrap ? skill.guile : 1);
  return (expected * liking) / (cost * turnTicks);
}

/** Whether a press now would fire it. */
export function isLoaded({ crew }: Situation, slot: number): boolean {
  return crew.reloadTicks[slot] === 0 && crew.weaponPresses[slot] === 'fire';
}

/** The slot of the weapon that would do most, of those that are ready and haven't just proved blocked; or null. */
export function chooseWeapon(situation: Situation, bearing: Bearing): number | null {
  const { crew, mind, tick } = situation;
  let best: number | null = null;
  let bestMerit = 0;
  crew.loadout.weapons.forEach((id, slot) => {
    if (!isLoaded(situation, slot) || tick < mind.gunnery.blockedUntil[slot]) return;
    const loyalty = slot === mind.gunnery.slot ? WEAPON_CHOICE.loyalty : 1;
    const merit = meritOf(situation, WEAPONS[id], bearing) * loyalty;
    if (merit <= bestMerit) return;
    best = slot;
    bestMerit = merit;
  });
  return best;
}

/** The slot of the charge that the bot has run in to throw, once it is near enough; or null. */
export function chargeToThrow(situation: Situation, { rangeM }: Bearing): number | null {
  const { crew, mind, tick } = situation;
  if (mind.current?.state !== 'runIn') return null;
  const slot = crew.loadout.weapons.indexOf('charge');
  const isInRange = rangeM > CHARGE_RUN.shortestThrowM && rangeM < WEAPONS.charge.maxRangeM;
  return isInRange && isLoaded(situation, slot) && tick >= mind.gunnery.blockedUntil[slot] ? slot : null;
}

/** Its personality's range, brought within that of its dearest weapon for a fight. */
export function favouriteRangeM({ crew, personality }: Situation): number {
  const { minRangeM, usefulRangeM } = crew.loadout.weapons
    .map((id): Weapon => WEAPONS[id])
    .filter(({ role }) => role === 'direct' || role === 'indirect')
    .reduce<Weapon>((a, b) => (b.price > a.price ? b : a), WEAPONS.cannon);
  return Math.min(Math.max(personality.rangeM, minRangeM + GUNNERY.safetyM), WEAPON_CHOICE.withinUseful * usefulRangeM);
}
