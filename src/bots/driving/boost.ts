import { DRIVES } from '../../content/parts.ts';
import { TOOLS } from '../../content/tools.ts';
import { TICK_S } from '../../content/units.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { flatDistance, type Vec3 } from '../../core/vec3.ts';
import { useTool } from '../devices.ts';
import type { Situation } from '../situation.ts';
import type { Orders } from '../states/state.ts';
import { surveyLane } from './lane.ts';
import { bearingTo, type Drive } from './steering.ts';

/** How far one boost carries a tank. */
export const BOOST_RUN_M = TOOLS.boost.activeTicks * TICK_S * TOOLS.boost.speedFactor * DRIVES.tracks.roadSpeedMps;
const STRAIGHT_ON = 12 * DEGREE;
/** At that speed a bump is a jump, and a tank in the air has no brakes. */
const MOST_TOIL = 0.08;

/** Only at full throttle, straight at a distant point, over open and even ground. */
export function boostToward(situation: Situation, { throttle }: Drive, toward: Vec3): Orders {
  const { self, heading } = situation;
  const boost = useTool(situation, 'boost');
  if (!boost.tool || Math.abs(throttle) < 1 || flatDistance(self.position, toward) < 0.7 * BOOST_RUN_M) return {};
  const travelYaw = throttle < 0 ? heading + Math.PI : heading;
  if (Math.abs(wrapAngle(bearingTo(situation, toward) - travelYaw)) > STRAIGHT_ON) return {};
  const lane = surveyLane(situation, travelYaw, BOOST_RUN_M);
  return !lane.obstacle && lane.scraping === 0 && lane.toil < MOST_TOIL ? boost : {};
}
