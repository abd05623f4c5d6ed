import type { Vec3 } from '../../core/vec3.ts';
import type { Point } from '../../input/controlSample.ts';

export const SCREEN_CENTRE: Point = { x: 0.5, y: 0.5 };

/** One player's camera, as aiming and the HUD need it. Screen points run from 0 to 1, from the top left. */
export interface Lens {
  ray(at: Point): { origin: Vec3; direction: Vec3 };
  project(point: Vec3): Point & { inFront: boolean };
  sizePx(): Point;
  /** Under the overhead camera, the way that is up on the screen; null behind the tank. */
  overheadYaw(): number | null;
}
