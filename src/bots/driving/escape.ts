import { DRILL } from '../../content/earthworks.ts';
import { FOOTING, STUCK } from '../../content/navigation.ts';
import { DRIVES } from '../../content/parts.ts';
import { WADING } from '../../content/tank.ts';
import { VOXEL_M } from '../../content/units.ts';
import { cos, TURN, wrapAngle } from '../../core/angle.ts';
import { rotate } from '../../core/pose.ts';
import { random } from '../../core/random.ts';
import { addScaled, direction, dot, subtract, UP, vec3 } from '../../core/vec3.ts';
import { footingM, isOffMap, isTooDeep } from '../../nav/footing.ts';
import { waterDepthM } from '../../voxel/columns.ts';
import type { Situation } from '../situation.ts';
import { NOSE_M, surveyLane } from './lane.ts';
import type { Gear } from './steering.ts';

/** A straight way out of a tight spot. `yaw` is the direction of travel. */
export interface Escape {
  readonly yaw: number;
  readonly gear: Gear;
  readonly digs: boolean;
}

const HEADINGS = 16;
const DRILLING_MPS = 3;
const HARMFUL_FALL_M = 6;
const SLIDE_M = 8;
const SHORE_SEARCH_M = 30;
const BANK_M = 4;
/** Escapes are compared in seconds. These are added for what makes one less likely to work. */
const PENALTY_S = { peril: 20, hull: 6, scraping: 2, uphill: 4, failedBefore: 5, whim: 0.5 } as const;

/** Whether driving this far along a heading means a fall that hurts, water that drowns or the map's edge. */
export function isPerilous({ world, self }: Situation, yaw: number, lengthM: number): boolean {
  const along = direction(yaw);
  let reachM = lengthM;
  for (let metres = 2; metres <= reachM; metres++) {
    const { x, y, z } = addScaled(self.position, along, metres);
    const floorM = footingM(world, x, y, z);
    if (isOffMap(world, x, z) || floorM < y - HARMFUL_FALL_M - metres / 2) return true;
    if (floorM < y && waterDepthM(world, vec3(x, floorM, z)) >= WADING.drowningDepthM) return true;
    // A tank that starts down a steep bank can't stop on it.
    if (floorM < y - 1 - metres / 4) reachM = lengthM + SLIDE_M;
  }
  return false;
}

/** How far along a heading the first water shallow enough to stand in is. */
function shoreDistanceM({ world, self }: Situation, yaw: number): number {
  const along = direction(yaw);
  for (let metres = 2; metres < SHORE_SEARCH_M; metres += 2) {
    const { x, y, z } = addScaled(self.position, along, metres);
    if (isOffMap(world, x, z)) break;
    if (!isTooDeep(world, x, footingM(world, x, y + 2, z), z)) return metres;
  }
  return 2 * SHORE_SEARCH_M;
}

function hasSteepShore({ world, self }: Situation, yaw: number, shoreM: number): boolean {
  const heightAt = (metres: number): number => {
    const { x, z } = addScaled(self.position, direction(yaw), metres);
    return footingM(world, x, world.waterLevel * VOXEL_M, z);
  };
  const topM = heightAt(shoreM + 1);
  return [shoreM + 1, BANK_M].some((runM) => topM - heightAt(shoreM + 1 - runM) > runM * FOOTING.easyGrade);
}

/** The quickest way out of the water, or else out of the circle that the tank has been confined to. */
export function chooseEscape(situation: Situation, failed: readonly Escape[], mustDig: boolean): Escape {
  const { world, self, heading, mind } = situation;
  const isSubmerged = isTooDeep(world, self.position.x, self.position.y, self.position.z);
  const fromAnchor = subtract(self.position, mind.progress.anchor);
  const up = rotate(self.rotation, UP);
  let best: Escape = { yaw: heading, gear: 'forward', digs: true };
  let bestS = Infinity;
  for (let i = 0; i < HEADINGS; i++) {
    const yaw = heading + (i * TURN) / HEADINGS;
    const along = direction(yaw);
    const lengthM = isSubmerged
      ? shoreDistanceM(situation, yaw)
      : Math.max(NOSE_M, STUCK.confinedRadiusM + 1 - dot(fromAnchor, along));
    const { obstacle, scraping } = surveyLane(situation, yaw, Math.ceil(lengthM + NOSE_M));
    const digs =
      obstacle === 'wall' || scraping > 0.5 || mustDig || (isSubmerged && hasSteepShore(situation, yaw, lengthM));
    const riskS =
      (!isSubmerged && isPerilous(situation, yaw, lengthM + NOSE_M) ? PENALTY_S.peril : 0) +
      (obstacle && typeof obstacle === 'object' ? PENALTY_S.hull : 0) +
      PENALTY_S.scraping * scraping +
      (isSubmerged ? 0 : PENALTY_S.uphill * Math.max(0, -dot(up, along))) +
      PENALTY_S.whim * random(mind.random);
    for (const gear of digs ? (['forward'] as const) : (['forward', 'reverse'] as const)) {
      const turn = Math.abs(wrapAngle(yaw - heading + (gear === 'reverse' ? Math.PI : 0)));
      const likeFailures = failed.reduce(
        (sum, other) => sum + (other.digs === digs ? Math.max(0, 2 * cos(other.yaw - yaw) - 1) : 0),
        0,
      );
      const timeS =
        turn / (DRIVES.tracks.turnRate * (digs ? DRILL.turnFactor : 1)) +
        lengthM / (digs ? DRILLING_MPS : DRIVES.tracks.reverseSpeedMps);
      const costS = timeS + riskS + PENALTY_S.failedBefore * likeFailures;
      if (costS >= bestS) continue;
      best = { yaw, gear, digs };
      bestS = costS;
    }
  }
  return best;
}
