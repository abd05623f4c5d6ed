import { SAPPING } from '../../content/bots/sapping.ts';
import { STUCK } from '../../content/navigation.ts';
import { flatDistance, mix, type Vec3 } from '../../core/vec3.ts';
import { figuresOf } from '../../rules/figures.ts';
import { chargeSlot } from '../devices.ts';
import type { Quarry } from '../mind.ts';
import { sentryContactId } from '../sentries.ts';
import type { Situation } from '../situation.ts';
import { sapTimeS } from './bore.ts';

function quarryAt({ tick }: Situation, id: number, position: Vec3): Quarry {
  return { id, foundAt: position, mark: position, feltTick: tick };
}

/** Those that stay put: the enemy's core, enemy tanks, and sentries when there is no tank to fight. */
function candidates(situation: Situation): Quarry[] {
  const { mind, self, skill, personality, role, target, sentries, view, tick } = situation;
  const urge = personality.urges.undermine;
  const fixed = (hull: { id: number; position: Vec3 }): Quarry =>
    quarryAt(situation, sentryContactId(hull), hull.position);
  if (role === 'sapper') return view.cores.filter(({ team }) => team !== self.team).map(fixed);
  if (role === 'runner' || role === 'guard' || self.health < SAPPING.leastHealth) return [];
  const parked = mind.contacts
    .filter(({ kind, knownTick, depthM }) => kind === 'tank' && depthM === 0 && tick - knownTick < SAPPING.freshTicks)
    .filter(({ knownTick, parkedTick }) => (knownTick - parkedTick) * urge >= skill.sapAfterTicks)
    .map(({ id, position }) => quarryAt(situation, id, position));
  if (tick * urge < SAPPING.sentriesFromTick || (target && target.sightedTick !== null)) return parked;
  return [...parked, ...sentries.map(fixed)];
}

/** Now and then, looks for something that a tunnel from here would reach in good time. */
export function findQuarry(situation: Situation): Quarry | null {
  const { mind, skill, self, crew, world, role, tick } = situation;
  if (tick < Math.max(mind.nextSapTick, skill.cunningFromTick)) return null;
  mind.nextSapTick = tick + SAPPING.surveyIntervalTicks;
  if (chargeSlot(situation) < 0 || crew.charge !== 'none') return null;
  // A sap starts slowly, and one begun by a tank that is already hemmed in could keep it there too long.
  if (mind.progress.confinedTicks >= STUCK.confinedTicks) return null;
  const longestS = role === 'sapper' ? SAPPING.longestSiegeDigS : SAPPING.longestDigS;
  const isReachable = ({ mark }: Quarry): boolean => {
    const rangeM = flatDistance(self.position, mark);
    const isInRange = rangeM >= SAPPING.nearestM && rangeM <= SAPPING.farthestM;
    return isInRange && sapTimeS(world, self.position, mark) <= longestS * figuresOf(crew.loadout).softDrilling;
  };
  return candidates(situation).find(isReachable) ?? null;
}

/** Another enemy that stands close overhead, for a sapper whose quarry has gone. */
export function nextQuarry(situation: Situation): Quarry | null {
  const { mind, self, tick } = situation;
  const near = mind.contacts.find(
    ({ position, knownTick, parkedTick, depthM }) =>
      depthM === 0 &&
      knownTick - parkedTick > SAPPING.nextParkedTicks &&
      tick - knownTick < SAPPING.silenceTicks &&
      flatDistance(position, self.position) < SAPPING.nextWithinM,
  );
  return near ? quarryAt(situation, near.id, near.position) : null;
}

/** Keeps the mark on the quarry, by sight or by its engine. Returns whether it is still thought to be there. */
export function followQuarry({ self, crew, others, view, tremors, tick }: Situation, quarry: Quarry): boolean {
  if ([...view.sentries, ...view.cores].some((hull) => sentryContactId(hull) === quarry.id)) return true;
  const seen = others.find(({ id }) => id === quarry.id);
  const readings = seen ? [{ position: seen.position, radiusM: 0 }] : tremors.filter(({ kind }) => kind !== 'digging');
  const reading = readings.find(
    ({ position, radiusM }) => flatDistance(position, quarry.mark) < radiusM + SAPPING.strayM,
  );
  if (reading) {
    // The mark moves no farther than the reading proves that it must.
    const offM = flatDistance(reading.position, quarry.mark);
    if (offM > reading.radiusM) quarry.mark = mix(quarry.mark, reading.position, 1 - reading.radiusM / offM);
  }
  const isOutOfEarshot = crew.depthM === 0 || flatDistance(self.position, quarry.mark) > SAPPING.earshotM;
  if (reading || (!seen && isOutOfEarshot)) quarry.feltTick = tick;
  return tick - quarry.feltTick < SAPPING.silenceTicks && flatDistance(quarry.mark, quarry.foundAt) < SAPPING.chaseM;
}
