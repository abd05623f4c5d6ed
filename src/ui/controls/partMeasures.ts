import { clamp } from '../../core/scalar.ts';
import type { Point } from '../../input/controlSample.ts';
import { TOUCH_PARTS, type TouchPart } from '../../input/touchLayout.ts';

/** Most parts are round, so their boxes may share this much of a side before they touch. */
const CORNER_SHARE = 0.3;

/** Where the styles have put the parts of the layout editor, in CSS pixels. */
export class PartMeasures {
  constructor(private readonly root: Element) {}

  /** The place that the part would have after a move by `shiftPx`. */
  placeOf(part: TouchPart, shiftPx: Point = { x: 0, y: 0 }): Point {
    const frame = this.box('.hud-frame');
    const { left, top, width, height } = this.partBox(part);
    const share = (offsetPx: number, roomPx: number): number => clamp(offsetPx / Math.max(1, roomPx), 0, 1);
    return {
      x: share(left + shiftPx.x - frame.left, frame.width - width),
      y: share(top + shiftPx.y - frame.top, frame.height - height),
    };
  }

  partBox(part: TouchPart): DOMRect {
    return this.box(`[data-part="${part}"]`);
  }

  /** Two parts of which one hides some of the other. */
  overlap(): TouchPart[] | undefined {
    const meet = (a: DOMRect, b: DOMRect): boolean =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > CORNER_SHARE * Math.min(a.width, b.width) &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > CORNER_SHARE * Math.min(a.height, b.height);
    return TOUCH_PARTS.flatMap((a, index) => TOUCH_PARTS.slice(index + 1).map((b) => [a, b])).find(([a, b]) =>
      meet(this.partBox(a), this.partBox(b)),
    );
  }

  private box(selector: string): DOMRect {
    return (this.root.querySelector(selector) as Element).getBoundingClientRect();
  }
}
