import type { Point } from '../controlSample.ts';

/** Where a mouse, pen or finger is, in CSS pixels. */
export interface Nib extends Point {
  /** From 0 to 1. Only a pen's is ever less than 1. */
  readonly pressure: number;
  /** Shift is held, or the pen is upside down: the tool does its opposite. */
  readonly isReversed: boolean;
}

/** What a map maker's hands ask for, whatever they hold. */
export interface Hands {
  /** null when the pointer has left the map's part of the screen. */
  hover(nib: Nib | null): void;
  press(nib: Nib): void;
  drag(nib: Nib): void;
  release(): void;
  /** Takes back all since `press`. */
  cancel(): void;
  /** A camera move begins: the ground here is what `pan`, `zoom` and `twist` hold on to. */
  grab(at: Point): void;
  orbit(rightPx: number, downPx: number): void;
  pan(from: Point, to: Point): void;
  /** Under 1 comes nearer. */
  zoom(factor: number): void;
  /** The map turns clockwise, in radians. */
  twist(angle: number): void;
}
