import { LEVEL, SHAPE_OPTIONS, shapeBrush } from '../shapeBrush.ts';
import type { Tool } from '../tool.ts';

export const CARVE: Tool = {
  name: 'Carve',
  hint: 'Drag to cut the ground away. Keep level to dig straight into a hill.',
  group: 'voxels',
  shortcut: 'Digit8',
  options: [...SHAPE_OPTIONS, LEVEL],
  defaults: { sizeM: 3.5 },
  ...shapeBrush('carve'),
};
