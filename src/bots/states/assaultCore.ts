import { ROLES } from '../../content/bots/errands.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { addScaled, direction, flatDistance, subtract, type Vec3, yawOf } from '../../core/vec3.ts';
import type { CoreView } from '../../protocol/view.ts';
import { hasArrived } from '../driving/travel.ts';
import { groundNear } from '../ground.ts';
import type { Situation } from '../situation.ts';
import { goTo } from '../wayfaring.ts';
import type { BotState } from './state.ts';

interface Plan {
  post: Vec3 | null;
}

function enemyCore({ view, self }: Situation): CoreView | undefined {
  return view.cores.find(({ team }) => team !== self.team);
}

/** On a ring round the core: first on the near side, and then ever farther round. */
function nextPost(situation: Situation, core: Vec3): Vec3 {
  const { self, role } = situation;
  const ringM = role === 'sapper' ? ROLES.sapFromM : ROLES.besiegeFromM;
  const isOnRing = flatDistance(self.position, core) < ringM + ROLES.postM;
  const turn = (self.id + self.life) % 4 < 2 ? ROLES.roundStep : -ROLES.roundStep;
  const yaw = yawOf(subtract(self.position, core));
  const turns = isOnRing ? [1, 2, -1, -2, 3] : [0, 1, -1, 2, -2];
  const posts = turns.map((count) => groundNear(situation, addScaled(core, direction(yaw + count * turn), ringM)));
  return posts.find((post) => post !== null) ?? core;
}

/** Closes on the enemy's bunker and works round it: a sapper until it finds a line for a tunnel, others to cover it. */
export const assaultCore: BotState<Plan> = {
  weight(situation) {
    if (situation.role === 'guard' || !enemyCore(situation)) return 0;
    return situation.role === 'sapper' ? STATE_WEIGHTS.objective : STATE_WEIGHTS.escort;
  },

  begin: () => ({ post: null }),

  act(situation, plan) {
    const core = enemyCore(situation);
    if (!core) return {};
    if (!plan.post || hasArrived(situation)) {
      plan.post = nextPost(situation, core.position);
      situation.mind.journey = null;
    }
    return goTo(situation, plan.post);
  },
};
