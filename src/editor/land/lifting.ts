import { BRUSH } from '../../content/editing.ts';
import { VOXELS_PER_M } from '../../content/units.ts';
import { clamp } from '../../core/scalar.ts';
import type { Shaper } from './landBrush.ts';

/** A wide brush lifts more than a narrow one, so that hills have one shape at any size. */
export function lifting(direction: 1 | -1): Shaper {
  return ({ values, sign }) => {
    const lift = direction * sign * values.strength * BRUSH.riseShare * (values.sizeM + 8) * VOXELS_PER_M;
    return (patch, _nth, travelM) => {
      // Dabs lie up to two spacings apart, and farther only in a flick.
      const dabs = clamp(travelM / values.sizeM, BRUSH.liftSpacing, 2 * BRUSH.spacing) / BRUSH.liftSpacing;
      return patch.values.map((height) => height + dabs * lift);
    };
  };
}
