import { MATERIAL } from '../options.ts';
import { LEVEL, SHAPE_OPTIONS, shapeBrush } from '../shapeBrush.ts';
import type { Tool } from '../tool.ts';

export const ADD: Tool = {
  name: 'Add',
  hint: 'Drag to add spheres, boxes or cylinders of a material.',
  group: 'voxels',
  shortcut: 'Digit7',
  options: [...SHAPE_OPTIONS, MATERIAL, LEVEL],
  defaults: { sizeM: 2.5 },
  ...shapeBrush('add'),
};
