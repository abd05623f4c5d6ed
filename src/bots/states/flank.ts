import { FLANKING } from '../../content/bots/fighting.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { wrapAngle } from '../../core/angle.ts';
import { headingOf } from '../../core/pose.ts';
import { addScaled, direction, flatDistance, length, type Vec3 } from '../../core/vec3.ts';
import { bearingTo } from '../driving/steering.ts';
import { hasArrived, journeyS } from '../driving/travel.ts';
import { groundNear } from '../ground.ts';
import { favouriteRangeM } from '../gunnery/weaponChoice.ts';
import type { Situation } from '../situation.ts';
import { goTo } from '../wayfaring.ts';
import type { BotState } from './state.ts';

interface Plan {
  readonly enemyAt: Vec3;
  readonly goal: Vec3;
  untilTick: number;
}

/** Ground off the nearer side of an enemy that holds its place with its front armour to the bot. */
function weakSide(situation: Situation): Vec3 | null {
  const { self, others, target } = situation;
  const enemy = others.find(({ id }) => id === target?.id);
  if (!enemy || length(enemy.velocity) > FLANKING.slowerThanMps) return null;
  const rangeM = flatDistance(self.position, enemy.position);
  const offFront = wrapAngle(bearingTo(situation, enemy.position) + Math.PI - headingOf(enemy));
  if (Math.abs(offFront) > FLANKING.frontArc || rangeM < FLANKING.nearestM || rangeM > FLANKING.farthestM) return null;
  const side = offFront < 0 ? -1 : 1;
  const outM = Math.min(rangeM, favouriteRangeM(situation));
  const spotOn = (sign: number): Vec3 | null =>
    groundNear(situation, addScaled(enemy.position, direction(headingOf(enemy) + sign * FLANKING.angle), outM));
  return spotOn(side) ?? spotOn(-side);
}

/** Drives wide round an enemy that stands its ground, to get at its side. The gunner fights on. */
export const flank: BotState<Plan> = {
  weight(situation, plan) {
    const { mind, target, personality, tick } = situation;
    if (plan) {
      const hasStayed = target !== null && flatDistance(target.position, plan.enemyAt) < FLANKING.strayM;
      return hasStayed && tick < plan.untilTick ? STATE_WEIGHTS.flank : 0;
    }
    return personality.urges.flank > 0 && tick >= mind.nextFlankTick && weakSide(situation) ? STATE_WEIGHTS.flank : 0;
  },

  begin(situation) {
    const { mind, self, target, personality, tick } = situation;
    mind.nextFlankTick = tick + FLANKING.longestTicks + Math.round(FLANKING.waitTicks / personality.urges.flank);
    const enemyAt = target?.position ?? self.position;
    return { enemyAt, goal: weakSide(situation) ?? self.position, untilTick: tick + FLANKING.longestTicks };
  },

  act(situation, plan) {
    const orders = goTo(situation, plan.goal, [{ position: plan.enemyAt, radiusM: FLANKING.berthM }]);
    if (hasArrived(situation) || (journeyS(situation) ?? 0) > FLANKING.longestJourneyS) plan.untilTick = situation.tick;
    return orders;
  },
};
