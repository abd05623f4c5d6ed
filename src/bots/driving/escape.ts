import { DRILL } from '../../content/earthworks.ts';
import { FOOTING, STUCK } from '../../content/navigation.ts';
import { WADING } from '../../content/tank.ts';
import { TICK_S, VOXEL_M } from '../../content/units.ts';
import { cos, TURN, wrapAngle } from '../../core/angle.ts';
import { rotate } from '../../core/pose.ts';
import { random } from '../../core/random.ts';
import { addScaled, direction, dot, FORWARD, length, normalize, UP, type Vec3, vec3 } from '../../core/vec3.ts';
import { drillingMps, wouldFlood } from '../../nav/boring.ts';
import { footingM, isOffMap, isTooDeep, rideHeightM } from '../../nav/footing.ts';
import { mobilityOf } from '../../nav/traveller.ts';
import { isDeckUnder } from '../../rules/cover.ts';
import { figuresOf } from '../../rules/figures.ts';
import { waterDepthM } from '../../voxel/columns.ts';
import { courseOf } from '../shortcuts/course.ts';
import type { Situation } from '../situation.ts';
import { isInNarrows, NOSE_M, surveyLane } from './lane.ts';
import { wayOutM } from './progress.ts';
import type { Gear } from './steering.ts';

/** A straight way out of a tight spot. `yaw` is the direction of travel. */
export interface Escape {
  readonly yaw: number;
  readonly gear: Gear;
  readonly digs: boolean;
  /** Every way is, and this is only the least so. */
  readonly isPerilous?: boolean;
}

/** On a bridge only a narrow choice of headings is safe. */
const HEADINGS = { ground: 16, deck: 48 };
const HARMFUL_FALL_M = 6;
const SLIDE_M = 8;
const SHORE_SEARCH_M = 30;
const BANK_M = 4;
/** Only the older haunts are pressing. */
const PRESSING_SHARE = 0.5;
/** A lane that is steep or scraping for more than this share of its length is drilled smooth. */
const ROUGHEST_DRIVE = 0.2;
/** The sine of a slope on which tracks can't get going. */
const STEEPEST_CLIMB = 0.55;
/** The cosine of a tilt from which only the drill gets a tank away without a slide. */
const STEEPEST_START = 0.85;
/** The sine of a dive that the drill soon bends up from. */
const EASY_DIVE = 0.3;
/** A tank sets off before its turn is done, so only this share of the turn is lost time. */
const TURN_SHARE = 0.7;
const SLOWEST_MPS = 0.2;
/** Escapes are compared in seconds. These are added for what makes one less likely to work. */
const PENALTY_S = {
  peril: 40,
  perilBeyond: 3,
  hull: 6,
  scraping: 2,
  uphill: 2,
  brink: 1,
  reversing: 1.5,
  diving: 6,
  drillingOnDeck: 6,
  /** For a half turn between walls, with no drill to make room. */
  crampedTurn: 3,
  failedBefore: 2.5,
  whim: 0.3,
} as const;

/**
 * Whether driving this far along a heading means a fall that hurts, the map's edge, or water that drowns and
 * is deeper than is dared.
 */
