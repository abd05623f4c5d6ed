import { WHEEL } from '../content/controls.ts';

/** Makes one step of each notch of a wheel, and one of a trackpad's hundred small events. */
export class WheelGesture {
  private lastEventMs = -Infinity;
  private travelPx = 0;
  private stepped = false;
  /** The size of every event of this gesture, for as long as they are all alike, as only notches are. */
  private notchPx: number | null = null;

  /** Returns -1, 0 or 1. */
  roll(deltaPx: number, timeMs: number): number {
    const turnsBack = deltaPx * this.travelPx < 0 && Math.abs(deltaPx) >= WHEEL.minTravelPx;
    if (timeMs - this.lastEventMs > WHEEL.gestureGapMs || turnsBack || deltaPx === this.notchPx) {
      this.travelPx = 0;
      this.stepped = false;
      this.notchPx = Math.abs(deltaPx) >= WHEEL.leastNotchPx ? deltaPx : null;
    } else this.notchPx = null;
    this.lastEventMs = timeMs;
    this.travelPx += deltaPx;
    if (this.stepped || Math.abs(this.travelPx) < WHEEL.minTravelPx) return 0;
    this.stepped = true;
    return Math.sign(this.travelPx);
  }
}
