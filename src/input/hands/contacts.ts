import { EDITOR_TOUCH } from '../../content/editorView.ts';
import { wrapAngle } from '../../core/angle.ts';
import { gapPx, type Point } from '../controlSample.ts';
import type { Hands, Nib } from './hands.ts';

/** What is needed of a finger's PointerEvent. */
export interface Contact extends Nib {
  readonly id: number;
  readonly sizePx: number;
  readonly timeMs: number;
}

interface LoneFinger {
  readonly first: Contact;
  readonly timer: ReturnType<typeof setTimeout>;
  travelPx: number;
  isSculpting: boolean;
}

function middleOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

/** Sorts out the touches: one finger sculpts, two move the camera, three turn it, and a palm does nothing. */
export class Contacts {
  /** Palms are left out. */
  private readonly fingers = new Map<number, Contact>();
  /** null from the second finger until all have lifted. */
  private lone: LoneFinger | null = null;
  private penSeenMs = -Infinity;
  private isPenDown = false;

  constructor(private readonly hands: Hands) {}

  /** Whatever touches the glass when the pen comes down is the hand that holds it. */
  notePen(isDown: boolean, timeMs: number): void {
    this.penSeenMs = timeMs;
    if (isDown && !this.isPenDown) this.forgetAll();
    this.isPenDown = isDown;
  }

  down(contact: Contact): void {
    if (this.isPenDown || contact.sizePx > EDITOR_TOUCH.palmPx) return;
    this.fingers.set(contact.id, contact);
    if (this.fingers.size > 1) {
      this.endLone(this.isStray(contact.timeMs));
      this.hands.grab(middleOf([...this.fingers.values()]));
    } else if (contact.timeMs - this.penSeenMs > EDITOR_TOUCH.penNearMs) {
      const timer = setTimeout(() => this.startSculpting(), EDITOR_TOUCH.restMs);
      this.lone = { first: contact, timer, travelPx: 0, isSculpting: false };
      this.hands.hover(contact);
    }
  }

  move(contact: Contact): void {
    const last = this.fingers.get(contact.id);
    if (!last) return;
    // A palm lands on its edge, and spreads.
    if (contact.sizePx > EDITOR_TOUCH.palmPx) {
      this.cancel(contact.id);
      return;
    }
    const before = [...this.fingers.values()];
    this.fingers.set(contact.id, contact);
    if (this.lone) this.moveLone(this.lone, contact, gapPx(last, contact));
    else if (before.length > 1) this.moveCamera(before, [...this.fingers.values()]);
  }

  up(id: number): void {
    if (!this.fingers.delete(id)) return;
    this.startSculpting();
    this.endLone(false);
  }

  /** The system has taken the touch, as it does one that it finds to be a palm. */
  cancel(id: number): void {
    if (this.fingers.delete(id)) this.endLone(true);
  }

  forgetAll(): void {
    this.fingers.clear();
    this.endLone(true);
  }

  private isStray(nowMs: number): boolean {
    const { lengthPx, ageMs } = EDITOR_TOUCH.stray;
    return !this.lone || this.lone.travelPx < lengthPx || nowMs - this.lone.first.timeMs < ageMs;
  }

  private startSculpting(): void {
    if (!this.lone || this.lone.isSculpting) return;
    this.lone.isSculpting = true;
    this.hands.press(this.lone.first);
  }

  private moveLone(lone: LoneFinger, contact: Contact, stepPx: number): void {
    lone.travelPx += stepPx;
    if (gapPx(lone.first, contact) > EDITOR_TOUCH.slopPx) this.startSculpting();
    if (lone.isSculpting) this.hands.drag(contact);
  }

  private endLone(isTakenBack: boolean): void {
    const { lone } = this;
    this.lone = null;
    clearTimeout(lone?.timer);
    if (!lone?.isSculpting) return;
    if (isTakenBack) this.hands.cancel();
    else this.hands.release();
  }

  private moveCamera(before: readonly Point[], after: readonly Point[]): void {
    const [from, to] = [middleOf(before), middleOf(after)];
    if (after.length > 2) {
      this.hands.orbit(to.x - from.x, to.y - from.y);
      return;
    }
    const slant = ([a, b]: readonly Point[]): number => Math.atan2(b.y - a.y, b.x - a.x);
    this.hands.pan(from, to);
    this.hands.zoom(Math.max(1, gapPx(before[0], before[1])) / Math.max(1, gapPx(after[0], after[1])));
    this.hands.twist(wrapAngle(slant(after) - slant(before)));
  }
}
