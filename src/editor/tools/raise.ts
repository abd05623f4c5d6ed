import { LAND_OPTIONS, landBrush } from '../land/landBrush.ts';
import { lifting } from '../land/lifting.ts';
import type { Tool } from '../tool.ts';

export const RAISE: Tool = {
  name: 'Raise',
  hint: 'Hold or drag to heap up a hill.',
  shortcut: 'Digit1',
  options: LAND_OPTIONS,
  defaults: { sizeM: 20, strength: 0.4, hardness: 0 },
  ...landBrush(lifting(1)),
};
