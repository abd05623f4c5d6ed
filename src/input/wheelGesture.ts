import { WHEEL } from '../content/controls.ts';

/** Makes one step of each wheel gesture, whether that is one notch or a trackpad's hundred small events. */
export class WheelGesture {
  private lastEventMs = -Infinity;
  private travelPx = 0;
  private stepped = false;

  /** Returns -1, 0 or 1. */
  roll(deltaPx: number, timeMs: number): number {
    if (timeMs - this.lastEventMs > WHEEL.gestureGapMs) {
      this.travelPx = 0;
      this.stepped = false;
    }
    this.lastEventMs = timeMs;
    this.travelPx += deltaPx;
    if (this.stepped || Math.abs(this.travelPx) < WHEEL.minTravelPx) return 0;
    this.stepped = true;
    return Math.sign(this.travelPx);
  }
}
