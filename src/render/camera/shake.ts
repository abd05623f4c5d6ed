import { DEGREE } from '../../core/angle.ts';

const DECAY_S = 0.17;
const MAX_SHIFT_M = 0.07;
const MAX_ROLL = 0.9 * DEGREE;
const MAX_ZOOM = 0.03;

/** The picture slides, rolls and breathes, but its axis never turns: what is under the crosshair stays there. */
export interface Jolt {
  readonly rightM: number;
  readonly upM: number;
  readonly roll: number;
  /** A factor on the field of view. */
  readonly widening: number;
}

export class Shake {
  private strength = 0;
  private timeS = 0;

  /** A `strength` of 1 is the most that there can be. */
  add(strength: number): void {
    this.strength = Math.min(1, Math.hypot(this.strength, strength));
  }

  advance(dtS: number): void {
    this.timeS += dtS;
    this.strength *= Math.exp(-dtS / DECAY_S);
  }

  jolt(): Jolt {
    const { strength, timeS } = this;
    return {
      rightM: strength * MAX_SHIFT_M * Math.sin(timeS * 53),
      upM: strength * MAX_SHIFT_M * Math.sin(timeS * 71),
      roll: strength * MAX_ROLL * Math.sin(timeS * 43),
      widening: 1 + strength * MAX_ZOOM,
    };
  }
}
