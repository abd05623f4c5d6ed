import { DIGGING_IN } from '../../content/bots/fighting.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { DUG_IN } from '../../content/tank.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { randomBetween } from '../../core/random.ts';
import { flatDistance, length, type Vec3 } from '../../core/vec3.ts';
import { planBuild } from '../../rules/buildPlan.ts';
import { laneEnd, surveyLane } from '../driving/lane.ts';
import { bearingTo, driveAt, steerTo } from '../driving/steering.ts';
import { exposedHeightM, TURRET_HEIGHT_M } from '../gunner.ts';
import { favouriteRangeM } from '../gunnery/weaponChoice.ts';
import { isUnderSentryGun } from '../sentries.ts';
import type { Situation } from '../situation.ts';
import type { BotState, Orders } from './state.ts';

interface Plan {
  /** Where the enemy was, and so where the wall faces. */
  readonly front: Vec3;
  readonly startHealth: number;
  /** A crest to drive up to first. */
  crest: Vec3 | null;
  phase: 'halt' | 'build' | 'hold';
  untilTick: number;
}

const FACING = 25 * DEGREE;
const ARRIVAL_M = 2.5;
const CREST_ANGLES = [0, 45, -45, 90, -90].map((degrees) => degrees * DEGREE);

/** A place close by from which the turret sees the enemy, and the hull doesn't show. */
function nearbyCrest(situation: Situation, enemy: Vec3): Vec3 | null {
  const bearing = bearingTo(situation, enemy);
  const spots = CREST_ANGLES.map((angle) =>
    laneEnd(situation, surveyLane(situation, bearing + angle, DIGGING_IN.crestWithinM)),
  );
  return spots.find((spot) => exposedHeightM(situation, enemy, spot) === TURRET_HEIGHT_M) ?? null;
}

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
  weight(situation, plan) {
    const { self, crew, mind, target, sentries, personality, tick } = situation;
    const rangeM = target ? flatDistance(self.position, target.position) : Infinity;
    if (plan) {
      const isOverrun = rangeM < DIGGING_IN.overrunM && target?.sightedTick !== null;
      const isOver =
        tick >= plan.untilTick ||
        tick - Math.max(mind.gunnery.firedTick, mind.lineOfFireTick) > DIGGING_IN.patienceTicks ||
        plan.startHealth - self.health > DIGGING_IN.bearableDamage;
      return isOver || isOverrun ? 0 : STATE_WEIGHTS.digIn;
    }
    const isDue =
      (tick - mind.dugInTick) * personality.urges.digIn >= mind.digInWaitTicks &&
      mind.lineOfFireTick === tick &&
      target?.kind === 'tank';
    const isInRange = rangeM > DIGGING_IN.nearestM && rangeM < favouriteRangeM(situation) + DIGGING_IN.beyondFavouriteM;
    return isDue && isInRange && crew.strain === 0 && crew.depthM === 0 && !isUnderSentryGun(sentries, self.position)
      ? STATE_WEIGHTS.digIn
      : 0;
  },

  begin(situation) {
    const { self, mind, target, tick } = situation;
    const front = target?.position ?? self.position;
    mind.digInWaitTicks = randomBetween(mind.random, 0.3, 1) * DIGGING_IN.longestWaitTicks;
    const crest = nearbyCrest(situation, front);
    return { front, crest, startHealth: self.health, phase: 'halt', untilTick: tick + DIGGING_IN.longestTicks };
  },

  act(situation, plan) {
    const { self, mind, tick } = situation;
    const isLate = tick > plan.untilTick - DIGGING_IN.longestTicks + DIGGING_IN.toCrestTicks;
    mind.dugInTick = tick;
    if (plan.crest && (isLate || flatDistance(self.position, plan.crest) < ARRIVAL_M)) plan.crest = null;
    if (plan.crest) return driveAt(situation, plan.crest);
    if (plan.phase === 'halt') return halt(situation, plan);
    if (plan.phase === 'hold') return {};
    plan.phase = 'hold';
    // Build acts on the aim at the moment that it is let go.
    return { aim: plan.front };
  },
};
