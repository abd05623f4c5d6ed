import { LAND_OPTIONS, landBrush } from '../land/landBrush.ts';
import { lifting } from '../land/lifting.ts';
import type { Tool } from '../tool.ts';

export const LOWER: Tool = {
  name: 'Lower',
  hint: 'Hold or drag to sink a hollow. Below the water level it fills.',
  shortcut: 'Digit2',
  options: LAND_OPTIONS,
  defaults: { sizeM: 20, strength: 0.4, hardness: 0 },
  ...landBrush(lifting(-1)),
};
