import type { Spot } from '../content/maps/dressing.ts';
import { clamp, length2d, lerp } from '../core/scalar.ts';
import { centreM, firstCentreFrom } from '../voxel/volumeRuns.ts';
import type { Grid } from './grid.ts';

const PIECES_PER_SPAN = 6;

/** The Catmull-Rom spline through four evenly spaced values, `share` of the way from the second to the third. */
export function spline(before: number, from: number, to: number, after: number, share: number): number {
  const cubic = 3 * (from - to) + after - before;
  const square = 2 * before - 5 * from + 4 * to - after;
  return from + 0.5 * share * (to - before + share * (square + share * cubic));
}

/** Closely spaced points along a smooth curve. Numbers after a point's x and z, such as a width, are smoothed too. */
export function curveThrough<Point extends readonly number[]>(points: readonly Point[]): number[][] {
  const at = (index: number): Point => points[clamp(index, 0, points.length - 1)];
  return Array.from({ length: (points.length - 1) * PIECES_PER_SPAN + 1 }, (_, step) => {
    const span = Math.floor(step / PIECES_PER_SPAN);
    const share = step / PIECES_PER_SPAN - span;
    return at(span).map((from, n) => spline(at(span - 1)[n], from, at(span + 1)[n], at(span + 2)[n], share));
  });
}

export function distanceBetween(a: Spot, b: Spot): number {
  return length2d(a[0] - b[0], a[1] - b[1]);
}

/** How far along a segment, 0 to 1, its nearest point to a place lies. */
export function shareAlongSegment(xM: number, zM: number, from: readonly number[], to: readonly number[]): number {
  const spanX = to[0] - from[0];
  const spanZ = to[1] - from[1];
  const reach = ((xM - from[0]) * spanX + (zM - from[1]) * spanZ) / (spanX * spanX + spanZ * spanZ || 1);
  return clamp(reach, 0, 1);
}

export function distanceToSegment(xM: number, zM: number, from: readonly number[], to: readonly number[]): number {
  const share = shareAlongSegment(xM, zM, from, to);
  return length2d(xM - lerp(from[0], to[0], share), zM - lerp(from[1], to[1], share));
}

/**
 * Each column's distance from the nearest of some curves, or `reachM` if that is less.
 * A point's third number is the curve's half width there, and distances are from its edge: negative inside it.
 * The grid's first row is the map's row `firstZ`.
 */
export function distancesFromCurves(
  width: number,
  height: number,
  curves: number[][][],
  reachM: number,
  firstZ = 0,
): Grid {
  const values = new Float32Array(width * height).fill(reachM);
  for (const curve of curves) {
    for (let piece = 1; piece < curve.length; piece++) {
      const from = curve[piece - 1];
      const to = curve[piece];
      const halfWidthM = from[2] ?? 0;
      const [startX, endX] = columnsAround(from[0], to[0], reachM + halfWidthM, width);
      const [startZ, endZ] = columnsAround(from[1], to[1], reachM + halfWidthM, firstZ + height, firstZ);
      for (let z = startZ; z < endZ; z++) {
        for (let x = startX, column = (z - firstZ) * width + x; x < endX; x++, column++) {
          const distanceM = distanceToSegment(centreM(x), centreM(z), from, to) - halfWidthM;
          if (distanceM < values[column]) values[column] = distanceM;
        }
      }
    }
  }
  return { width, height, values };
}

/** The first column within `marginM` of the stretch between two coordinates, and the one after the last. */
export function columnsAround(aM: number, bM: number, marginM: number, end: number, first = 0): [number, number] {
  return [
    Math.max(first, firstCentreFrom(Math.min(aM, bM) - marginM)),
    Math.min(end, firstCentreFrom(Math.max(aM, bM) + marginM)),
  ];
}
