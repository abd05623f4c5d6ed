import { TOUCH } from '../content/controls.ts';
import { gapPx, type Point } from './controlSample.ts';
import type { Controls } from './controls.ts';
import { preferences } from './preferences.ts';
import { isStickOnRight, placeOf } from './touchLayout.ts';

export type TouchButton = 'fire' | 'dig' | 'build' | 'tool';

interface Thumb {
  role: TouchButton | 'stick' | 'look' | 'pinch';
  readonly start: Point;
  readonly startMs: number;
  last: Point;
  strayed: boolean;
}

export function stickRadiusPx(isUpright: boolean): number {
  return TOUCH.stickRadiusPx * (placeOf(preferences.value.touchLayout, isUpright, 'stick')?.size ?? 1);
}

/** Turns touches into controls. Points are in CSS pixels. */
export class Thumbs {
  private readonly thumbs = new Map<number, Thumb>();
  private isUpright = false;

  constructor(private readonly controls: Controls) {}

  /** `button` is the one under the thumb, if any; `screen` is the screen's size. */
  down(id: number, at: Point, button: TouchButton | null, screen: Point, timeMs = 0): void {
    const { controls } = this;
    this.isUpright = screen.y > screen.x;
    const partner = button ? undefined : this.pinchPartner(at, screen);
    if (partner?.role === 'stick') controls.stick = null;
    if (partner) Object.assign(partner, { role: 'pinch', strayed: true });
    const role = button ?? (partner ? 'pinch' : this.isInStickZone(at, screen) && !controls.stick ? 'stick' : 'look');
    this.thumbs.set(id, { role, start: at, startMs: timeMs, last: at, strayed: role === 'pinch' });
    if (role === 'stick') controls.stick = { centre: at, push: { x: 0, y: 0 } };
    else if (role === 'dig') controls.toggle('dig');
    else if (role === 'build' || role === 'tool' || (role === 'fire' && controls.firesWhileHeld))
      controls.hold(`touch ${id}`, role);
  }

  move(id: number, at: Point): void {
    const thumb = this.thumbs.get(id);
    if (!thumb) return;
    thumb.strayed ||= gapPx(at, thumb.start) > TOUCH.tapSlopPx;
    if (thumb.role === 'stick') this.pushStick(at);
    else if (thumb.role === 'pinch') this.pinch(thumb, at);
    else this.controls.drag((at.x - thumb.last.x) * TOUCH.turnPerPixel, (at.y - thumb.last.y) * TOUCH.turnPerPixel);
    thumb.last = at;
  }

  up(id: number, timeMs = 0): void {
    const thumb = this.thumbs.get(id);
    if (!thumb) return;
    // A thumb that has only rested on the stick means nothing by leaving it.
    const mayTap = thumb.role === 'look' || (thumb.role === 'stick' && timeMs - thumb.startMs < TOUCH.tapMs);
    if (thumb.role === 'fire' && !this.controls.firesWhileHeld) this.controls.press('fire');
    else if (mayTap && !thumb.strayed) this.controls.tapAt(thumb.start);
    this.lift(id);
  }

  /** The system has taken the touch away. */
  cancel(id: number): void {
    if (this.thumbs.get(id)?.role === 'build') this.controls.interrupt();
    this.lift(id);
  }

  private lift(id: number): void {
    const role = this.thumbs.get(id)?.role;
    if (role === 'stick') this.controls.stick = null;
    this.controls.release(`touch ${id}`);
    this.thumbs.delete(id);
    if (role === 'pinch') for (const thumb of this.thumbs.values()) if (thumb.role === 'pinch') thumb.role = 'look';
  }

  private isInStickZone(at: Point, screen: Point): boolean {
    const insetPx = isStickOnRight(preferences.value.touchLayout, this.isUpright) ? screen.x - at.x : at.x;
    return insetPx < screen.x * TOUCH.stickZone.width && at.y > screen.y * TOUCH.stickZone.top;
  }

  /** Two fingers of one hand land close together. The two thumbs, which drive and look, don't. */
  private pinchPartner(at: Point, screen: Point): Thumb | undefined {
    return [...this.thumbs.values()].find(({ role, strayed, last }) => {
      const isOneHand = !strayed && gapPx(last, at) < screen.x * TOUCH.pinchWithin;
      return role === 'look' ? isOneHand || !this.isInStickZone(at, screen) : role === 'stick' && isOneHand;
    });
  }

  private pinch(thumb: Thumb, at: Point): void {
    const other = [...this.thumbs.values()].find((each) => each !== thumb && each.role === 'pinch');
    const spanPx = (point: Point): number => Math.max(TOUCH.tapSlopPx, gapPx(point, (other ?? thumb).last));
    this.controls.zoom.scaleBy(spanPx(at) / spanPx(thumb.last));
  }

  /** The stick trails a thumb that leaves it, so that turning back takes no longer than one radius. */
  private pushStick(at: Point): void {
    const centre = this.controls.stick?.centre ?? at;
    const radiusPx = stickRadiusPx(this.isUpright);
    const reachPx = Math.max(radiusPx, gapPx(at, centre));
    const push = { x: (at.x - centre.x) / reachPx, y: (at.y - centre.y) / reachPx };
    this.controls.stick = { centre: { x: at.x - push.x * radiusPx, y: at.y - push.y * radiusPx }, push };
  }
}
