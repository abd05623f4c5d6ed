import { DRILL } from '../../content/earthworks.ts';
import { ticks } from '../../content/units.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { toWorld } from '../../core/pose.ts';
import { addScaled, direction, flatDistance, length, pitchOf, UP, vec3, yawOf } from '../../core/vec3.ts';
import { wouldFlood } from '../../nav/boring.ts';
import { traceGround } from '../../nav/footing.ts';
import { orderShot } from '../devices.ts';
import type { Work } from '../driving/driver.ts';
import { facesWall, isInNarrows, NOSE_M } from '../driving/lane.ts';
import { isPerilous } from '../driving/peril.ts';
import { bearingTo, steerTo, stoppingM } from '../driving/steering.ts';
import type { Situation } from '../situation.ts';
import { beyondM, courseOf, enterPhase, type Step } from './course.ts';

const LINED_UP = 12 * DEGREE;
const PIVOTING_ERROR = 35 * DEGREE;
const STOPPED_MPS = 2;
const BORER_TICKS = ticks(1.2);
const GUN_HEIGHT_M = 2.2;
/** From this near the exit the tank keeps its course, and no longer steers at the point. */
const LAST_M = 6;
const OVERRUN_M = 12;
const FEELER_M = 7;

function bore(situation: Situation, { shortcut }: Work): Step {
  const { world, self, crew, heading } = situation;
  const { mouth, exit } = shortcut;
  const leftM = -beyondM(situation, shortcut, exit);
  const along = direction(heading);
  const isOut = crew.depthM === 0 && beyondM(situation, shortcut, mouth) > NOSE_M;
  if (isOut && !traceGround(world, self.position, along, Math.max(0, leftM) + FEELER_M).obstacle) return 'done';
  // An exit may be underground on purpose, or the bore may have run low.
  const isAtExit = leftM < 1 && (!facesWall(situation) || (crew.depthM > 0 && self.position.y > exit.y - 1.5));
  if (isAtExit || leftM < -OVERRUN_M) return 'done';
  if (wouldFlood(world, addScaled(self.position, along, FEELER_M), along) && crew.depthM > 0) return 'failed';
  if (isOut && isPerilous(situation, heading, NOSE_M + stoppingM(situation))) return 'failed';
  const yaw = leftM > LAST_M ? bearingTo(situation, exit) : yawOf(courseOf(shortcut));
  const nose = toWorld(self, vec3(0, 0, NOSE_M));
  const slope = pitchOf(vec3(0, exit.y - nose.y, Math.max(LAST_M / 2, flatDistance(nose, exit))));
  const throttle = Math.abs(wrapAngle(yaw - heading)) > PIVOTING_ERROR ? 0 : 1;
  return { throttle, steer: steerTo(situation, yaw), dig: true, digPitch: leftM > 0 ? slope : DRILL.maxPitch };
}

/** The drill cuts room to turn in. */
function isCramped(situation: Situation): boolean {
  return situation.self.digging || situation.mind.progress.stalledTicks > 0 || isInNarrows(situation);
}

/** Faces the exit, sends a borer ahead if there is one, and drills straight through. */
export function driveTunnel(situation: Situation, work: Work): Step {
  const { self, heading, tick } = situation;
  const { exit, shot, timeS } = work.shortcut;
  if (work.phase === 'lineUp') {
    const yaw = bearingTo(situation, exit);
    const isRolling = shot === 'bore' && length(self.velocity) > STOPPED_MPS;
    if (Math.abs(wrapAngle(yaw - heading)) > LINED_UP || isRolling)
      return { throttle: 0, steer: steerTo(situation, yaw), dig: isCramped(situation) };
    if (shot === 'bore') orderShot(situation, 'bore', addScaled(exit, UP, GUN_HEIGHT_M));
    enterPhase(situation, work, 'wait', 2 * BORER_TICKS);
  }
  if (work.phase === 'wait') {
    if (shot === 'bore' && tick - work.sinceTick < BORER_TICKS) return {};
    enterPhase(situation, work, 'cross', ticks(2 * timeS + flatDistance(exit, self.position) / STOPPED_MPS));
  }
  return bore(situation, work);
}
