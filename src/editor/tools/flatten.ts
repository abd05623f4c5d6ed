import { VOXELS_PER_M } from '../../content/units.ts';
import { lerp } from '../../core/scalar.ts';
import { LAND_OPTIONS, landBrush } from '../land/landBrush.ts';
import type { Tool } from '../tool.ts';

export const FLATTEN: Tool = {
  name: 'Flatten',
  hint: 'Press at the height that you want, and drag it across the land.',
  shortcut: 'Digit4',
  options: LAND_OPTIONS,
  defaults: { hardness: 0.45 },
  ...landBrush(({ values, first }) => {
    const level = Math.round(first.point.y * VOXELS_PER_M);
    return (patch) => patch.values.map((height) => lerp(height, level, values.strength * values.strength));
  }),
};
