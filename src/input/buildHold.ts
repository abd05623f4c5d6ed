import type { ControlSample } from './controlSample.ts';

/** Build acts when it is let go. This tells that from a hold that is called off: by Fire, a tap, a pause or death. */
export class BuildHold {
  isHeld = false;
  /** The last hold was called off, and no other has begun. */
  isCancelled = false;
  /** The press of Fire that calls off a build doesn't also shoot. */
  mutesFire = false;
  private awaitsRelease = false;
  private wasFiring = false;

  update({ build, fire, tap, interrupted }: ControlSample, isAlive: boolean): void {
    const byFire = this.isHeld && fire && !this.wasFiring;
    const cancels = !isAlive || (this.isHeld && (byFire || tap !== null || interrupted));
    this.awaitsRelease = build && (cancels || this.awaitsRelease);
    this.isHeld = build && !this.awaitsRelease;
    this.isCancelled = !this.isHeld && (cancels || this.isCancelled);
    this.mutesFire = fire && (byFire || this.mutesFire);
    this.wasFiring = fire;
  }
}
