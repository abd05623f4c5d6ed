import { STATE_WEIGHTS } from '../../content/bots.ts';
import { ticks } from '../../content/units.ts';
import { flatDistance, pitchOf, subtract } from '../../core/vec3.ts';
import { bearingTo, steerTo } from '../driving/steering.ts';
import type { Shortcut } from '../mind.ts';
import { approachSite, surveyedShortcut } from '../shortcuts/approach.ts';
import type { BotState } from './state.ts';

interface Plan {
  readonly shortcut: Shortcut;
  isDrilling: boolean;
  untilTick: number;
}

const APPROACH_TICKS = ticks(14);
const DRILLING_TICKS = ticks(30);
const ARRIVAL_M = 2.5;

/** Drives to the foot of the hill that the survey chose, and bores straight through it. */
export const drillThrough: BotState<Plan> = {
  weight({ mind, self, tick }, plan) {
    if (!plan) return mind.shortcut?.kind === 'tunnel' ? STATE_WEIGHTS.shortcut : 0;
    if (tick >= plan.untilTick || flatDistance(self.position, plan.shortcut.exit) < ARRIVAL_M) return 0;
    return plan.isDrilling ? STATE_WEIGHTS.shortcutBegun : STATE_WEIGHTS.shortcut;
  },

  begin: (situation) => ({
    shortcut: surveyedShortcut(situation),
    isDrilling: false,
    untilTick: situation.tick + APPROACH_TICKS,
  }),

  act(situation, plan) {
    if (!plan.isDrilling) {
      const drive = approachSite(situation, plan.shortcut);
      if (drive) return drive;
      plan.isDrilling = true;
      plan.untilTick = situation.tick + DRILLING_TICKS;
    }
    const { exit } = plan.shortcut;
    const digPitch = pitchOf(subtract(exit, situation.self.position));
    return { throttle: 1, steer: steerTo(situation, bearingTo(situation, exit)), dig: true, digPitch };
  },
};
