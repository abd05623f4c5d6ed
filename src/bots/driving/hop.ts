import { addScaled, direction } from '../../core/vec3.ts';
import { footingM } from '../../nav/footing.ts';
import type { Situation } from '../situation.ts';
import { NOSE_M } from './lane.ts';
import { isPerilous } from './peril.ts';

/** How far the jets carry a tank, and then some. */
const HOP_M = 16;
/** They lift it over ground this high, as far out as this. */
const CLEARS = { heightM: 3, withinM: NOSE_M + 6 };

/** Whether the jets would carry the tank over what is ahead, and not into a wall or over a brink. */
export function isSafeToHop(situation: Situation): boolean {
  const { world, self, heading } = situation;
  const highestM = self.position.y + CLEARS.heightM;
  for (let metres = NOSE_M; metres <= CLEARS.withinM; metres += 0.5) {
    const { x, z } = addScaled(self.position, direction(heading), metres);
    if (footingM(world, x, highestM, z) > highestM) return false;
  }
  return !isPerilous(situation, heading, HOP_M);
}
