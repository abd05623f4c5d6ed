import { DEGREE } from '../../core/angle.ts';

export const NEAR_M = 0.12;
/** From a corner of the largest map to the peaks and clouds beyond the opposite one. */
export const FAR_M = 2600;
/** The camera keeps this far from the ground: room for the near plane's corners at any shape of screen, and for shake. */
export const CLEARANCE_M = 0.4;

const USUAL_HEIGHT = 57 * DEGREE;
const NARROWEST_WIDTH = 56 * DEGREE;
const WIDEST_WIDTH = 120 * DEGREE;
const TALLEST_HEIGHT = 96 * DEGREE;

function heightFor(width: number, aspect: number): number {
  return 2 * Math.atan(Math.tan(width / 2) / aspect);
}

/** The most that the vertical field of view opens to keep the tank in sight. */
export function widestFieldOfView(aspect: number): number {
  return Math.min(TALLEST_HEIGHT, heightFor(WIDEST_WIDTH, aspect));
}

/** The angle from the screen's top to its bottom. A tall screen opens it to keep some width in view. */
export function verticalFieldOfView(aspect: number): number {
  return Math.min(widestFieldOfView(aspect), Math.max(USUAL_HEIGHT, heightFor(NARROWEST_WIDTH, aspect)));
}
