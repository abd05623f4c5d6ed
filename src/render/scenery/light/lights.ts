import { CALM_FLASH } from '../../../content/lights.ts';
import type { Vec3 } from '../../../core/vec3.ts';

/** Linear. Close to a light of colour 1, a surface that faces it is about as bright as by day. */
export interface LightColour {
  readonly r: number;
  readonly g: number;
  readonly b: number;
}

interface Beam {
  /** Of length 1. */
  readonly direction: Vec3;
  /** In radians, to where the beam has faded out. */
  readonly halfAngle: number;
}

export interface Light {
  readonly position: Vec3;
  readonly colour: LightColour;
  /** The light has fallen to a third at about 0.4 of its reach, and ends there. */
  readonly reachM: number;
  readonly beam?: Beam;
  readonly strength: number;
}

interface Flash extends Light {
  readonly lifeS: number;
  ageS: number;
  strength: number;
}

/** Every light beside the sky's. */
export class Lights {
  isCalm = false;
  private flashes: Flash[] = [];
  private readonly steady: Light[] = [];

  /** A light that dies away by itself. */
  flash(position: Vec3, colour: LightColour, reachM: number, lifeS: number): void {
    const lastsS = this.isCalm ? Math.max(lifeS, CALM_FLASH.leastLifeS) : lifeS;
    this.flashes.push({ position, colour, reachM, lifeS: lastsS, ageS: 0, strength: this.strengthAt(0) });
  }

  /** A light that lasts until the next `advance`. Its arguments are kept, and must not be written to meanwhile. */
  shine(position: Vec3, colour: LightColour, reachM: number, beam?: Beam): void {
    this.steady.push({ position, colour, reachM, beam, strength: 1 });
  }

  advance(dtS: number): void {
    this.steady.length = 0;
    this.flashes = this.flashes.filter((flash) => flash.ageS < flash.lifeS);
    for (const flash of this.flashes) {
      // Aged after it is measured, so that a flash shorter than a frame is still seen.
      flash.strength = this.strengthAt(flash.ageS / flash.lifeS);
      flash.ageS += dtS;
    }
  }

  burning(): Light[] {
    return [...this.steady, ...this.flashes];
  }

  private strengthAt(shareOfLife: number): number {
    const left = 1 - shareOfLife;
    return this.isCalm ? CALM_FLASH.strength * 4 * shareOfLife * left : left * left;
  }
}
