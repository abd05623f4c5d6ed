import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { THINK_INTERVAL_TICKS } from '../../content/bots.ts';
import { goOnWorking, workInHand } from '../shortcuts/work.ts';
import type { BotState } from './state.ts';

/** Sees a tunnel or a bridge through, when the state that was making it has given way to one that doesn't travel. */
export const finishShortcut: BotState<object> = {
  weight(situation, plan) {
    const work = workInHand(situation);
    if (!work || work.phase === 'lineUp') return 0;
    return plan || situation.tick - work.tendedTick > THINK_INTERVAL_TICKS ? STATE_WEIGHTS.shortcutBegun : 0;
  },

  begin: () => ({}),

  act: (situation) => goOnWorking(situation) ?? {},
};
