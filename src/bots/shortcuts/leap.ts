import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { yawOf } from '../../core/vec3.ts';
import type { Work } from '../driving/driver.ts';
import { steerTo } from '../driving/steering.ts';
import type { Situation } from '../situation.ts';
import { beyondM, courseOf, enterPhase, type Step } from './course.ts';

/** Off square, one track would leave the brink first and roll the tank. */
const LINED_UP = 12 * DEGREE;
/** Fast enough not to tip onto the nose. */
const THROTTLE = 0.7;

/** Drives square off a low cliff. */
export function takeLeap(situation: Situation, work: Work): Step {
  const { shortcut } = work;
  if (beyondM(situation, shortcut, shortcut.exit) > 0) return 'done';
  const yaw = yawOf(courseOf(shortcut));
  if (work.phase !== 'cross' && Math.abs(wrapAngle(yaw - situation.heading)) < LINED_UP)
    enterPhase(situation, work, 'cross', work.untilTick - situation.tick);
  return { throttle: work.phase === 'cross' ? THROTTLE : 0, steer: steerTo(situation, yaw) };
}
