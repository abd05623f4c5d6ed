import { CLIMBING } from '../../content/bots/errands.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { TIDE } from '../../content/objectives.ts';
import { VOXEL_M } from '../../content/units.ts';
import { flatDistance, type Vec3, vec3 } from '../../core/vec3.ts';
import { surfaceOverM } from '../../rules/cover.ts';
import { hasArrived } from '../driving/travel.ts';
import type { Situation } from '../situation.ts';
import { goTo } from '../wayfaring.ts';
import type { BotState } from './state.ts';

interface Plan {
  readonly goal: Vec3;
  untilTick: number;
}

function freeboardM({ world, self }: Situation): number {
  return self.position.y - world.waterLevel * VOXEL_M;
}

/** The best of the ground within reach, by its height less the way there. */
function highGround({ world, self }: Situation): Vec3 {
  const { stepM, metresPerRise, plentyM, farthestM } = CLIMBING;
  const { x: atX, z: atZ } = self.position;
  const firstM = (atM: number): number => stepM * Math.max(1, Math.ceil((atM - farthestM) / stepM));
  const enoughM = world.waterLevel * VOXEL_M + plentyM;
  let best = self.position;
  let bestM = best.y;
  for (let z = firstM(atZ); z < Math.min(atZ + farthestM, world.sizeM.z - stepM); z += stepM) {
    for (let x = firstM(atX); x < Math.min(atX + farthestM, world.sizeM.x - stepM); x += stepM) {
      const spot = vec3(x, surfaceOverM(world, vec3(x, 0, z)) ?? 0, z);
      const meritM = Math.min(spot.y, enoughM) - flatDistance(spot, self.position) / metresPerRise;
      if (meritM <= bestM) continue;
      best = spot;
      bestM = meritM;
    }
  }
  return best;
}

/** Keeps above a tournament's tide. The more judgement a bot has, the sooner it sets out. */
export const climb: BotState<Plan> = {
  weight(situation, plan) {
    const { setup, mind, skill, tick } = situation;
    if (setup.mode !== 'tournament' || tick < TIDE.fromTick) return 0;
    const marginM = CLIMBING.leastM + CLIMBING.foresightM * skill.judgement;
    const isDue = plan
      ? tick < plan.untilTick && freeboardM(situation) < marginM + CLIMBING.gainM
      : tick >= mind.nextClimbTick && freeboardM(situation) < marginM;
    return isDue ? STATE_WEIGHTS.climb : 0;
  },

  begin: (situation) => ({ goal: highGround(situation), untilTick: situation.tick + CLIMBING.longestTicks }),

  act(situation, plan) {
    const { mind, self, tick } = situation;
    const orders = plan.goal.y > self.position.y ? goTo(situation, plan.goal) : null;
    if (orders && !hasArrived(situation)) return orders;
    plan.untilTick = tick;
    mind.nextClimbTick = tick + CLIMBING.restTicks;
    return {};
  },
};
