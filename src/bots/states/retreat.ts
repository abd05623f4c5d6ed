import { RETREAT, STATE_WEIGHTS, TARGETING } from '../../content/bots.ts';
import { ticks } from '../../content/units.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { flatDistance, type Vec3 } from '../../core/vec3.ts';
import { shouldBoost } from '../driving/boost.ts';
import { laneEnd, surveyLane } from '../driving/lane.ts';
import { bearingTo, driveAt } from '../driving/steering.ts';
import { exposedHeightM } from '../gunner.ts';
import type { Situation } from '../situation.ts';
import type { BotState } from './state.ts';

interface Plan {
  refuge: Vec3 | null;
  rethinkTick: number;
}

const ESCAPE_ANGLES = [0, 25, -25, 50, -50, 80, -80].map((degrees) => degrees * DEGREE);
const ARRIVAL_M = 5;
const RETHINK_TICKS = ticks(1.5);

/** The end of the longest open run away from the threat, and one behind cover if there is any. */
function chooseRefuge(situation: Situation, threat: Vec3): Vec3 {
  const away = bearingTo(situation, threat) + Math.PI;
  const refuges = ESCAPE_ANGLES.map((angle) => {
    const lane = surveyLane(situation, away + angle, RETREAT.distanceM);
    const point = laneEnd(situation, lane);
    const coverM = exposedHeightM(situation, threat, point) === null ? RETREAT.distanceM : 0;
    return {
      point,
      meritM: flatDistance(point, threat) + coverM - RETREAT.distanceM * (2 * lane.scraping + lane.toil),
    };
  });
  return refuges.reduce((a, b) => (b.meritM > a.meritM ? b : a)).point;
}

/** Breaks off a fight that it is losing, and hides while its crew mends the tank. */
export const retreat: BotState<Plan> = {
  weight({ self, target, others, skill, mind, tick }, plan) {
    const sinceTicks = tick - mind.retreatTick;
    if (plan) {
      const isCornered = mind.contacts.some(({ hurtMeTick }) => hurtMeTick - mind.retreatTick > RETREAT.corneredTicks);
      const isOver = isCornered || sinceTicks > RETREAT.longestTicks || self.health >= RETREAT.mendedHealth;
      return isOver ? 0 : STATE_WEIGHTS.retreat;
    }
    if (sinceTicks < RETREAT.intervalTicks || !target || tick - target.hurtMeTick > TARGETING.attackerTicks) return 0;
    const isOutmatched = others.some(({ id, health }) => id === target.id && health > self.health);
    return isOutmatched && self.health <= RETREAT.health * skill.judgement ? STATE_WEIGHTS.retreat : 0;
  },

  begin({ mind, tick }) {
    mind.retreatTick = tick;
    return { refuge: null, rethinkTick: tick };
  },

  act(situation, plan) {
    const { self, target, heading, mind, tick } = situation;
    if (plan.refuge && flatDistance(self.position, plan.refuge) < ARRIVAL_M) plan.refuge = null;
    if (!plan.refuge && target && mind.lineOfFireTick === tick && tick >= plan.rethinkTick) {
      plan.refuge = chooseRefuge(situation, target.position);
      plan.rethinkTick = tick + RETHINK_TICKS;
    }
    if (!plan.refuge) return {};
    // Backing away keeps the front armour toward the enemy.
    const isBehind = Math.abs(wrapAngle(bearingTo(situation, plan.refuge) - heading)) > 90 * DEGREE;
    const drive = driveAt(situation, plan.refuge, isBehind ? 'reverse' : 'forward');
    return { ...drive, tool: shouldBoost(situation, drive, plan.refuge) };
  },
};
