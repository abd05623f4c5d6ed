import { TOOLS } from '../../content/tools.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { clamp, smoothstep } from '../../core/scalar.ts';
import { dot, flatDistance, length, subtract, type Vec3, yawOf } from '../../core/vec3.ts';
import type { Intent } from '../../protocol/command.ts';
import { figuresOf } from '../../rules/figures.ts';
import type { Situation } from '../situation.ts';
import { type Lane, NOSE_M, surveyLane } from './lane.ts';

export type Drive = Pick<Intent, 'throttle' | 'steer'>;
export type Gear = 'forward' | 'reverse';

const SWERVES = [10, 22, 36, 52, 70, 90].flatMap((degrees) => [degrees * DEGREE, -degrees * DEGREE]);
const FULL_LOCK_ERROR = 28 * DEGREE;
/** The throttle closes between these errors of heading, and beyond them the tank pivots. */
const EASING_ERROR = 12 * DEGREE;
const PIVOTING_ERROR = 70 * DEGREE;
/** The ground falls away toward a brink or a shore, and there a tank takes this many times as far to stop. */
const SLIDING = 1.8;

/** Well under the brakes' best, which they don't give downhill or over bumps. */
function brakingMps2({ self }: Situation): number {
  return 0.45 * figuresOf(self.loadout).gait.brakingMps2;
}

/** How far ahead a driver looks. */
export function lookaheadM({ self }: Situation): number {
  return 6 + 0.5 * length(self.velocity);
}

export function stoppingM(situation: Situation): number {
  const { velocity } = situation.self;
  return dot(velocity, velocity) / (2 * brakingMps2(situation));
}

export function slidingM(situation: Situation): number {
  return SLIDING * stoppingM(situation);
}

export function bearingTo({ self }: Situation, point: Vec3): number {
  return yawOf(subtract(point, self.position));
}

/** The steering that brings the hull round to `yaw`. */
export function steerTo({ heading }: Situation, yaw: number): number {
  return clamp(wrapAngle(yaw - heading) / FULL_LOCK_ERROR, -1, 1);
}

/** Drives at a nearby point, swerving round whatever is in the way and braking for what can't be avoided. */
export function driveAt(situation: Situation, point: Vec3, gear: Gear = 'forward'): Drive {
  const { self, heading, mind, others } = situation;
  const gearYaw = gear === 'reverse' ? Math.PI : 0;
  const travelYaw = heading + gearYaw;
  const sightM = Math.round(lookaheadM(situation)) + 1;
  const reachM = Math.round(clamp(flatDistance(self.position, point) + NOSE_M, 2 * NOSE_M, sightM));
  const direct = surveyLane(situation, bearingTo(situation, point), reachM);
  const lane = bestLane(situation, direct, travelYaw, reachM);
  if (lane.obstacle) mind.blockerId = others.find((tank) => tank === direct.obstacle)?.id ?? null;

  const error = Math.abs(wrapAngle(lane.yaw - travelYaw));
  const throttle = Math.min(
    1 - smoothstep(EASING_ERROR, PIVOTING_ERROR, error),
    safeThrottle(situation, travelYaw, gear),
  );
  return { throttle: gear === 'reverse' ? -throttle : throttle, steer: steerTo(situation, lane.yaw + gearYaw) };
}

/** The throttle at which the tank could still stop for whatever lies straight on. */
function safeThrottle(situation: Situation, travelYaw: number, gear: Gear): number {
  const { boosting, loadout } = situation.self;
  const { gait } = figuresOf(loadout);
  const ahead = surveyLane(situation, travelYaw, Math.ceil(2 * NOSE_M + stoppingM(situation)));
  const topMps =
    (gear === 'forward' ? gait.roadSpeedMps : gait.reverseSpeedMps) * (boosting ? TOOLS.boost.speedFactor : 1);
  const safeMps = ahead.obstacle ? Math.sqrt(2 * brakingMps2(situation) * Math.max(0, ahead.clearM - NOSE_M)) : topMps;
  return Math.min(safeMps / topMps, 1 - 0.5 * ahead.scraping);
}

function bestLane(situation: Situation, direct: Lane, travelYaw: number, reachM: number): Lane {
  if (!direct.obstacle && direct.scraping === 0) return direct;
  // In radians of swerve. Counting the turn from the present heading keeps a tank from dithering between two sides.
  const turningCost = (yaw: number): number => Math.abs(yaw - direct.yaw) + 0.4 * Math.abs(wrapAngle(yaw - travelYaw));
  const costOf = (lane: Lane): number =>
    turningCost(lane.yaw) + 3 * lane.scraping + (lane.obstacle ? 1 + 3 * (1 - lane.clearM / reachM) : 0);
  let best = direct;
  for (const swerve of SWERVES) {
    if (turningCost(direct.yaw + swerve) >= costOf(best)) continue;
    const lane = surveyLane(situation, direct.yaw + swerve, reachM);
    if (costOf(lane) < costOf(best)) best = lane;
  }
  return best;
}
