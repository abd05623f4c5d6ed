import { MINIMAP } from '../../content/instruments.ts';
import type { ReliefPicture } from './feed.ts';
import { type Pen, Plate } from './pen.ts';

/** The minimap's ground on a canvas, which follows the relief only every few ticks. */
export class ReliefPlate {
  private readonly plate = new Plate();
  private taken = { tick: -Infinity, x: -1, y: -1 };

  constructor(private readonly relief: ReliefPicture) {
    this.plate.take(relief);
  }

  patternAt(tick: number, pen: Pen): CanvasPattern {
    const { plate, relief, taken } = this;
    // The picture wraps round, so once it has moved, what was taken of it is partly of somewhere else.
    const hasMoved = relief.corner.x !== taken.x || relief.corner.y !== taken.y;
    if (hasMoved || tick >= taken.tick + MINIMAP.groundEveryTicks) {
      for (const { x, y, size } of relief.takeRepainted()) plate.take(relief, x, y, size);
      this.taken = { tick, ...relief.corner };
    }
    return plate.patternFor(pen);
  }
}
