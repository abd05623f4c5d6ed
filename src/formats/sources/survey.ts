import { cos, TURN } from '../../core/angle.ts';
import { clamp } from '../../core/scalar.ts';
import type { Samples } from './source.ts';

/** What surveys write for "unknown" when their headers don't say. */
const CUSTOMARY_VOIDS = [-9999, -32_767, -32_768, -99_999, -999_999];
/** The ends of a float's range mean the same. */
const MAX_HEIGHT = 1e30;
const MOST_STRETCH = 8;

/** Turns the file's mark for "unknown" into NaN. */
export function markVoids(values: Samples, declared: number | null): void {
  const [highestCustomary] = CUSTOMARY_VOIDS;
  for (let at = 0; at < values.length; at++) {
    const value = values[at];
    const isMark =
      declared === null ? value <= highestCustomary && CUSTOMARY_VOIDS.includes(value) : value === declared;
    if (isMark || Math.abs(value) >= MAX_HEIGHT) values[at] = NaN;
  }
}

/** A degree of longitude over one of latitude. */
export function aspectAtLatitude(degrees: number): number {
  return cos((degrees * TURN) / 360);
}

/** A header may hold anything, or nothing. */
export function believableAspect(aspect = 1): number {
  return aspect > 0 ? clamp(aspect, 1 / MOST_STRETCH, MOST_STRETCH) : 1;
}
