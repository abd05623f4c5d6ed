import { COUNTER_MINING, STATE_WEIGHTS } from '../../content/bots.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { addScaled, direction, flatDistance } from '../../core/vec3.ts';
import { bearingTo, driveAt } from '../driving/steering.ts';
import { reachesUnderground } from '../gunnery/weaponChoice.ts';
import { drillAt, runDownM } from '../sapping/closing.ts';
import type { BotState } from './state.ts';

interface Plan {
  untilTick: number;
  isDrilling: boolean;
}

/**
 * Answers a drill that it feels nearby. With a weapon that reaches through ground it stands off, where a still tank
 * hears best, for the gunner to use that. Without one it drills into the enemy's gallery.
 */
export const counterMine: BotState<Plan> = {
  weight({ self, mind, target, role, tick }, plan) {
    if (!target || target.depthM === 0 || mind.lineOfFireTick === tick) return 0;
    if (plan) return tick < plan.untilTick ? STATE_WEIGHTS.counterMine : 0;
    const isMinded = (role === 'guard' || mind.heedsTremors) && tick >= mind.nextCounterMineTick;
    const isFresh = tick - target.knownTick < COUNTER_MINING.freshTicks;
    const isNear = flatDistance(self.position, target.position) < COUNTER_MINING.farthestM;
    return isMinded && isFresh && isNear ? STATE_WEIGHTS.counterMine : 0;
  },

  begin({ mind, tick }) {
    mind.nextCounterMineTick = tick + COUNTER_MINING.longestTicks + COUNTER_MINING.restTicks;
    return { untilTick: tick + COUNTER_MINING.longestTicks, isDrilling: false };
  },

  act(situation, plan) {
    const { self, crew, target, tick } = situation;
    if (!target) return {};
    const weapon = crew.loadout.weapons.map((id) => WEAPONS[id]).find(reachesUnderground);
    const rangeM = flatDistance(self.position, target.position);
    const standsOff = weapon !== undefined && crew.depthM === 0;
    const nearestM = standsOff
      ? Math.max(COUNTER_MINING.standOffM, weapon.minRangeM)
      : runDownM(situation, target.position);
    if (rangeM < nearestM && !plan.isDrilling && crew.depthM === 0) {
      const away = direction(bearingTo(situation, target.position) + Math.PI);
      return driveAt(situation, addScaled(self.position, away, COUNTER_MINING.standOffM), 'reverse');
    }
    if (standsOff) return rangeM > weapon.usefulRangeM ? driveAt(situation, target.position) : {};
    plan.isDrilling = true;
    const orders = drillAt(situation, target.position);
    if (!orders) plan.untilTick = tick;
    return orders ?? {};
  },
};
