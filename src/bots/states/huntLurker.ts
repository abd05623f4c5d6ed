import { LURKERS } from '../../content/bots/sapping.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { flatDistance } from '../../core/vec3.ts';
import { isLurking } from '../perception.ts';
import { drillAt, runDownM } from '../sapping/closing.ts';
import { goTo } from '../wayfaring.ts';
import type { BotState } from './state.ts';

interface Plan {
  /** Until then it leaves the way to the route planner. */
  plannedUntilTick: number;
}

/** Goes after an enemy that sits underground, and drills in on it. The gunner shells the place on the way. */
export const huntLurker: BotState<Plan> = {
  weight({ mind, target, tick }) {
    if (!target || target.depthM === 0 || tick - mind.lineOfFireTick < LURKERS.foundTicks) return 0;
    return isLurking(target) ? STATE_WEIGHTS.huntLurker : 0;
  },

  begin: () => ({ plannedUntilTick: 0 }),

  act(situation, plan) {
    const { self, target, tick } = situation;
    if (!target) return {};
    const spareM = flatDistance(self.position, target.position) - runDownM(situation, target.position);
    if (tick >= plan.plannedUntilTick && spareM < LURKERS.lineUpM) {
      const orders = drillAt(situation, target.position);
      if (orders) return orders;
      plan.plannedUntilTick = tick + LURKERS.detourTicks;
    }
    return goTo(situation, target.position);
  },
};
