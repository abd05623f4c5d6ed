import { STATE_WEIGHTS } from '../../content/bots.ts';
import { DRILL } from '../../content/earthworks.ts';
import { ticks } from '../../content/units.ts';
import { flatDistance, pitchOf, subtract } from '../../core/vec3.ts';
import { facesWall } from '../driving/lane.ts';
import { bearingTo, steerTo } from '../driving/steering.ts';
import type { Shortcut } from '../mind.ts';
import { approachSite, surveyedShortcut } from '../shortcuts/approach.ts';
import type { BotState } from './state.ts';

interface Plan {
  readonly shortcut: Shortcut;
  phase: 'approach' | 'bore' | 'breakOut';
  untilTick: number;
}

const APPROACH_TICKS = ticks(14);
const DRILLING_TICKS = ticks(30);
const BREAKING_OUT_TICKS = ticks(3);
const ARRIVAL_M = 2.5;

/** Drives to the foot of the hill that the survey chose, and bores straight through it. */
export const drillThrough: BotState<Plan> = {
  weight(situation, plan) {
    const { mind, tick } = situation;
    if (!plan) return mind.shortcut?.kind === 'tunnel' ? STATE_WEIGHTS.shortcut : 0;
    const isThrough = plan.phase === 'breakOut' && !facesWall(situation);
    if (tick >= plan.untilTick || isThrough) return 0;
    return plan.phase === 'approach' ? STATE_WEIGHTS.shortcut : STATE_WEIGHTS.shortcutBegun;
  },

  begin: (situation) => ({
    shortcut: surveyedShortcut(situation),
    phase: 'approach',
    untilTick: situation.tick + APPROACH_TICKS,
  }),

  act(situation, plan) {
    if (plan.phase === 'approach') {
      const drive = approachSite(situation, plan.shortcut);
      if (drive) return drive;
      plan.phase = 'bore';
      plan.untilTick = situation.tick + DRILLING_TICKS;
    }
    const { exit } = plan.shortcut;
    if (plan.phase === 'bore' && flatDistance(situation.self.position, exit) < ARRIVAL_M) {
      plan.phase = 'breakOut';
      plan.untilTick = situation.tick + BREAKING_OUT_TICKS;
    }
    // A bore that has run a little low ends at a lip.
    if (plan.phase === 'breakOut') return { throttle: 1, dig: true, digPitch: DRILL.maxPitch };
    const digPitch = pitchOf(subtract(exit, situation.self.position));
    return { throttle: 1, steer: steerTo(situation, bearingTo(situation, exit)), dig: true, digPitch };
  },
};
