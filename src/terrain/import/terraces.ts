import { clamp } from '../../core/scalar.ts';
import { blurred, type Grid } from '../grid.ts';
import type { Samples } from './resample.ts';

const SURVEYED_SAMPLES = 1 << 16;
/** With more levels than this, no step is a tenth of a voxel. */
const MOST_LEVELS = 2048;

/** The least gap between the source's levels. A picture of under four levels is a drawing, whose steps are meant. */
export function terraceStep({ values }: Samples): number {
  const used = new Set<number>();
  const stride = 1 + 2 * Math.floor(values.length / SURVEYED_SAMPLES / 2);
  for (let at = 0; at < values.length && used.size <= MOST_LEVELS; at += stride) used.add(values[at]);
  used.delete(NaN);
  if (used.size < 4 || used.size > MOST_LEVELS) return 0;
  const levels = Float64Array.from(used).sort();
  return levels.subarray(1).reduce((least, level, index) => Math.min(least, level - levels[index]), Infinity);
}

/** Blurs widely, then finely, but moves no height further than rounding could have: steps go, and real edges stay. */
export function smoothTerraces(stepped: Grid, step: number): Grid {
  let smooth = stepped;
  for (const radius of step > 0 ? [24, 12, 6, 3] : []) {
    smooth = blurred(smooth, radius);
    const { values } = smooth;
    for (let i = 0; i < values.length; i++) {
      values[i] = clamp(values[i], stepped.values[i] - step / 2, stepped.values[i] + step / 2);
    }
  }
  return smooth;
}
