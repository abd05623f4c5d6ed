import { RETREAT } from '../../content/bots/fighting.ts';
import { MINING } from '../../content/bots/sapping.ts';
import { TARGETING } from '../../content/bots/senses.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { ticks } from '../../content/units.ts';
import { addScaled, direction, flatDistance, type Vec3 } from '../../core/vec3.ts';
import { hasWeaponFor, orderShot, useTool } from '../devices.ts';
import { chooseRefuge, fleeTo } from '../driving/refuge.ts';
import { bearingTo } from '../driving/steering.ts';
import type { BotState } from './state.ts';

interface Plan {
  refuge: Vec3 | null;
  rethinkTick: number;
}

const ARRIVAL_M = 5;
const RETHINK_TICKS = ticks(1.5);

/** Breaks off a fight that it is losing, leaves a wall or a mine behind, and hides while its crew mends the tank. */
export const retreat: BotState<Plan> = {
  weight({ self, target, others, skill, personality, mind, tick }, plan) {
    const sinceTicks = tick - mind.retreatTick;
    if (plan) {
      const isCornered = mind.contacts.some(({ hurtMeTick }) => hurtMeTick - mind.retreatTick > RETREAT.corneredTicks);
      const isOver = isCornered || sinceTicks > RETREAT.longestTicks || self.health >= RETREAT.mendedHealth;
      return isOver ? 0 : STATE_WEIGHTS.retreat;
    }
    if (sinceTicks < RETREAT.intervalTicks || !target || tick - target.hurtMeTick > TARGETING.attackerTicks) return 0;
    const isOutmatched = others.some(({ id, health }) => id === target.id && health > self.health);
    return isOutmatched &&
      self.health <= Math.min(RETREAT.health, RETREAT.health * skill.judgement * personality.urges.retreat)
      ? STATE_WEIGHTS.retreat
      : 0;
  },

  begin({ mind, tick }) {
    mind.retreatTick = tick;
    return { refuge: null, rethinkTick: tick };
  },

  act(situation, plan) {
    const { self, target, mind, tick } = situation;
    if (plan.refuge && flatDistance(self.position, plan.refuge) < ARRIVAL_M) plan.refuge = null;
    if (!plan.refuge && target && mind.lineOfFireTick === tick && tick >= plan.rethinkTick) {
      plan.refuge = chooseRefuge(situation, target.position, RETREAT.distanceM);
      const between = direction(bearingTo(situation, target.position));
      const job = hasWeaponFor(situation, 'wall') ? 'wall' : 'mine';
      orderShot(situation, job, addScaled(self.position, between, job === 'wall' ? RETREAT.wallM : MINING.behindM));
      plan.rethinkTick = tick + RETHINK_TICKS;
    }
    if (!plan.refuge) return {};
    // A thumper left behind draws the hunt to the wrong place.
    return { ...fleeTo(situation, plan.refuge), ...useTool(situation, 'thumper') };
  },
};
