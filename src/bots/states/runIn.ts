import { CHARGE_RUN } from '../../content/bots/sapping.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { flatDistance } from '../../core/vec3.ts';
import { chargeSlot } from '../devices.ts';
import { isLoaded } from '../gunnery/weaponChoice.ts';
import { backAway } from '../sapping/closing.ts';
import { goTo } from '../wayfaring.ts';
import type { BotState } from './state.ts';

interface Plan {
  readonly untilTick: number;
}

/** Runs in to finish a wounded enemy, and keeps a throw away while the gunner lobs a charge. */
export const runIn: BotState<Plan> = {
  weight(situation, plan) {
    const { self, crew, mind, others, personality, skill, target, tick } = situation;
    if (personality.urges.undermine < CHARGE_RUN.leastUrge || target?.kind !== 'tank') return 0;
    const slot = chargeSlot(situation);
    if (slot < 0 || !isLoaded(situation, slot) || crew.depthM > 0 || target.depthM > 0) return 0;
    if (target.doubtM > 0 || tick - target.knownTick > CHARGE_RUN.patienceTicks) return 0;
    if (plan) return tick < plan.untilTick ? STATE_WEIGHTS.runIn : 0;
    const isWounded = others.some(({ id, health }) => id === target.id && health <= CHARGE_RUN.woundedHealth);
    const isDue = isWounded && tick >= Math.max(mind.nextRunInTick, skill.cunningFromTick);
    return isDue && flatDistance(self.position, target.position) < CHARGE_RUN.fromM ? STATE_WEIGHTS.runIn : 0;
  },

  begin({ mind, skill, tick }) {
    mind.nextRunInTick = tick + Math.round(CHARGE_RUN.intervalTicks / skill.guile);
    return { untilTick: tick + CHARGE_RUN.longestTicks };
  },

  act(situation) {
    const { self, mind, target, tick } = situation;
    if (!target) return {};
    const rangeM = flatDistance(self.position, target.position);
    if (rangeM < CHARGE_RUN.nearestM) return backAway(situation, target.position);
    return rangeM < CHARGE_RUN.farthestM && mind.lineOfFireTick === tick ? {} : goTo(situation, target.position);
  },
};
