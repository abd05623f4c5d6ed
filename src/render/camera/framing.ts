import { DEGREE } from '../../core/angle.ts';
import { clamp } from '../../core/scalar.ts';
import { pitchOf, subtract, type Vec3 } from '../../core/vec3.ts';
import { ease } from './easing.ts';
import { verticalFieldOfView, widestFieldOfView } from './lens.ts';
import type { Look } from './look.ts';

/** Between the tank's middle and the picture's lower edge. */
const MARGIN = 7 * DEGREE;
const OPEN_S = 0.15;
const CLOSE_S = 0.5;

/** Pulled in by a bank or a wall, the camera looks over the tank. A wider lens shows it again, and leaves the aim alone. */
export class Framing {
  /** What it adds to the vertical field of view. */
  widening = 0;

  /** A player who looks up means to leave the tank behind, so that widens nothing. */
  update(eye: Vec3, look: Look, tankCentre: Vec3, aspect: number, dtS: number): void {
    const below = Math.min(look.pitch, 0) - pitchOf(subtract(tankCentre, eye));
    const usual = verticalFieldOfView(aspect);
    const wanted = clamp(2 * (below + MARGIN), usual, widestFieldOfView(aspect)) - usual;
    this.widening = ease(this.widening, wanted, dtS, wanted > this.widening ? OPEN_S : CLOSE_S);
  }
}
