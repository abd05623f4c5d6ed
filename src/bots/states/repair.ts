import { REPAIR } from '../../content/bots/fighting.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { PADS } from '../../content/fixtures.ts';
import { FULL_HEALTH } from '../../content/tank.ts';
import { clamp } from '../../core/scalar.ts';
import { distance, type Vec3 } from '../../core/vec3.ts';
import { driveAt } from '../driving/steering.ts';
import { journeyS } from '../driving/travel.ts';
import { isUnderSentryGun } from '../sentries.ts';
import type { Situation } from '../situation.ts';
import { goTo } from '../wayfaring.ts';
import type { BotState } from './state.ts';

interface Plan {
  readonly pad: Vec3;
  untilTick: number;
}

const BRAKING_M = 14;

function isFree({ others, wrecks, sentries }: Situation, pad: Vec3): boolean {
  return (
    !isUnderSentryGun(sentries, pad) &&
    [...others, ...wrecks].every(({ position }) => distance(position, pad) > PADS.radiusM)
  );
}

function nearestPad(situation: Situation): Vec3 | undefined {
  const rangeM = (pad: Vec3): number => distance(pad, situation.self.position);
  const isBusy = situation.role === 'runner' || situation.role === 'sapper';
  return situation.pads
    .map(({ position }) => position)
    .filter((pad) => rangeM(pad) < (isBusy ? REPAIR.handyM : REPAIR.farthestM) && isFree(situation, pad))
    .sort((a, b) => rangeM(a) - rangeM(b))[0];
}

function isOutOfReach(situation: Situation): boolean {
  return (journeyS(situation) ?? 0) > REPAIR.longestRouteS;
}

/** Drives to a repair pad when it is hurt, and stands there until it is whole. The gunner fights on. */
export const repair: BotState<Plan> = {
  weight(situation, plan) {
    const { self, crew, skill, mind, pads, tick } = situation;
    if (plan) {
      const isThere = pads.some(({ position }) => distance(position, plan.pad) === 0);
      const isWorthIt = isThere && tick < plan.untilTick && (crew.repairing || isFree(situation, plan.pad));
      return isWorthIt && self.health < FULL_HEALTH ? STATE_WEIGHTS.repair : 0;
    }
    const isDue = self.health <= skill.repairHealth && tick >= mind.nextRepairTick;
    return isDue && nearestPad(situation) ? STATE_WEIGHTS.repair : 0;
  },

  begin: (situation) => ({
    pad: nearestPad(situation) ?? situation.self.position,
    untilTick: situation.tick + REPAIR.longestTicks,
  }),

  act(situation, plan) {
    const { self, mind, tick } = situation;
    const rangeM = distance(self.position, plan.pad);
    mind.nextRepairTick = tick + REPAIR.retryTicks;
    if (rangeM < PADS.radiusM - 1 || situation.crew.repairing) return {};
    if (rangeM > BRAKING_M && isOutOfReach(situation)) plan.untilTick = tick;
    if (rangeM > BRAKING_M) return goTo(situation, plan.pad);
    const { throttle, steer } = driveAt(situation, plan.pad);
    return { throttle: throttle * clamp(rangeM / BRAKING_M, 0.35, 1), steer };
  },
};
