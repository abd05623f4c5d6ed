import { TOUCH } from '../content/controls.ts';
import type { Controls, Point } from './controls.ts';

export type TouchButton = 'fire' | 'dig' | 'build' | 'tool';

interface Thumb {
  readonly role: TouchButton | 'stick' | 'look';
  readonly start: Point;
  last: Point;
  strayed: boolean;
}

/** Turns touches into controls. Points are in CSS pixels. */
export class Thumbs {
  private readonly thumbs = new Map<number, Thumb>();

  constructor(private readonly controls: Controls) {}

  /** `button` is the one under the thumb, if any; `screen` is the screen's size. */
  down(id: number, at: Point, button: TouchButton | null, screen: Point): void {
    const { controls } = this;
    const inStickZone = at.x < screen.x * TOUCH.stickZone.right && at.y > screen.y * TOUCH.stickZone.top;
    const role = button ?? (inStickZone && !controls.stick ? 'stick' : 'look');
    this.thumbs.set(id, { role, start: at, last: at, strayed: false });
    if (role === 'stick') controls.stick = { centre: at, push: { x: 0, y: 0 } };
    else if (role === 'dig') controls.toggle('dig');
    else if (role === 'build' || role === 'tool' || (role === 'fire' && controls.firesWhileHeld))
      controls.hold(`touch ${id}`, role);
  }

  move(id: number, at: Point): void {
    const thumb = this.thumbs.get(id);
    if (!thumb) return;
    thumb.strayed ||= Math.hypot(at.x - thumb.start.x, at.y - thumb.start.y) > TOUCH.tapSlopPx;
    if (thumb.role === 'stick') this.pushStick(at);
    else this.controls.drag((at.x - thumb.last.x) * TOUCH.turnPerPixel, (at.y - thumb.last.y) * TOUCH.turnPerPixel);
    thumb.last = at;
  }

  up(id: number): void {
    const thumb = this.thumbs.get(id);
    if (thumb?.role === 'fire' && !this.controls.firesWhileHeld) this.controls.press('fire');
    else if ((thumb?.role === 'look' || thumb?.role === 'stick') && !thumb.strayed) this.controls.tapAt(thumb.start);
    this.lift(id);
  }

  /** The system has taken the touch away. */
  cancel(id: number): void {
    if (this.thumbs.get(id)?.role === 'build') this.controls.interrupt();
    this.lift(id);
  }

  private lift(id: number): void {
    if (this.thumbs.get(id)?.role === 'stick') this.controls.stick = null;
    this.controls.release(`touch ${id}`);
    this.thumbs.delete(id);
  }

  /** The stick trails a thumb that leaves it, so that turning back takes no longer than one radius. */
  private pushStick(at: Point): void {
    const centre = this.controls.stick?.centre ?? at;
    const reachPx = Math.max(TOUCH.stickRadiusPx, Math.hypot(at.x - centre.x, at.y - centre.y));
    const push = { x: (at.x - centre.x) / reachPx, y: (at.y - centre.y) / reachPx };
    this.controls.stick = {
      centre: { x: at.x - push.x * TOUCH.stickRadiusPx, y: at.y - push.y * TOUCH.stickRadiusPx },
      push,
    };
  }
}
