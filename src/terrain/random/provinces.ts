import { MAP_SIDE } from '../../content/maps.ts';
import { smoothstep } from '../../core/scalar.ts';
import type { Band } from '../grid.ts';

/** Neighbours overlap by twice this many voxels, over which one's heights fade into the other's. */
const BORDER = 48;

/** A province's extent along one axis, in the map's voxels. The map's edge may cut it short of its own middle. */
interface Stretch {
  readonly first: number;
  readonly end: number;
  readonly middle: number;
}

/** A piece of a large map, as big as a standard one, that has a kind of land of its own. */
export interface Province {
  readonly x: Stretch;
  readonly z: Stretch;
}

/** The first lies in the middle of the map, and is all of a standard or smaller one. */
export function provincesOf(width: number, depth: number): Province[] {
  return stretchesOf(depth).flatMap((z) => stretchesOf(width).map((x) => ({ x, z })));
}

function stretchesOf(side: number): Stretch[] {
  const middles = [side / 2];
  for (let out = MAP_SIDE; out - MAP_SIDE / 2 + BORDER < side / 2; out += MAP_SIDE) {
    middles.push(side / 2 - out, side / 2 + out);
  }
  const reach = MAP_SIDE / 2 + BORDER;
  return middles.map((middle) => ({ first: Math.max(0, middle - reach), end: Math.min(side, middle + reach), middle }));
}

/**
 * Adds a province's share of the heights to some rows of a map that has `depth` in all. `own` is in the province's
 * coordinates. Everywhere, the shares of all provinces add up to 1.
 */
export function addProvince(map: Band, depth: number, { x, z }: Province, own: Band): void {
  const [alongX, alongZ] = [sharesAlong(x, map.width), sharesAlong(z, depth)];
  for (let row = 0; row < own.height; row++) {
    const start = (z.first + own.firstZ + row - map.firstZ) * map.width + x.first;
    for (let column = 0; column < own.width; column++) {
      map.values[start + column] += alongX[column] * alongZ[own.firstZ + row] * own.values[row * own.width + column];
    }
  }
}

function sharesAlong({ first, end }: Stretch, side: number): Float64Array {
  return Float64Array.from({ length: end - first }, (_, step) => {
    const place = first + step + 0.5;
    const fromLast = first > 0 ? smoothstep(first, first + 2 * BORDER, place) : 1;
    return end < side ? fromLast * smoothstep(end, end - 2 * BORDER, place) : fromLast;
  });
}
