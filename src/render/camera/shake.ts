import { SHAKE } from '../../content/cameras.ts';

/** The picture slides, rolls and breathes, but its axis never turns: what is under the crosshair stays there. */
interface Jolt {
  readonly rightM: number;
  readonly upM: number;
  readonly backM: number;
  readonly roll: number;
  /** A factor on the field of view. */
  readonly widening: number;
}

export class Shake {
  /** A camera far from what it shows has to slide farther for it to be seen. */
  slideFactor = 1;
  private strength = 0;
  private timeS = 0;

  /** A `strength` of 1 is the most that there can be. */
  add(strength: number): void {
    this.strength = Math.min(1, Math.hypot(this.strength, strength));
  }

  advance(dtS: number): void {
    this.timeS += dtS;
    this.strength *= Math.exp(-dtS / SHAKE.decayS);
  }

  jolt(): Jolt {
    const { strength, timeS } = this;
    const slideM = strength * SHAKE.slideM * this.slideFactor;
    return {
      rightM: slideM * Math.sin(timeS * 53),
      upM: slideM * Math.sin(timeS * 71),
      backM: strength * SHAKE.kickM,
      roll: strength * SHAKE.roll * Math.sin(timeS * 43),
      widening: 1 + strength * SHAKE.zoom,
    };
  }
}
