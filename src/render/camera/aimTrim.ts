import { wrapAngle } from '../../core/angle.ts';
import { moveToward } from '../../core/scalar.ts';
import { pitchOf, subtract, type Vec3, yawOf } from '../../core/vec3.ts';
import type { Look } from './look.ts';

/** The share of the player's own turning in which the trim is paid back: too small to notice. */
const PAYBACK = 0.2;

/** A small turn added to the look, which keeps the crosshair on its mark when the camera moves by itself. */
export class AimTrim {
  private yaw = 0;
  private pitch = 0;
  private last: Look | null = null;

  hold(mark: Vec3, eyeBefore: Vec3, eyeNow: Vec3): void {
    const before = subtract(mark, eyeBefore);
    const now = subtract(mark, eyeNow);
    this.yaw += wrapAngle(yawOf(now) - yawOf(before));
    this.pitch += pitchOf(now) - pitchOf(before);
  }

  apply(look: Look): Look {
    const last = this.last ?? look;
    this.yaw = moveToward(this.yaw, 0, PAYBACK * Math.abs(wrapAngle(look.yaw - last.yaw)));
    this.pitch = moveToward(this.pitch, 0, PAYBACK * Math.abs(look.pitch - last.pitch));
    this.last = { ...look };
    return { yaw: look.yaw + this.yaw, pitch: look.pitch + this.pitch };
  }
}
