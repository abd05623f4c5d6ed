import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { THINK_INTERVAL_TICKS } from '../../content/bots.ts';
import { DRILL } from '../../content/earthworks.ts';
import { STUCK } from '../../content/navigation.ts';
import { cos, DEGREE, wrapAngle } from '../../core/angle.ts';
import { type Pose, rotate } from '../../core/pose.ts';
import { direction, distance, dot, flatDistance, length, subtract, UP, type Vec3 } from '../../core/vec3.ts';
import { useTool } from '../devices.ts';
import { isConfined } from '../driving/confinement.ts';
import { chooseEscape, type Escape, isRearing, SHORTEST_LANE_M } from '../driving/escape.ts';
import { isSafeToHop } from '../driving/hop.ts';
import { endsAtHull, facesWall, NOSE_M, surveyLane } from '../driving/lane.ts';
import { isPerilous, isSubmerged } from '../driving/peril.ts';
import { isAirborne, noteSetback } from '../driving/progress.ts';
import { slidingM, steerTo } from '../driving/steering.ts';
import { roomToTurn } from '../driving/turning.ts';
import type { Situation } from '../situation.ts';
import type { BotState, Orders } from './state.ts';

interface Plan {
  escape: Escape;
  /** Where and when this attempt began. */
  from: Vec3;
  sinceTick: number;
  /** How far it had got, and when, as it last made headway. */
  gainM: number;
  gainTick: number;
  failed: Escape[];
  /** A tank turns faster with its drill off, for as long as it has the room. */
  hasRoomToTurn: boolean;
  /** A way that was chosen before the tank was thrown has not failed, but may no longer be the best. */
  hasTumbled: boolean;
  /** Where the tank got stuck again, if this is a relapse. */
  readonly relapseAt: Vec3 | null;
}

const REMEMBERED_FAILURES = 3;
/** Beyond this error of heading a tank turns on the spot. Its drill clears the way for a wider arc. */
const PIVOTING_ERROR = { driving: 50 * DEGREE, drilling: 70 * DEGREE };
const LINED_UP = 15 * DEGREE;
const AS_JUDGED_M = 1.5;
const ON_ITS_SIDE = cos(57 * DEGREE);
/** From one decision to the next. */
const TUMBLING_M = 0.05;
const STEADY = cos(38 * DEGREE);
const LEVEL = cos(20 * DEGREE);
/** Backing up a steep bank more slowly than this, a tank will not reach the top. */
const BACKING_MPS = 1.8;

function isIdle({ mind, tick }: Situation): boolean {
  return tick - mind.progress.active.tick > STUCK.idleTicks;
}

function isFree(situation: Situation, { from, relapseAt, escape: { digs } }: Plan): boolean {
  const { mind, self } = situation;
  return (
    mind.progress.confinedTicks < STUCK.confinedTicks &&
    flatDistance(self.position, from) >= NOSE_M &&
    (!relapseAt || flatDistance(self.position, relapseAt) >= STUCK.relapseRunM) &&
    !isSubmerged(situation) &&
    rotate(self.rotation, UP).y > STEADY &&
    !isAirborne(self) &&
    !(digs && facesWall(situation))
  );
}

/** How far the hull has yet to turn for an escape. */
function errorOf({ heading }: Situation, { yaw, gear }: Escape): number {
  return wrapAngle(yaw - heading - (gear === 'reverse' ? Math.PI : 0));
}

function gainOf(situation: Situation, way: Escape, from: Vec3): number {
  const aheadM = dot(subtract(situation.self.position, from), direction(way.yaw));
  return aheadM - STUCK.gainPerRadianM * Math.abs(errorOf(situation, way));
}

function isLevel({ rotation }: Pose): boolean {
  return rotate(rotation, UP).y > LEVEL;
}

/** A tank that is wedged on its side is not: only its drill will free it. */
function isTumbling({ self, mind: { progress } }: Situation): boolean {
  const isLoose =
    distance(self.position, progress.anchor) > TUMBLING_M && progress.confinedTicks < STUCK.desperateTicks;
  return isLoose && (isAirborne(self) || rotate(self.rotation, UP).y < ON_ITS_SIDE);
}

function attempt(situation: Situation, failed: Escape[], mustDig: boolean): Omit<Plan, 'relapseAt'> {
  const { mind, self, tick } = situation;
  const way = chooseEscape(situation, failed, mustDig);
  mind.progress.stalledTicks = 0;
  const gainM = gainOf(situation, way, self.position);
  return {
    escape: way,
    from: self.position,
    sinceTick: tick,
    gainM,
    gainTick: tick,
    failed,
    hasRoomToTurn: isLevel(self) && roomToTurn(situation, 1) === Math.PI,
    hasTumbled: false,
  };
}

function giveUp(situation: Situation, plan: Plan): void {
  const failed = [...plan.failed, plan.escape].slice(-REMEMBERED_FAILURES);
  Object.assign(plan, attempt(situation, failed, !plan.escape.digs));
}

/** The way has not failed, but things have changed since it was chosen. */
function chooseAgain(situation: Situation, plan: Plan): void {
  Object.assign(plan, attempt(situation, plan.failed, false));
}

function rideOutTumble(situation: Situation, plan: Plan): void {
  if (isTumbling(situation)) plan.hasTumbled = true;
  else if (plan.hasTumbled) chooseAgain(situation, plan);
  if (plan.hasTumbled) plan.gainTick = situation.tick;
}

