import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { VOXEL_M } from '../../content/units.ts';
import { pick } from '../../core/random.ts';
import { flatDistance, scale, type Vec3 } from '../../core/vec3.ts';
import { hasArrived } from '../driving/travel.ts';
import type { Situation } from '../situation.ts';
import { goTo } from '../wayfaring.ts';
import type { BotState } from './state.ts';

const SHORTEST_LEG_M = 50;
const SENTRY_BERTH_M = 20;
/** A tremor that is nearer than this has been looked into. */
const NEAR_TREMOR_M = 30;
const CANDIDATES = 3;

/** A start some way off, since starts are known to be drivable, and one whose way passes the middle of the map. */
function nextGoal({ world, starts, sentries, self, mind }: Situation): Vec3 {
  const middle = scale(world.sizeM, 0.5);
  const distant = starts.filter(
    ({ position }) =>
      flatDistance(position, self.position) > SHORTEST_LEG_M &&
      position.y > world.waterLevel * VOXEL_M &&
      sentries.every((sentry) => flatDistance(sentry.position, position) > SENTRY_BERTH_M),
  );
  const candidates = Array.from({ length: CANDIDATES }, () => pick(mind.random, distant.length > 0 ? distant : starts));
  const detourM = (goal: Vec3): number => flatDistance(goal, middle) - flatDistance(goal, self.position) / 2;
  return candidates.map(({ position }) => position).reduce((a, b) => (detourM(b) < detourM(a) ? b : a));
}

/** Crosses the map in search of someone to fight, and looks into any tremor: so a thumper lures it. */
export const patrol: BotState<object> = {
  weight: () => STATE_WEIGHTS.patrol,

  begin: () => ({}),

  act(situation) {
    const { mind, self, tremors } = situation;
    const lure = tremors.find(({ position }) => flatDistance(position, self.position) > NEAR_TREMOR_M);
    if (lure && tremors.length === 1) mind.patrolGoal = lure.position;
    if (!mind.patrolGoal || hasArrived(situation)) {
      mind.patrolGoal = nextGoal(situation);
      mind.journey = null;
    }
    return goTo(situation, mind.patrolGoal);
  },
};