export function isPerilous({ world, self }: Situation, yaw: number, lengthM: number, daredDepthM = 0): boolean {
  const along = direction(yaw);
  const mobility = mobilityOf(self.loadout);
  let reachM = lengthM;
  for (let metres = 2; metres <= reachM; metres++) {
    const { x, y, z } = addScaled(self.position, along, metres);
    const floorM = rideHeightM(world, mobility, x, y, z);
    if (isOffMap(world, x, z)) return metres <= lengthM;
    if (floorM < y - HARMFUL_FALL_M - metres / 2) return true;
    if (floorM < y && waterDepthM(world, vec3(x, floorM, z)) >= WADING.drowningDepthM + daredDepthM) return true;
    // A tank that starts down a steep bank can't stop on it.
    if (floorM < y - 1 - metres * FOOTING.easyGrade) reachM = lengthM + SLIDE_M;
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

/** On a bank too steep for its tracks, in the way that it is going. */
export function isRearing({ world, self }: Situation, gear: Gear): boolean {
  const climb = rotate(self.rotation, FORWARD).y * (gear === 'reverse' ? -1 : 1);
  return climb > STEEPEST_CLIMB && !isDeckUnder(world, self.position);
}

/** In water too deep to stay in. */
export function isSubmerged({ world, crew, self: { position } }: Situation): boolean {
  return crew.drowning || isTooDeep(world, position.x, position.y, position.z);
}

/** Whether the tank, going on as it does, will still be near where it has long been when its time is up. */
export function isConfined(situation: Situation): boolean {
  const { mind, self, tick } = situation;
  if (tick < mind.progress.excusedUntilTick) return false;
  const work = mind.work?.phase === 'cross' ? null : mind.work;
  const speedMps = Math.max(work ? STUCK.settingOffMps : SLOWEST_MPS, length(self.velocity));
  const along = work ? courseOf(work.shortcut) : normalize(self.velocity);
  const hasteTicks = rotate(self.rotation, UP).y < cos(STUCK.rough.tilt) ? STUCK.rough.hasteTicks : 0;
  return mind.progress.haunts.some(
    (haunt) =>
      tick - haunt.tick >= STUCK.confinedTicks - hasteTicks &&
      tick - haunt.tick + wayOutM(situation, haunt, along) / speedMps / TICK_S > STUCK.deadlineTicks - hasteTicks,
  );
}

function boringS({ world, self }: Situation, along: Vec3, lengthM: number): number {
  let timeS = 0;
  for (let metres = 0; metres < lengthM; metres++) {
    const floor = addScaled(addScaled(self.position, along, NOSE_M + metres), UP, metres / 3);
    timeS += 1 / Math.max(SLOWEST_MPS, drillingMps(world, self.loadout, floor));
  }
  return timeS;
}

/** The quickest way out of the water, or else away from where the tank has been confined. */
export function chooseEscape(situation: Situation, failed: readonly Escape[], mustDig: boolean): Escape {
  const { world, self, heading, mind, tick } = situation;
  const { gait } = figuresOf(self.loadout);
  const isWet = isSubmerged(situation);
  const { haunts, confinedTicks } = mind.progress;
  const pressing = haunts.filter((haunt) => tick - haunt.tick >= PRESSING_SHARE * confinedTicks);
  const up = rotate(self.rotation, UP);
  // A drill would cut a bridge from under the tank.
  const isOnDeck = isDeckUnder(world, self.position);
  const isCramped = !isOnDeck && isInNarrows(situation);
  const roughestDrive = confinedTicks < STUCK.drillingTicks ? ROUGHEST_DRIVE : 0;
  let best: Escape = { yaw: heading, gear: 'forward', digs: true };
  let bestS = Infinity;
  const headings = isOnDeck ? HEADINGS.deck : HEADINGS.ground;
  for (let i = 0; i < headings; i++) {
    const yaw = heading + (i * TURN) / headings;
    const along = direction(yaw);
    const lengthM = isWet
      ? shoreDistanceM(situation, yaw)
      : Math.max(NOSE_M, ...pressing.map((haunt) => wayOutM(situation, haunt, along) + 0.5));
    const { obstacle, scraping, toil } = surveyLane(situation, yaw, Math.ceil(lengthM + NOSE_M));
    const climb = Math.max(0, -dot(up, along));
    const digs =
      obstacle === 'wall' ||
      (!isOnDeck && (mustDig || up.y < STEEPEST_START || scraping + toil > roughestDrive)) ||
      climb > STEEPEST_CLIMB ||
      (isWet && hasSteepShore(situation, yaw, lengthM));
    const floods =
      obstacle === 'wall' && wouldFlood(world, addScaled(addScaled(self.position, along, lengthM), UP, 2), along);
    const isRisky = !isWet && (floods || isPerilous(situation, yaw, lengthM + NOSE_M));
    // It may have to go on past the haunts that press now.
    const isRiskyBeyond =
      !isWet && !isRisky && isPerilous(situation, yaw, Math.max(lengthM, STUCK.confinedRadiusM) + 2 * NOSE_M);
    const riskS =
      (isRisky ? PENALTY_S.peril : isRiskyBeyond ? PENALTY_S.perilBeyond : 0) +
      (obstacle && typeof obstacle === 'object' ? PENALTY_S.hull : 0) +
      (obstacle === 'drop' || obstacle === 'water' ? PENALTY_S.brink : 0) +
      PENALTY_S.scraping * (scraping + (digs ? 0 : toil)) +
      (isWet ? 0 : PENALTY_S.uphill * climb * (climb > STEEPEST_CLIMB ? 2 : 1)) +
      (digs ? PENALTY_S.diving * Math.max(0, dot(up, along) - EASY_DIVE) : 0) +
      (digs && isOnDeck ? PENALTY_S.drillingOnDeck : 0) +
      PENALTY_S.whim * random(mind.random);
    for (const gear of digs ? (['forward'] as const) : (['forward', 'reverse'] as const)) {
      const turn = Math.abs(wrapAngle(yaw - heading + (gear === 'reverse' ? Math.PI : 0)));
      const likeFailures = failed.reduce(
        (sum, other) => sum + (other.digs === digs ? Math.max(0, 2 * cos(other.yaw - yaw) - 1) : 0),
        0,
      );
      const timeS =
        (TURN_SHARE * turn) / (gait.turnRate * (digs ? DRILL.pivotFactor : 1)) +
        (digs ? boringS(situation, along, lengthM) : lengthM / gait.reverseSpeedMps);
      const crampedS = isCramped && !digs ? (PENALTY_S.crampedTurn * turn) / Math.PI : 0;
      const costS =
        timeS +
        riskS +
        crampedS +
        (gear === 'reverse' ? PENALTY_S.reversing : 0) +
        PENALTY_S.failedBefore * likeFailures;
      if (costS >= bestS) continue;
      best = { yaw, gear, digs, isPerilous: isRisky };
      bestS = costS;
    }
  }
  return best;
}
