import type { Spot } from '../content/maps/dressing.ts';
import { clamp, length2d, lerp, smoothstep } from '../core/scalar.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { columnsAround } from './curve.ts';
import type { Ground } from './grid.ts';

const SKIRT_M = 5;

/** A level disc, from whose rim the ground rises or falls by no more than `slope`. */
interface Terrace {
  readonly levelM: number;
  readonly flatM: number;
  readonly slope: number;
  /** The share of its height that ground keeps which is too high or too low for the terrace, `outM` from the rim. */
  spared?(heightM: number, wantedM: number, outM: number): number;
}

export function levelAround(ground: Ground, at: Spot, radiusM: number, levelM: number): void {
  reshapeAround(ground, at, radiusM, { levelM, flatM: radiusM, slope: 0 });
}

/** In full within `radiusM`, and fading out over a skirt. */
export function reshapeAround({ width, height, values }: Ground, at: Spot, radiusM: number, terrace: Terrace): void {
  const { levelM, flatM, slope, spared } = terrace;
  const [xM, zM] = at;
  const reachM = radiusM + SKIRT_M;
  const [startX, endX] = columnsAround(xM, xM, reachM, width);
  const [startZ, endZ] = columnsAround(zM, zM, reachM, height);
  for (let z = startZ; z < endZ; z++) {
    for (let x = startX, column = z * width + x; x < endX; x++, column++) {
      const distanceM = length2d(centreM(x) - xM, centreM(z) - zM);
      const heightM = values[column];
      const outM = distanceM > flatM ? distanceM - flatM : 0;
      const lowM = levelM - slope * outM;
      const highM = levelM + slope * outM;
      if (distanceM >= reachM || (heightM >= lowM && heightM <= highM)) continue;
      const wantedM = clamp(heightM, lowM, highM);
      const reshapedM = spared ? lerp(wantedM, heightM, spared(heightM, wantedM, outM)) : wantedM;
      values[column] = lerp(heightM, reshapedM, smoothstep(reachM, radiusM, distanceM));
    }
  }
}
