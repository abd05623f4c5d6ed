import { SAPPING } from '../../content/bots/sapping.ts';
import { STATE_WEIGHTS } from '../../content/bots/stateWeights.ts';
import { DRILL } from '../../content/earthworks.ts';
import { ticks } from '../../content/units.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { toWorld } from '../../core/pose.ts';
import { addScaled, direction, distance, flatDistance, length, type Vec3, vec3 } from '../../core/vec3.ts';
import { CLEAR_OF_CHARGE_M, chargeSlot, tap, useTool } from '../devices.ts';
import { facesWall, NOSE_M } from '../driving/lane.ts';
import { isPerilous } from '../driving/peril.ts';
import { bearingTo, steerTo } from '../driving/steering.ts';
import type { Quarry } from '../mind.ts';
import { chooseWayUp, isSafeToBore, pitchToGallery, sapTimeS } from '../sapping/bore.ts';
import { followQuarry, nextQuarry } from '../sapping/quarry.ts';
import type { Situation } from '../situation.ts';
import type { BotState, Orders } from './state.ts';

type Phase = 'lineUp' | 'drill' | 'lay' | 'backOff' | 'settle' | 'surface' | 'backOut' | 'over';

interface Plan {
  quarry: Quarry;
  phase: Phase;
  untilTick: number;
  /** Where the tank has drilled, oldest first: its way back. */
  readonly trail: Vec3[];
  wayUpYaw: number;
  /** When there was last a roof over the tank on its way up. */
  coveredTick: number;
}

const LONGEST_TICKS: Readonly<Record<Phase, number>> = {
  lineUp: ticks(4),
  drill: SAPPING.longestDrillTicks,
  lay: ticks(4),
  backOff: ticks(9),
  /** A roof that the blast has weakened creaks and falls within this time. */
  settle: ticks(1.3),
  surface: ticks(14),
  backOut: ticks(12),
  over: 0,
};
/** Setting out, and stopping to back down its own tunnel, would pass for getting nowhere for this long. */
const EXCUSED_TICKS: Readonly<Partial<Record<Phase, number>>> = {
  drill: ticks(1.2),
  lay: ticks(1),
  backOff: ticks(2.5),
};
/** The last of the climb is an open cutting. */
const CUTTING_TICKS = ticks(2);
const STALLED_TICKS = ticks(1.6);
const LINED_UP = 8 * DEGREE;
const PIVOTING_ERROR = 25 * DEGREE;
const STOPPED_MPS = 2;
const TRAIL_SPACING_M = 2;
const FEELER_M = 8;
/** In hull space: on the roof, just short of the face. */
const CHARGE_SEAT = vec3(0, DRILL.boreHeightM, 3.8);

function enter({ tick, mind }: Situation, plan: Plan, phase: Phase): Orders {
  plan.phase = phase;
  plan.untilTick = tick + LONGEST_TICKS[phase];
  mind.progress.stalledTicks = 0;
  mind.progress.excusedUntilTick = tick + (EXCUSED_TICKS[phase] ?? 0);
  return {};
}

/** Without a safe way up, the tank backs out the way that it came. */
function leave(situation: Situation, plan: Plan): Orders {
  const { world, self, heading, crew } = situation;
  const yaw = chooseWayUp(world, self.position, heading, crew.depthM > 0);
  plan.wayUpYaw = yaw ?? heading;
  return enter(situation, plan, yaw === null ? 'backOut' : 'surface');
}

function lineUp(situation: Situation, plan: Plan): Orders {
  const { world, self, heading } = situation;
  const { mark } = plan.quarry;
  const yaw = bearingTo(situation, mark);
  if (Math.abs(wrapAngle(yaw - heading)) > LINED_UP || length(self.velocity) > STOPPED_MPS) {
    // A thumper left at the mouth gives the quarry two tremors to choose from.
    return { throttle: 0, steer: steerTo(situation, yaw), ...useTool(situation, 'thumper') };
  }
  return enter(situation, plan, sapTimeS(world, self.position, mark) < Infinity ? 'drill' : 'over');
}

