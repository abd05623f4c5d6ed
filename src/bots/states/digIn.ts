import { DIGGING_IN, STATE_WEIGHTS } from '../../content/bots.ts';
import { DUG_IN } from '../../content/tank.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { randomBetween } from '../../core/random.ts';
import { flatDistance, length, type Vec3 } from '../../core/vec3.ts';
import { planBuild } from '../../rules/buildPlan.ts';
import { useTool } from '../devices.ts';
import { bearingTo, steerTo } from '../driving/steering.ts';
import { isUnderSentryGun } from '../sentries.ts';
import type { Situation } from '../situation.ts';
import type { BotState, Orders } from './state.ts';

interface Plan {
  /** Where the enemy was, and so where the wall faces. */
  readonly front: Vec3;
  readonly startHealth: number;
  phase: 'halt' | 'build' | 'hold';
  untilTick: number;
}

const FACING = 25 * DEGREE;

function halt(situation: Situation, plan: Plan): Orders {
  const { world, self, heading, crew, tick } = situation;
  const yaw = bearingTo(situation, plan.front);
  if (Math.abs(wrapAngle(yaw - heading)) > FACING) return { throttle: 0, steer: steerTo(situation, yaw) };
  if (length(self.velocity) > DUG_IN.stillBelowMps) return {};
  // A crest or a crater's lip may be cover enough.
  if (crew.dugIn) {
    plan.phase = 'hold';
    return {};
  }
  const { kind, refusal } = planBuild(world, self, plan.front, crew.stock - DIGGING_IN.spareStock);
  if (kind !== 'wall' || refusal) {
    plan.untilTick = tick;
    return {};
  }
  plan.phase = 'build';
  return { aim: plan.front, build: true };
}

/** Now and then fights a distant enemy from behind a crest or a wall of its own, where the gun reloads faster. */
export const digIn: BotState<Plan> = {
  weight({ self, crew, mind, target, sentries, tick }, plan) {
    const rangeM = target ? flatDistance(self.position, target.position) : Infinity;
    if (plan) {
      const isOverrun = rangeM < DIGGING_IN.overrunM && target?.sightedTick !== null;
      const isOver =
        tick >= plan.untilTick ||
        tick - Math.max(mind.gunnery.readyTick, mind.lineOfFireTick) > DIGGING_IN.patienceTicks ||
        plan.startHealth - self.health > DIGGING_IN.bearableDamage;
      return isOver || isOverrun ? 0 : STATE_WEIGHTS.digIn;
    }
    const isDue = tick >= mind.nextDigInTick && mind.lineOfFireTick === tick && target?.kind === 'tank';
    const isInRange = rangeM > DIGGING_IN.nearestM && rangeM < DIGGING_IN.farthestM;
    return isDue && isInRange && crew.strain === 0 && !isUnderSentryGun(sentries, self.position)
      ? STATE_WEIGHTS.digIn
      : 0;
  },

  begin({ self, mind, target, tick }) {
    const untilTick = tick + DIGGING_IN.longestTicks;
    mind.nextDigInTick = untilTick + Math.round(randomBetween(mind.random, 0, DIGGING_IN.longestWaitTicks));
    return { front: target?.position ?? self.position, startHealth: self.health, phase: 'halt', untilTick };
  },

  act(situation, plan) {
    if (plan.phase === 'halt') return halt(situation, plan);
    if (plan.phase === 'hold') return useTool(situation, 'geophone');
    plan.phase = 'hold';
    // Build acts on the aim at the moment that it is let go.
    return { aim: plan.front };
  },
};
