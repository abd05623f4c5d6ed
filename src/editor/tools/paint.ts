import { VOXEL } from '../../content/palette.ts';
import { MATERIAL, STRENGTH } from '../options.ts';
import { SHAPE_OPTIONS, shapeBrush } from '../shapeBrush.ts';
import type { Tool } from '../tool.ts';

export const PAINT: Tool = {
  name: 'Paint',
  hint: 'Drag to change what the ground is made of. Less strength sprays it.',
  group: 'voxels',
  shortcut: 'Digit9',
  options: [...SHAPE_OPTIONS, STRENGTH, MATERIAL],
  defaults: { sizeM: 4, strength: 1, voxel: VOXEL.sand },
  ...shapeBrush('paint'),
};
