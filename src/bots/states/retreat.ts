import { RETREAT, STATE_WEIGHTS, TARGETING } from '../../content/bots.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { addScaled, direction, flatDistance, type Vec3, vec3 } from '../../core/vec3.ts';
import { NOSE_M, surveyLane } from '../driving/lane.ts';
import { bearingTo, driveAt } from '../driving/steering.ts';
import { exposedHeightM } from '../gunner.ts';
import type { Situation } from '../situation.ts';
import type { BotState } from './state.ts';

interface Plan {
  readonly refuge: Vec3;
  readonly untilTick: number;
}

const ESCAPE_ANGLES = [0, 25, -25, 50, -50, 80, -80].map((degrees) => degrees * DEGREE);
const ARRIVAL_M = 5;

/** The end of the longest open run away from the threat, and one behind cover if there is any. */
function chooseRefuge(situation: Situation, threat: Vec3): Vec3 {
  const away = bearingTo(situation, threat) + Math.PI;
  const refuges = ESCAPE_ANGLES.map((angle) => {
    const lane = surveyLane(situation, away + angle, RETREAT.distanceM);
    const { x, z } = addScaled(situation.self.position, direction(lane.yaw), Math.max(0, lane.clearM - NOSE_M));
    const point = vec3(x, lane.endYM, z);
    const coverM = exposedHeightM(situation, threat, point) === null ? RETREAT.distanceM : 0;
    return { point, meritM: flatDistance(point, threat) + coverM };
  });
  return refuges.reduce((a, b) => (b.meritM > a.meritM ? b : a)).point;
}

/** Breaks off a fight that it is losing. Nothing heals, so this is once in a life: to fight on from cover. */
export const retreat: BotState<Plan> = {
  weight({ self, target, others, skill, mind, tick }, plan) {
    if (plan) {
      return tick < plan.untilTick && flatDistance(self.position, plan.refuge) > ARRIVAL_M ? STATE_WEIGHTS.retreat : 0;
    }
    if (mind.hasRetreated || !target || tick - target.hurtMeTick > TARGETING.attackerTicks) return 0;
    const isOutmatched = others.some(({ id, health }) => id === target.id && health > self.health);
    return isOutmatched && self.health <= RETREAT.health * Math.sqrt(skill.judgement) ? STATE_WEIGHTS.retreat : 0;
  },

  begin(situation) {
    const { mind, target, self, tick } = situation;
    mind.hasRetreated = true;
    return { refuge: chooseRefuge(situation, (target ?? self).position), untilTick: tick + RETREAT.longestTicks };
  },

  act(situation, { refuge }) {
    // Backing away keeps the front armour toward the enemy.
    const isBehind = Math.abs(wrapAngle(bearingTo(situation, refuge) - situation.heading)) > 90 * DEGREE;
    const drive = driveAt(situation, refuge, isBehind ? 'reverse' : 'forward');
    const hasRoom = flatDistance(situation.self.position, refuge) > RETREAT.distanceM / 2;
    return { ...drive, tool: Math.abs(drive.throttle) === 1 && hasRoom };
  },
};
