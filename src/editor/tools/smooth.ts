import { clamp, lerp } from '../../core/scalar.ts';
import { blurred } from '../../terrain/grid.ts';
import { LAND_OPTIONS, landBrush } from '../land/landBrush.ts';
import type { Tool } from '../tool.ts';

export const SMOOTH: Tool = {
  name: 'Smooth',
  hint: 'Hold or drag to soften bumps, and to turn a cliff into a slope.',
  shortcut: 'Digit3',
  options: LAND_OPTIONS,
  ...landBrush(({ values }) => (patch) => {
    const soft = blurred(patch, clamp(Math.round(values.sizeM / 4), 1, 4)).values;
    return soft.map((height, at) => lerp(patch.values[at], height, values.strength));
  }),
};
