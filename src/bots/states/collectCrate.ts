import { LOOTING } from '../../content/bots/errands.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { FULL_HEALTH } from '../../content/tank.ts';
import { atHeight, flatDistance } from '../../core/vec3.ts';
import type { CrateView } from '../../protocol/view.ts';
import { floorHeightM } from '../../voxel/columns.ts';
import { journeyS } from '../driving/travel.ts';
import { isUnderSentryGun } from '../sentries.ts';
import type { Situation } from '../situation.ts';
import { driveOver } from '../wayfaring.ts';
import type { BotState } from './state.ts';

interface Plan {
  readonly id: number | undefined;
  untilTick: number;
}

function weightOf({ self, sentries, personality }: Situation, { contents, position, isBuried }: CrateView): number {
  const rangeM = flatDistance(self.position, position);
  const reachM = isBuried ? LOOTING.buriedM * personality.digging : LOOTING.farthestM;
  if (rangeM > reachM || position.y > self.position.y + LOOTING.highestM || isUnderSentryGun(sentries, position))
    return 0;
  if (contents === 'repair' && self.health < FULL_HEALTH / 2) return STATE_WEIGHTS.repair;
  return rangeM < LOOTING.handyM && !isBuried ? STATE_WEIGHTS.handyCrate : STATE_WEIGHTS.collectCrate;
}

function bestCrate(situation: Situation): CrateView | undefined {
  return situation.view.crates
    .filter((crate) => weightOf(situation, crate) > 0 && !situation.mind.triedCrates.includes(crate.id))
    .sort((a, b) => weightOf(situation, b) - weightOf(situation, a))[0];
}

/** Picks up a crate that is near, and digs for a buried one. In a fight it takes only one that is handy or mends it. */
export const collectCrate: BotState<Plan> = {
  weight(situation, plan) {
    const crate = plan ? situation.view.crates.find(({ id }) => id === plan.id) : bestCrate(situation);
    if (!crate || (plan && situation.tick >= plan.untilTick)) return 0;
    return Math.max(STATE_WEIGHTS.collectCrate, weightOf(situation, crate));
  },

  begin(situation) {
    const id = bestCrate(situation)?.id;
    // One try for each, so that two minds about a crate can't hold a bot in one place.
    if (id !== undefined) situation.mind.triedCrates.push(id);
    return { id, untilTick: situation.tick + LOOTING.longestTicks };
  },

  act(situation, plan) {
    const { world, view, tick } = situation;
    const crate = view.crates.find(({ id }) => id === plan.id);
    if (!crate) return {};
    const goal = crate.isBuried ? crate.position : atHeight(crate.position, floorHeightM(world, crate.position));
    if ((journeyS(situation) ?? 0) > LOOTING.longestJourneyS) plan.untilTick = tick;
    return driveOver(situation, goal);
  },
};
