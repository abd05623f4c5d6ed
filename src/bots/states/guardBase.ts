import { ROLES } from '../../content/bots/errands.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { TURN } from '../../core/angle.ts';
import { random } from '../../core/random.ts';
import { addScaled, direction, flatDistance, type Vec3 } from '../../core/vec3.ts';
import { hasArrived } from '../driving/travel.ts';
import { groundNear } from '../ground.ts';
import type { Situation } from '../situation.ts';
import { goTo } from '../wayfaring.ts';
import type { BotState } from './state.ts';

interface Plan {
  post: Vec3 | null;
  listenUntilTick: number;
}

function ownBase({ view, self }: Situation): Vec3 | undefined {
  const isOwn = ({ team }: { team: number }): boolean => team === self.team;
  return view.cores.find(isOwn)?.position ?? view.jewels.find(isOwn)?.home;
}

/** Goes from post to post round its own base, and stands at each to listen for drills. It follows nobody far. */
export const guardBase: BotState<Plan> = {
  weight(situation, plan) {
    const { self, target, role } = situation;
    const base = role === 'guard' && ownBase(situation);
    if (!base) return 0;
    if (flatDistance(self.position, base) > (plan ? ROLES.besiegeFromM : ROLES.leashM)) return STATE_WEIGHTS.objective;
    const isIntruded = target !== null && flatDistance(target.position, base) < ROLES.leashM;
    return isIntruded ? 0 : STATE_WEIGHTS.guardBase;
  },

  begin: () => ({ post: null, listenUntilTick: 0 }),

  act(situation, plan) {
    const { mind, tick } = situation;
    const base = ownBase(situation);
    if (plan.post && hasArrived(situation)) {
      plan.post = null;
      plan.listenUntilTick = tick + ROLES.listenTicks;
    }
    if (!base || tick < plan.listenUntilTick) return {};
    if (!plan.post) {
      plan.post = groundNear(situation, addScaled(base, direction(TURN * random(mind.random)), ROLES.guardFromM));
      mind.journey = null;
    }
    return plan.post ? goTo(situation, plan.post) : {};
  },
};
