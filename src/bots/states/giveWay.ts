import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { ticks } from '../../content/units.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { headingOf } from '../../core/pose.ts';
import { addScaled, direction, dot, flatDistance, subtract, type Vec3 } from '../../core/vec3.ts';
import { isInNarrows, surveyLane } from '../driving/lane.ts';
import { bearingTo, driveAt, type Gear } from '../driving/steering.ts';
import type { Situation } from '../situation.ts';
import type { BotState } from './state.ts';

interface Plan {
  readonly blockerId: number | null;
  readonly gear: Gear;
  /** Where to wait, once the tank is out of the narrows. */
  layBy: Vec3 | null;
  untilTick: number;
}

const LONGEST_TICKS = ticks(15);
const LAY_BY_TICKS = ticks(3);
const LAY_BY_M = 14;
const LAY_BY_ANGLES = [40, -40, 20, -20].map((degrees) => degrees * DEGREE);

function blockerOf({ others }: Situation, id: number | null): Situation['self'] | undefined {
  return others.find((tank) => tank.id === id);
}

/** Of two tanks that meet head-on where neither can pass, the later in the roster backs out and pulls aside. */
export const giveWay: BotState<Plan> = {
  weight(situation, plan) {
    const { self, mind, tick, heading } = situation;
    const blocker = blockerOf(situation, plan ? plan.blockerId : mind.blockerId);
    if (!blocker) return 0;
    if (plan) return tick < plan.untilTick ? STATE_WEIGHTS.giveWay : 0;
    const isOncoming = Math.abs(wrapAngle(headingOf(blocker) - heading)) > 90 * DEGREE;
    const isLeaving = dot(blocker.velocity, subtract(blocker.position, self.position)) > 0 && !isOncoming;
    return blocker.id < self.id && !isLeaving && isInNarrows(situation) ? STATE_WEIGHTS.giveWay : 0;
  },

  begin(situation) {
    const { mind, heading, self, tick } = situation;
    const blocker = blockerOf(situation, mind.blockerId) ?? self;
    const isAhead = Math.abs(wrapAngle(bearingTo(situation, blocker.position) - heading)) < 90 * DEGREE;
    const gear = isAhead ? 'reverse' : 'forward';
    return { blockerId: mind.blockerId, gear, layBy: null, untilTick: tick + LONGEST_TICKS };
  },

  act(situation, plan) {
    const { self, heading, tick } = situation;
    const travelYaw = plan.gear === 'reverse' ? heading + Math.PI : heading;
    const pointAlong = (yaw: number): Vec3 => addScaled(self.position, direction(yaw), LAY_BY_M);
    if (!plan.layBy && !isInNarrows(situation)) {
      const lanes = LAY_BY_ANGLES.map((angle) => surveyLane(situation, travelYaw + angle, LAY_BY_M));
      const open = lanes.find((lane) => !lane.obstacle);
      if (open) {
        plan.layBy = pointAlong(open.yaw);
        plan.untilTick = tick + LAY_BY_TICKS;
      }
    }
    if (plan.layBy && flatDistance(self.position, plan.layBy) < 3) return {};
    return driveAt(situation, plan.layBy ?? pointAlong(travelYaw), plan.gear);
  },
};
