import { MINING } from '../../content/bots/sapping.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { addScaled, direction, flatDistance, type Vec3 } from '../../core/vec3.ts';
import { footingM } from '../../nav/footing.ts';
import { canShootFor, orderMine } from '../devices.ts';
import { isInNarrows } from '../driving/lane.ts';
import type { Situation } from '../situation.ts';
import type { BotState } from './state.ts';

interface Plan {
  readonly untilTick: number;
}

/** The tunnel, bridge or gully behind the tank, or else a place that enemies are bound to come to. */
function chokePoint(situation: Situation): Vec3 | undefined {
  const { world, self, heading, view, devices } = situation;
  const { x, y, z } = addScaled(self.position, direction(heading), -MINING.behindM);
  const behind = { x, y: footingM(world, x, y, z), z };
  const lures = [...view.pads, ...view.jewels.filter(({ team, carrier }) => team === self.team && carrier === null)];
  const isNarrow = Math.abs(behind.y - y) < MINING.levelWithinM && !self.digging && isInNarrows(situation);
  return [...(isNarrow ? [behind] : []), ...lures.map(({ position }) => position)].find(
    (point) =>
      flatDistance(point, self.position) >= MINING.behindM - 1 &&
      canShootFor(situation, 'mine', point) &&
      devices.every(({ position }) => flatDistance(position, point) > MINING.spacingM),
  );
}

/** Stops for a moment, when nobody is shooting, to mine a choke point. */
export const layMines: BotState<Plan> = {
  weight(situation, plan) {
    const { mind, personality, tick } = situation;
    if (plan) return mind.errand && tick < plan.untilTick ? STATE_WEIGHTS.layMines : 0;
    const isDue = personality.urges.layMines > 0 && tick >= mind.nextMiningTick && mind.lineOfFireTick < tick;
    return isDue && chokePoint(situation) ? STATE_WEIGHTS.layMines : 0;
  },

  begin(situation) {
    const { mind, personality, tick } = situation;
    mind.nextMiningTick = tick + Math.round(MINING.waitTicks / personality.urges.layMines);
    const point = chokePoint(situation);
    if (point) orderMine(situation, point);
    return { untilTick: tick + MINING.haltTicks };
  },

  act: () => ({}),
};
