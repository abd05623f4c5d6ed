import { ticks } from '../../content/units.ts';
import { addScaled, flatDistance, UP } from '../../core/vec3.ts';
import type { Shortcut } from '../../nav/shortcuts.ts';
import { orderShot } from '../devices.ts';
import type { Work } from '../driving/driver.ts';
import { noteSetback } from '../driving/progress.ts';
import type { Situation } from '../situation.ts';
import type { Orders } from '../states/state.ts';
import { layBridge } from './bridge.ts';
import { courseOf, type Step } from './course.ts';
import { takeLeap } from './leap.ts';
import { driveTunnel } from './tunnel.ts';

const WAYS: Readonly<Record<Shortcut['kind'], (situation: Situation, work: Work) => Step>> = {
  tunnel: driveTunnel,
  bridge: layBridge,
  leap: takeLeap,
};
const LINING_UP_TICKS = ticks(8);
/** Work that has been left for longer than this is planned afresh. */
const NEGLECT_TICKS = ticks(0.7);
/** A wall is shelled from between these distances, at this height. */
const BREACH = { nearestM: 10, farthestM: 35, heightM: 2 };

export function beginWork(situation: Situation, shortcut: Shortcut): Orders {
  const { mind, tick } = situation;
  mind.work = { shortcut, phase: 'lineUp', sinceTick: tick, untilTick: tick + LINING_UP_TICKS, tendedTick: tick };
  return goOnWorking(situation) ?? {};
}

/** The shortcut that the tank has begun and not left. */
export function workInHand({ mind: { work }, tick }: Situation): Work | null {
  return work && tick - work.tendedTick <= NEGLECT_TICKS ? work : null;
}

/** null when there is no work in hand, or it has just ended. */
export function goOnWorking(situation: Situation): Orders | null {
  const { mind, tick } = situation;
  const work = workInHand(situation);
  if (mind.work && !work) mind.journey = null;
  mind.work = work;
  if (!work) return null;
  work.tendedTick = tick;
  const step = tick < work.untilTick ? WAYS[work.shortcut.kind](situation, work) : 'failed';
  if (typeof step === 'object') return step;
  if (step === 'failed') noteSetback(situation, work.shortcut.site);
  mind.work = null;
  mind.journey = null;
  return null;
}

/** On the way to a thin, hard wall, the gun opens what it can of it, unless it has an enemy to shoot at. */
export function shellBreach(situation: Situation, shortcut: Shortcut): void {
  const { self, mind, tick } = situation;
  const rangeM = flatDistance(self.position, shortcut.mouth);
  if (shortcut.shot !== 'breach' || rangeM < BREACH.nearestM || rangeM > BREACH.farthestM) return;
  const face = addScaled(addScaled(shortcut.mouth, courseOf(shortcut), 2), UP, BREACH.heightM);
  if (mind.lineOfFireTick < tick) orderShot(situation, 'breach', face);
}
