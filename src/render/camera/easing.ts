import { lerp } from '../../core/scalar.ts';

/** The share of a gap that closes in `dtS`, the same at any frame rate. */
export function easedShare(dtS: number, timeConstantS: number): number {
  return 1 - Math.exp(-dtS / timeConstantS);
}

export function ease(value: number, target: number, dtS: number, timeConstantS: number): number {
  return lerp(value, target, easedShare(dtS, timeConstantS));
}

const PULL_IN_S = 0.12;
const HOLD_S = 0.45;
const EASE_OUT_S = 0.5;
/** Room of less than this share is not worth moving into. */
const SLACK = 0.02;

/**
 * How much of its full length an arm of the camera has, from 0 to 1. It gives way to obstacles quickly and returns
 * after a pause, so that a ragged wall can't pump it.
 */
export class Arm {
  private share: number | null = null;
  private freeS = 0;

  /** It eases toward `comfortable`, but never exceeds `limit`. */
  update(comfortable: number, limit: number, dtS: number): number {
    let share = this.share ?? comfortable;
    const isPressed = comfortable < 1 - SLACK && comfortable < share + SLACK;
    this.freeS = isPressed ? 0 : this.freeS + dtS;
    if (comfortable < share) share = ease(share, comfortable, dtS, PULL_IN_S);
    else if (this.freeS > HOLD_S) share = ease(share, comfortable, dtS, EASE_OUT_S);
    this.share = Math.min(share, limit);
    return this.share;
  }
}
