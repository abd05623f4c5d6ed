import { COUNTER_MINING } from '../../content/bots/sapping.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { flatDistance } from '../../core/vec3.ts';
import { driveAt } from '../driving/steering.ts';
import { reachesUnderground } from '../gunnery/weaponChoice.ts';
import { isLurking } from '../perception.ts';
import { backAway, drillAt } from '../sapping/closing.ts';
import type { BotState } from './state.ts';

interface Plan {
  untilTick: number;
}

/**
 * Answers a drill that it feels nearby. With a weapon that reaches through ground it stands off, where a still tank
 * hears best, for the gunner to use that. Without one it drills into the enemy's gallery.
 */
export const counterMine: BotState<Plan> = {
  weight({ self, crew, mind, target, role, tick }, plan) {
    if (!target || target.depthM === 0 || isLurking(target) || mind.lineOfFireTick === tick) return 0;
    if (plan) return tick < plan.untilTick ? STATE_WEIGHTS.counterMine : 0;
    const isArmedForIt = crew.loadout.weapons.some((id) => WEAPONS[id].role === 'buried');
    const isMinded = (role === 'guard' || isArmedForIt || mind.heedsTremors) && tick >= mind.nextCounterMineTick;
    const isFresh = tick - target.knownTick < COUNTER_MINING.freshTicks;
    const isNear = flatDistance(self.position, target.position) < COUNTER_MINING.farthestM;
    return isMinded && isFresh && isNear ? STATE_WEIGHTS.counterMine : 0;
  },

  begin({ mind, tick }) {
    mind.nextCounterMineTick = tick + COUNTER_MINING.longestTicks + COUNTER_MINING.restTicks;
    return { untilTick: tick + COUNTER_MINING.longestTicks };
  },

  act(situation, plan) {
    const { self, crew, target, tick } = situation;
    if (!target) return {};
    const weapon = crew.loadout.weapons.map((id) => WEAPONS[id]).find(reachesUnderground);
    const rangeM = flatDistance(self.position, target.position);
    if (weapon && crew.depthM === 0) {
      if (rangeM < Math.max(COUNTER_MINING.standOffM, weapon.minRangeM)) return backAway(situation, target.position);
      return rangeM > weapon.usefulRangeM ? driveAt(situation, target.position) : {};
    }
    const orders = drillAt(situation, target.position);
    if (!orders) plan.untilTick = tick;
    return orders ?? {};
  },
};
