import { DEGREE } from '../../core/angle.ts';
import { clamp } from '../../core/scalar.ts';

export const NEAR_M = 0.12;
export const FAR_M = 1500;
/** The camera keeps this far from the ground: room for the near plane's corners at any shape of screen, and for shake. */
export const CLEARANCE_M = 0.4;

const USUAL_HEIGHT = 57 * DEGREE;
const NARROWEST_WIDTH = 56 * DEGREE;
const WIDEST_WIDTH = 120 * DEGREE;
const TALLEST_HEIGHT = 96 * DEGREE;

/** The angle from the screen's top to its bottom. A tall screen opens it to keep some width in view. */
export function verticalFieldOfView(aspect: number): number {
  const heightFor = (width: number): number => 2 * Math.atan(Math.tan(width / 2) / aspect);
  return Math.min(TALLEST_HEIGHT, clamp(USUAL_HEIGHT, heightFor(NARROWEST_WIDTH), heightFor(WIDEST_WIDTH)));
}
