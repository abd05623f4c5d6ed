import { clamp } from '../../core/scalar.ts';
import { blurred, type Grid } from '../grid.ts';
import type { Samples } from './resample.ts';

const SURVEYED_SAMPLES = 1 << 16;
/** With more levels than this, no step is a tenth of a voxel. */
const MOST_LEVELS = 2048;
const BLUR_RADII = [24, 12, 6, 3];
/** Only about a quarter of a sunken hill's cells are past their bound. No lift is over a step, or cliffs would ring. */
const LIFT_GAIN = 4;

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

/**
 * Blurs widely, then finely, but moves no height further than rounding could have: steps go, and real edges stay. A blur
 * sinks hilltops past that bound, and the bound alone would print their terraces back, so the land round them is lifted.
 */
export function smoothTerraces(stepped: Grid, step: number): Grid {
  const bounded = (value: number, at: number): number =>
    clamp(value, stepped.values[at] - step / 2, stepped.values[at] + step / 2);
  let smooth = stepped;
  for (const radius of step > 0 ? BLUR_RADII : []) {
    smooth = blurred(smooth, radius);
    const { values } = smooth;
    const shortfalls = new Float32Array(values.length);
    for (let at = 0; at < values.length; at++) {
      shortfalls[at] = clamp(bounded(values[at], at) - values[at], -step / LIFT_GAIN, step / LIFT_GAIN);
    }
    const lifts = blurred({ ...smooth, values: shortfalls }, radius).values;
    for (let at = 0; at < values.length; at++) values[at] = bounded(values[at] + LIFT_GAIN * lifts[at], at);
  }
  return smooth;
}
