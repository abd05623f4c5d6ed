import { COUNTER_MINING } from '../../content/bots/sapping.ts';
import { DRILL } from '../../content/earthworks.ts';
import { DEGREE, tan, wrapAngle } from '../../core/angle.ts';
import { clamp } from '../../core/scalar.ts';
import { addScaled, direction, flatDistance, pitchOf, subtract, type Vec3 } from '../../core/vec3.ts';
import { bearingTo, driveAt, steerTo } from '../driving/steering.ts';
import type { Situation } from '../situation.ts';
import type { Orders } from '../states/state.ts';
import { isSafeToBore } from './bore.ts';

const PIVOTING_ERROR = 25 * DEGREE;
const FEELER_M = 8;

/** How far off a drill has to start, to come down to a point. */
export function runDownM({ self }: Situation, point: Vec3): number {
  return (self.position.y - point.y) / tan(DRILL.maxPitch) + COUNTER_MINING.runInM;
}

export function backAway(situation: Situation, from: Vec3): Orders {
  const away = direction(bearingTo(situation, from) + Math.PI);
  return driveAt(situation, addScaled(situation.self.position, away, 2 * FEELER_M), 'reverse');
}

/** Takes a run at a point and drills straight in on whoever is there. null if water or a hole is in the way. */
export function drillAt(situation: Situation, point: Vec3): Orders | null {
  const { world, self, heading, crew } = situation;
  const isUnderWay = crew.depthM > 0 || self.digging;
  if (!isUnderWay && flatDistance(self.position, point) < runDownM(situation, point)) return backAway(situation, point);
  const yaw = bearingTo(situation, point);
  const steer = steerTo(situation, yaw);
  if (Math.abs(wrapAngle(yaw - heading)) > PIVOTING_ERROR) return { throttle: 0, steer, dig: isUnderWay };
  const along = direction(yaw);
  const isBreakingIn = flatDistance(self.position, point) < 2 * FEELER_M;
  if (!isBreakingIn && !isSafeToBore(world, addScaled(self.position, along, FEELER_M), along)) return null;
  // Steeper than the straight line, so as to come in level.
  const pitch = COUNTER_MINING.steepening * pitchOf(subtract(point, self.position));
  return { throttle: 1, steer, dig: true, digPitch: clamp(pitch, -DRILL.maxPitch, DRILL.maxPitch) };
}
