import { DRILL } from '../../content/earthworks.ts';
import { FOOTING, STUCK } from '../../content/navigation.ts';
import { VOXEL_M } from '../../content/units.ts';
import { cos, TURN, wrapAngle } from '../../core/angle.ts';
import { rotate } from '../../core/pose.ts';
import { random } from '../../core/random.ts';
import { clamp } from '../../core/scalar.ts';
import { addScaled, direction, dot, FORWARD, length, normalize, subtract, UP, type Vec3 } from '../../core/vec3.ts';
import { drillingMps, wouldFlood } from '../../nav/boring.ts';
import { footingM, isOffMap, isTooDeep } from '../../nav/footing.ts';
import { isDeckUnder } from '../../rules/cover.ts';
import { figuresOf } from '../../rules/figures.ts';
import type { Situation } from '../situation.ts';
import type { Mark } from './driver.ts';
import { endsAtHull, NOSE_M, surveyLane } from './lane.ts';
import { isPerilous, isSubmerged } from './peril.ts';
import { SLOWEST_MPS, wayOutM } from './progress.ts';
import { type Gear, slidingM } from './steering.ts';
import { roomToTurn } from './turning.ts';

/** A straight way out of a tight spot. `yaw` is the direction of travel. */
export interface Escape {
  readonly yaw: number;
  readonly gear: Gear;
  readonly digs: boolean;
  /** Every way is, and this is only the least so. */
  readonly isPerilous?: boolean;
  /** A hull was in it from the first. */
  readonly shoves?: boolean;
}

/** What holds whichever way the tank takes. */
interface Plight {
  readonly isWet: boolean;
  readonly isOnDeck: boolean;
  /** How far the hull can turn on the spot, each way. */
  readonly room: { readonly rising: number; readonly falling: number };
  readonly mustDig: boolean;
  readonly haunts: readonly Mark[];
  readonly failed: readonly Escape[];
}

/** A heading out, before a gear is chosen for it. */
interface Way extends Omit<Escape, 'gear'> {
  readonly lengthM: number;
  readonly isSmooth: boolean;
  readonly riskS: number;
}

/** On a bridge only a narrow choice of headings is safe. */
const HEADINGS = { ground: 16, deck: 48 };
export const SHORTEST_LANE_M = Math.ceil(2 * NOSE_M);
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
/** The cosine of a tilt at which a tank backs as surely as it drives. */
const EASY_TILT = 0.95;
/** Another tank may be in the way soon: where it will be in `leadS`, fully at `nearM` and not at all from `farM`. */
const CROWDING = { leadS: 0.7, nearM: 10, farM: 20 };
/** Escapes are compared in seconds. These are added for what makes one less likely to work. */
const PENALTY_S = {
  peril: 40,
  perilBeyond: 3,
  hull: 6,
  crowding: 2,
  scraping: 2,
  uphill: 2,
  brink: 1,
  reversing: { smooth: 0.2, rough: 1.2 },
  diving: 6,
  drillingOnDeck: 6,
  /** For each radian of a turn that a wall is in the way of, with no drill to make room. */
  blockedTurn: 2,
  failedBefore: 2.5,
  whim: 0.3,
} as const;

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

function boringS({ world, self }: Situation, along: Vec3, lengthM: number): number {
  let timeS = 0;
  for (let metres = 0; metres < lengthM; metres++) {
    const floor = addScaled(addScaled(self.position, along, NOSE_M + metres), UP, metres / 3);
    timeS += 1 / Math.max(SLOWEST_MPS, drillingMps(world, self.loadout, floor));
  }
  return timeS;
}

/** From 0 up: how much a direction leads toward other tanks. */
function crowding({ self, others }: Situation, along: Vec3): number {
  const { leadS, nearM, farM } = CROWDING;
  return others.reduce((sum, { position, velocity }) => {
    const offset = subtract(addScaled(position, velocity, leadS), self.position);
    const ahead = Math.max(0, dot(normalize(offset), along));
    return sum + ahead * ahead * clamp((farM - length(offset)) / (farM - nearM), 0, 1);
  }, 0);
}

/** The time lost in getting up to speed. A turn sheds the speed that the tank has, and a wrong way adds to the loss. */
function runUpS({ self }: Situation, along: Vec3, turn: number): number {
  const { reverseSpeedMps: topMps, accelerationMps2 } = figuresOf(self.loadout).gait;
  const rollingMps = clamp(dot(self.velocity, along), -topMps, topMps);
  const lackingMps = topMps - (rollingMps > 0 ? rollingMps * Math.max(0, cos(turn)) : rollingMps);
  return (lackingMps * lackingMps) / (2 * accelerationMps2 * topMps);
}

