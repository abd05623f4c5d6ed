import { SAPPING } from '../../content/bots.ts';
import { flatDistance, mix, type Vec3 } from '../../core/vec3.ts';
import { chargeSlot } from '../devices.ts';
import type { Quarry } from '../mind.ts';
import { sentryContactId } from '../sentries.ts';
import type { Situation } from '../situation.ts';
import { sapTimeS } from './bore.ts';

function isInRange({ self }: Situation, mark: Vec3): boolean {
  const rangeM = flatDistance(self.position, mark);
  return rangeM >= SAPPING.nearestM && rangeM <= SAPPING.farthestM;
}

/** Those that stay put: enemy tanks, and sentries when there is no tank to fight. */
function candidates({ mind, skill, target, sentries, tick }: Situation): Quarry[] {
  const quarryAt = (id: number, position: Vec3): Quarry => ({ id, foundAt: position, mark: position, feltTick: tick });
  const parked = mind.contacts
    .filter(({ kind, knownTick }) => kind === 'tank' && tick - knownTick < SAPPING.freshTicks)
    .filter(({ knownTick, parkedTick }) => knownTick - parkedTick >= skill.sapAfterTicks)
    .map(({ id, position }) => quarryAt(id, position));
  if (tick < SAPPING.sentriesFromTick || (target && target.sightedTick !== null)) return parked;
  return [...parked, ...sentries.map((sentry) => quarryAt(sentryContactId(sentry), sentry.position))];
}

/** Now and then, looks for something that a tunnel from here would reach in good time. */
export function findQuarry(situation: Situation): Quarry | null {
  const { mind, skill, self, crew, world, tick } = situation;
  if (tick < Math.max(mind.nextSapTick, skill.cunningFromTick)) return null;
  mind.nextSapTick = tick + SAPPING.surveyIntervalTicks;
  if (crew.reloadTicks[chargeSlot(situation)] !== 0 || self.health < SAPPING.leastHealth) return null;
  const isReachable = ({ mark }: Quarry): boolean =>
    isInRange(situation, mark) && sapTimeS(world, self.position, mark) <= SAPPING.longestDigS;
  return candidates(situation).find(isReachable) ?? null;
}

/** Keeps the mark on the quarry, by sight or by its engine. Returns whether it is still thought to be there. */
export function followQuarry({ self, crew, others, sentries, tremors, tick }: Situation, quarry: Quarry): boolean {
  if (sentries.some((sentry) => sentryContactId(sentry) === quarry.id)) return true;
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