/** Going forward it starts the drill. Backing, it has only its speed. */
function meetBank(situation: Situation, plan: Plan): void {
  const { velocity, position } = situation.self;
  if (plan.escape.gear === 'forward') plan.escape = { ...plan.escape, digs: true };
  else if (length(velocity) < BACKING_MPS && distance(position, plan.from) > AS_JUDGED_M) giveUp(situation, plan);
}

function demandHeadway(situation: Situation, plan: Plan): void {
  const { mind, tick } = situation;
  const asked = plan.escape.digs ? STUCK.drillingGain : STUCK.drivingGain;
  const gainM = gainOf(situation, plan.escape, plan.from);
  if (gainM >= plan.gainM + asked.metres) {
    plan.gainM = gainM;
    plan.gainTick = tick;
  } else if (tick - plan.gainTick > asked.ticks || mind.progress.stalledTicks >= asked.stalledTicks) {
    giveUp(situation, plan);
  }
}

/** The way was judged safe from where the attempt began, but the tank may have slid or be pointing elsewhere. */
function isRash(situation: Situation, { escape: way, from }: Plan): boolean {
  const { self, heading } = situation;
  const isLinedUp = Math.abs(errorOf(situation, way)) < LINED_UP;
  if (isLinedUp && distance(self.position, from) < AS_JUDGED_M) return false;
  const travelYaw = way.gear === 'reverse' ? heading + Math.PI : heading;
  const reachM = NOSE_M + slidingM(situation);
  return isPerilous(situation, travelYaw, reachM, isLinedUp ? STUCK.daredDepthM : 0);
}

/** A tank that the ground won't let go of can hop, in the open and with somewhere to land. */
function hop(situation: Situation, { escape: way }: Plan): Orders {
  const { mind, self, crew } = situation;
  const isHeld = (mind.progress.stalledTicks >= STUCK.hoppingTicks && isLevel(self)) || crew.drowning;
  const isSet = way.gear === 'forward' && Math.abs(errorOf(situation, way)) < LINED_UP && crew.depthM === 0;
  return isHeld && isSet && isSafeToHop(situation) ? useTool(situation, 'jets') : {};
}

/** A hull has come into a way that was open. It looks no farther than the choice did, or it would choose for ever. */
function isCutOff(situation: Situation, { escape: way, hasTumbled }: Plan): boolean {
  return !way.shoves && !hasTumbled && endsAtHull(surveyLane(situation, way.yaw, SHORTEST_LANE_M));
}

function drive(situation: Situation, plan: Plan, isHalting: boolean): Orders {
  const { gear, digs } = plan.escape;
  const error = errorOf(situation, plan.escape);
  const isPivoting = Math.abs(error) > (digs ? PIVOTING_ERROR.drilling : PIVOTING_ERROR.driving);
  const throttle = isPivoting || isHalting ? 0 : gear === 'reverse' ? -1 : 1;
  const steer = steerTo(situation, situation.heading + error);
  // A drill that tumbles only deepens the hole.
  const dig = digs && !plan.hasTumbled && !(plan.hasRoomToTurn && Math.abs(error) > PIVOTING_ERROR.driving);
  return { throttle, steer, dig, digPitch: DRILL.maxPitch, ...hop(situation, plan) };
}

/** Takes the quickest way out, backward or forward; where there is no open one, it drills up and out. */
export const getUnstuck: BotState<Plan> = {
  weight(situation, plan) {
    const { mind, crew, tick } = situation;
    const { stalledTicks, drivenTick } = mind.progress;
    const isDriving = tick - drivenTick <= THINK_INTERVAL_TICKS;
    const isStuck = plan
      ? !isFree(situation, plan)
      : stalledTicks >= STUCK.stalledTicks || (isDriving && isConfined(situation)) || isIdle(situation);
    return isStuck || crew.drowning ? STATE_WEIGHTS.getUnstuck : 0;
  },

  begin(situation) {
    const { mind, self, heading, tick } = situation;
    const { progress } = mind;
    const stalledYaw = progress.throttle < 0 ? heading + Math.PI : heading;
    const failed: Escape[] =
      progress.stalledTicks >= STUCK.stalledTicks ? [{ yaw: stalledYaw, gear: 'forward', digs: self.digging }] : [];
    const isRelapse = tick - progress.escapingTick < STUCK.relapseTicks;
    if (failed.length > 0 || isRelapse) noteSetback(situation, mind.work?.shortcut.site ?? self.position);
    mind.work = null;
    return { ...attempt(situation, failed, false), relapseAt: isRelapse ? self.position : null };
  },

  act(situation, plan) {
    const { mind, tick } = situation;
    mind.progress.escapingTick = tick;
    const isWet = isSubmerged(situation);
    if (plan.escape.isPerilous && !isWet && !isIdle(situation)) {
      if (tick - plan.gainTick > STUCK.maroonedTicks) Object.assign(plan, attempt(situation, [], false));
      return {};
    }
    rideOutTumble(situation, plan);
    if (!plan.escape.digs && isRearing(situation, plan.escape.gear)) meetBank(situation, plan);
    demandHeadway(situation, plan);
    const isHalting = !isWet && isRash(situation, plan);
    const leadsToPeril = isHalting && Math.abs(errorOf(situation, plan.escape)) < LINED_UP;
    if (tick - plan.sinceTick >= STUCK.resolveTicks && (leadsToPeril || isCutOff(situation, plan)))
      chooseAgain(situation, plan);
    plan.hasRoomToTurn &&= mind.progress.stalledTicks === 0;
    return drive(situation, plan, isHalting);
  },
};
