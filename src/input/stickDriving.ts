import { STICK_DRIVING, TOUCH } from '../content/controls.ts';
import { wrapAngle } from '../core/angle.ts';
import { clamp, smoothstep } from '../core/scalar.ts';
import type { Point } from './controlSample.ts';

/** The stick points where to go on the screen, whichever way the hull stands. Pulled back, it reverses. */
export function driveByStick(push: Point, lookYaw: number, heading: number): { throttle: number; steer: number } {
  const effort = clamp((Math.hypot(push.x, push.y) - TOUCH.stickDeadZone) / (1 - TOUCH.stickDeadZone), 0, 1);
  if (effort === 0) return { throttle: 0, steer: 0 };
  const { fullSteerAt, pivotBeyond, reverseBeyond } = STICK_DRIVING;
  const stickYaw = Math.atan2(-push.x, -push.y);
  const noseError = wrapAngle(lookYaw + stickYaw - heading);
  const reversing = Math.abs(stickYaw) > reverseBeyond && Math.abs(noseError) > reverseBeyond;
  const error = reversing ? wrapAngle(noseError + Math.PI) : noseError;
  return {
    throttle: (reversing ? -effort : effort) * (1 - smoothstep(fullSteerAt, pivotBeyond, Math.abs(error))),
    steer: clamp(error / fullSteerAt, -1, 1),
  };
}
