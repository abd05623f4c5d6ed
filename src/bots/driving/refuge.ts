import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { flatDistance, type Vec3 } from '../../core/vec3.ts';
import { exposedHeightM } from '../gunner.ts';
import { isUnderSentryGun } from '../sentries.ts';
import type { Situation } from '../situation.ts';
import type { Orders } from '../states/state.ts';
import { boostToward } from './boost.ts';
import { laneEnd, surveyLane } from './lane.ts';
import { bearingTo, driveAt } from './steering.ts';

const ESCAPE_ANGLES = [0, 25, -25, 50, -50, 80, -80].map((degrees) => degrees * DEGREE);

/** The end of the longest open run away from the threat, and one behind cover if there is any. */
export function chooseRefuge(situation: Situation, threat: Vec3, runM: number): Vec3 {
  const away = bearingTo(situation, threat) + Math.PI;
  const refuges = ESCAPE_ANGLES.map((angle) => {
    const lane = surveyLane(situation, away + angle, runM);
    const point = laneEnd(situation, lane);
    const cover = exposedHeightM(situation, threat, point) === null ? 1 : 0;
    const peril = isUnderSentryGun(situation.sentries, point) ? 1 : 0;
    return { point, meritM: flatDistance(point, threat) + runM * (cover - peril - 2 * lane.scraping - lane.toil) };
  });
  return refuges.reduce((a, b) => (b.meritM > a.meritM ? b : a)).point;
}

/** Backing away is quicker than turning, and keeps the front armour toward the threat. */
export function fleeTo(situation: Situation, refuge: Vec3): Orders {
  const isBehind = Math.abs(wrapAngle(bearingTo(situation, refuge) - situation.heading)) > 90 * DEGREE;
  const drive = driveAt(situation, refuge, isBehind ? 'reverse' : 'forward');
  return { ...drive, ...boostToward(situation, drive, refuge) };
}