function surveyWay(situation: Situation, { isWet, isOnDeck, mustDig, haunts }: Plight, yaw: number): Way {
  const { world, self, mind } = situation;
  const along = direction(yaw);
  const up = rotate(self.rotation, UP);
  const lengthM = isWet
    ? shoreDistanceM(situation, yaw)
    : Math.max(NOSE_M, ...haunts.map((haunt) => wayOutM(situation, haunt, along) + 0.5));
  const lane = surveyLane(situation, yaw, Math.max(SHORTEST_LANE_M, Math.ceil(lengthM + NOSE_M)));
  const { obstacle, scraping, toil } = lane;
  const climb = Math.max(0, -dot(up, along));
  const roughestDrive = mind.progress.confinedTicks < STUCK.drillingTicks ? ROUGHEST_DRIVE : 0;
  const digs =
    obstacle === 'wall' ||
    // A drill would cut a bridge from under the tank.
    (!isOnDeck && (mustDig || up.y < STEEPEST_START || scraping + toil > roughestDrive)) ||
    climb > STEEPEST_CLIMB ||
    (isWet && hasSteepShore(situation, yaw, lengthM));
  const floods =
    obstacle === 'wall' && wouldFlood(world, addScaled(addScaled(self.position, along, lengthM), UP, 2), along);
  const carryM = slidingM(situation) * dot(normalize(self.velocity), along);
  const isRisky = !isWet && (floods || isPerilous(situation, yaw, Math.max(lengthM, carryM) + NOSE_M));
  // It may have to go on past the haunts that press now.
  const isRiskyBeyond =
    !isWet && !isRisky && isPerilous(situation, yaw, Math.max(lengthM, STUCK.confinedRadiusM) + 2 * NOSE_M);
  const shoves = endsAtHull(lane);
  const riskS =
    (isRisky ? PENALTY_S.peril : isRiskyBeyond ? PENALTY_S.perilBeyond : 0) +
    (shoves ? PENALTY_S.hull : 0) +
    PENALTY_S.crowding * crowding(situation, along) +
    (obstacle === 'drop' || obstacle === 'water' ? PENALTY_S.brink : 0) +
    PENALTY_S.scraping * (scraping + (digs ? 0 : toil)) +
    (isWet ? 0 : PENALTY_S.uphill * climb * (climb > STEEPEST_CLIMB ? 2 : 1)) +
    (digs ? PENALTY_S.diving * Math.max(0, dot(up, along) - EASY_DIVE) : 0) +
    (digs && isOnDeck ? PENALTY_S.drillingOnDeck : 0) +
    PENALTY_S.whim * random(mind.random);
  const isSmooth = !obstacle && scraping + toil === 0 && up.y > EASY_TILT;
  return { yaw, digs, isPerilous: isRisky, shoves, lengthM, isSmooth, riskS };
}

function costS(situation: Situation, { room, failed }: Plight, way: Way, gear: Gear): number {
  const { yaw, digs, lengthM } = way;
  const { gait } = figuresOf(situation.self.loadout);
  const along = direction(yaw);
  const error = wrapAngle(yaw - situation.heading + (gear === 'reverse' ? Math.PI : 0));
  const turn = Math.abs(error);
  const blockedTurn = digs ? 0 : Math.max(0, turn - (error > 0 ? room.rising : room.falling));
  // The drill may open a way that the tracks failed on, but not the other way about.
  const likeFailures = failed.reduce(
    (sum, other) => sum + (digs && !other.digs ? 0 : Math.max(0, 2 * cos(other.yaw - yaw) - 1)),
    0,
  );
  return (
    turn / (gait.turnRate * (digs ? DRILL.pivotFactor : 1)) +
    runUpS(situation, along, turn) +
    (digs ? boringS(situation, along, lengthM) : lengthM / gait.reverseSpeedMps) +
    way.riskS +
    PENALTY_S.blockedTurn * blockedTurn +
    (gear === 'reverse' ? PENALTY_S.reversing[way.isSmooth ? 'smooth' : 'rough'] : 0) +
    PENALTY_S.failedBefore * likeFailures
  );
}

/** The quickest way out of the water, or else away from where the tank has been confined. */
export function chooseEscape(situation: Situation, failed: readonly Escape[], mustDig: boolean): Escape {
  const { world, self, heading, mind, tick } = situation;
  const { haunts, confinedTicks } = mind.progress;
  const isOnDeck = isDeckUnder(world, self.position);
  const plight: Plight = {
    isWet: isSubmerged(situation),
    isOnDeck,
    room: { rising: roomToTurn(situation, 1), falling: roomToTurn(situation, -1) },
    mustDig,
    haunts: haunts.filter((haunt) => tick - haunt.tick >= PRESSING_SHARE * confinedTicks),
    failed,
  };
  let best: Escape = { yaw: heading, gear: 'forward', digs: true };
  let bestS = Infinity;
  const headings = isOnDeck ? HEADINGS.deck : HEADINGS.ground;
  for (let i = 0; i < headings; i++) {
    const way = surveyWay(situation, plight, heading + (i * TURN) / headings);
    for (const gear of way.digs ? (['forward'] as const) : (['forward', 'reverse'] as const)) {
      const wayS = costS(situation, plight, way, gear);
      if (wayS >= bestS) continue;
      best = { yaw: way.yaw, gear, digs: way.digs, isPerilous: way.isPerilous, shoves: way.shoves };
      bestS = wayS;
    }
  }
  return best;
}
