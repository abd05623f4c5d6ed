import { ZOOM } from '../content/controls.ts';
import { clamp } from '../core/scalar.ts';

/** How much a player has asked for the picture to be magnified. */
export class Zoom {
  private asked = 1;

  /** Near 1 it is 1, so that a pinch can find its way back. */
  get factor(): number {
    return Math.abs(this.asked - 1) < ZOOM.snap ? 1 : this.asked;
  }

  scaleBy(ratio: number): void {
    this.asked = clamp(this.asked * ratio, ZOOM.least, ZOOM.most);
  }

  toggle(): void {
    this.asked = this.factor === 1 ? ZOOM.byButton : 1;
  }

  reset(): void {
    this.asked = 1;
  }
}