function drill(situation: Situation, plan: Plan): Orders {
  const { world, self, heading, skill } = situation;
  const isUnderground = situation.crew.depthM > 0;
  const quarry = followQuarry(situation, plan.quarry) ? plan.quarry : isUnderground && nextQuarry(situation);
  if (!quarry) return leave(situation, plan);
  plan.quarry = quarry;
  const { mark } = quarry;
  const along = direction(heading);
  const rangeM = flatDistance(self.position, mark);
  const isSafe = isSafeToBore(world, addScaled(self.position, along, FEELER_M), along);
  // Short of a hole, such as its last charge left, the blast may still reach.
  if (isUnderground && rangeM < (isSafe ? SAPPING.standOffM : SAPPING.reachM)) return enter(situation, plan, 'lay');
  if (!isSafe || rangeM < SAPPING.standOffM) return leave(situation, plan);
  const last = plan.trail.at(-1);
  if (!last || flatDistance(last, self.position) > TRAIL_SPACING_M) plan.trail.push(self.position);
  const digPitch = pitchToGallery(toWorld(self, vec3(0, 0, NOSE_M)), mark);
  return { throttle: skill.sapThrottle, steer: steerTo(situation, bearingTo(situation, mark)), dig: true, digPitch };
}

function lay(situation: Situation, plan: Plan): Orders {
  if (situation.crew.charge !== 'none') return enter(situation, plan, 'backOff');
  return tap(situation, chargeSlot(situation), toWorld(situation.self, CHARGE_SEAT));
}

function reverseAlongTrail(situation: Situation, plan: Plan): Orders {
  const { self } = situation;
  const { trail } = plan;
  while (trail.length > 1 && flatDistance(trail[trail.length - 1], self.position) < 2 * NOSE_M) trail.pop();
  const behind = trail.at(-1);
  return { throttle: -1, steer: behind ? steerTo(situation, bearingTo(situation, behind) + Math.PI) : 0 };
}

/** Clear of the charge it lies still and listens. The charge goes off when an enemy is over it: see devices.ts. */
function backOff(situation: Situation, plan: Plan): Orders {
  const { self, crew, devices } = situation;
  if (crew.charge === 'none') return enter(situation, plan, 'settle');
  const charge = devices.find(({ kind, by }) => kind === 'charge' && by === self.id);
  return charge && distance(charge.position, self.position) > CLEAR_OF_CHARGE_M
    ? {}
    : reverseAlongTrail(situation, plan);
}

function backOut(situation: Situation, plan: Plan): Orders {
  const { position } = situation.self;
  const isOut = flatDistance(position, plan.trail[0] ?? position) < TRAIL_SPACING_M;
  return isOut ? enter(situation, plan, 'over') : reverseAlongTrail(situation, plan);
}

function surface(situation: Situation, plan: Plan): Orders {
  const { heading, crew, tick } = situation;
  if (crew.depthM > 0) plan.coveredTick = tick;
  const isThrough = tick - plan.coveredTick > CUTTING_TICKS && !facesWall(situation);
  const isOut = crew.depthM === 0 && (isThrough || isPerilous(situation, heading, FEELER_M));
  if (isOut) return enter(situation, plan, 'over');
  const throttle = Math.abs(wrapAngle(plan.wayUpYaw - heading)) > PIVOTING_ERROR ? 0 : 1;
  return { throttle, steer: steerTo(situation, plan.wayUpYaw), dig: true, digPitch: DRILL.maxPitch };
}

const PHASES: Readonly<Record<Phase, (situation: Situation, plan: Plan) => Orders>> = {
  lineUp,
  drill,
  lay,
  backOff,
  settle: () => ({}),
  surface,
  backOut,
  over: () => ({}),
};

/** Tunnels under an enemy that stays put, sticks a charge to the roof, backs out of the blast and drills up. */
export const undermine: BotState<Plan> = {
  weight({ quarry, crew }, plan) {
    if (!plan) return quarry ? STATE_WEIGHTS.undermine : 0;
    if (plan.phase === 'over' || crew.drowning) return 0;
    return plan.phase === 'lineUp' ? STATE_WEIGHTS.undermine : STATE_WEIGHTS.undermineBegun;
  },

  begin({ quarry, heading, tick }) {
    if (!quarry) throw new Error('No quarry has been found');
    return {
      quarry,
      phase: 'lineUp',
      untilTick: tick + LONGEST_TICKS.lineUp,
      trail: [],
      wayUpYaw: heading,
      coveredTick: tick,
    };
  },

  act(situation, plan) {
    const { mind, personality, role, tick } = situation;
    const isEager = plan.phase === 'lineUp' || role === 'sapper';
    mind.nextSapTick =
      tick + (isEager ? SAPPING.retryTicks : Math.round(SAPPING.restTicks / personality.urges.undermine));
    if (tick < plan.untilTick && mind.progress.stalledTicks < STALLED_TICKS) return PHASES[plan.phase](situation, plan);
    const isLeaving = plan.phase === 'surface' || plan.phase === 'backOut';
    return isLeaving ? enter(situation, plan, 'over') : leave(situation, plan);
  },
};
