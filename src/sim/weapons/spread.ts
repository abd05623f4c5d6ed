import { direction, scale, type Vec3 } from '../../core/vec3.ts';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** One of `count` points that fill a level disc of radius 1 evenly, from the middle out, as a sunflower's seeds do. */
export function discPoint(index: number, count: number, turn = 0): Vec3 {
  return scale(direction(turn + index * GOLDEN_ANGLE), Math.sqrt(index / (count - 1)));
}
