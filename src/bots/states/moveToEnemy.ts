import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { ticks } from '../../content/units.ts';
import { hasArrived } from '../driving/travel.ts';
import { isFixture } from '../perception.ts';
import { goTo } from '../wayfaring.ts';
import type { BotState } from './state.ts';

/** Having come as near as it can and found no shot, a bot patrols for this long, and so tries from elsewhere. */
const GIVE_UP_TICKS = ticks(6);

/** Heads for where the target was last seen or heard. */
export const moveToEnemy: BotState<object> = {
  weight: ({ target, tick }) =>
    target && !isFixture(target) && tick - target.soughtTick > GIVE_UP_TICKS ? STATE_WEIGHTS.moveToEnemy : 0,

  begin: () => ({}),

  act(situation) {
    const { target, tick } = situation;
    if (!target) return {};
    if (hasArrived(situation)) target.soughtTick = tick;
    return goTo(situation, target.position);
  },
};
