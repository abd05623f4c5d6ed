import { CHARGE_RUN } from '../../content/bots/sapping.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { flatDistance } from '../../core/vec3.ts';
import { chargeSlot } from '../devices.ts';
import { driveAt } from '../driving/steering.ts';
import { isLoaded } from '../gunnery/weaponChoice.ts';
import { backAway } from '../sapping/closing.ts';
import type { BotState } from './state.ts';

interface Plan {
  readonly untilTick: number;
}

/** Runs in on an enemy that there is no time to tunnel under, and keeps a throw away while the gunner lobs a charge. */
export const runIn: BotState<Plan> = {
  weight(situation, plan) {
    const { self, crew, mind, personality, skill, target, tick } = situation;
    if (personality.urges.undermine < CHARGE_RUN.leastUrge || target?.kind !== 'tank') return 0;
    const slot = chargeSlot(situation);
    if (slot < 0 || !isLoaded(situation, slot) || crew.depthM > 0 || target.depthM > 0) return 0;
    if (tick - mind.lineOfFireTick > CHARGE_RUN.patienceTicks) return 0;
    if (plan) return tick < plan.untilTick ? STATE_WEIGHTS.runIn : 0;
    const isDue = tick >= Math.max(mind.nextRunInTick, skill.cunningFromTick);
    return isDue && flatDistance(self.position, target.position) < CHARGE_RUN.fromM ? STATE_WEIGHTS.runIn : 0;
  },

  begin({ mind, tick }) {
    mind.nextRunInTick = tick + CHARGE_RUN.intervalTicks;
    return { untilTick: tick + CHARGE_RUN.longestTicks };
  },

  act(situation) {
    const { self, target } = situation;
    if (!target) return {};
    const rangeM = flatDistance(self.position, target.position);
    if (rangeM < CHARGE_RUN.nearestM) return backAway(situation, target.position);
    return rangeM < CHARGE_RUN.farthestM ? {} : driveAt(situation, target.position);
  },
};
