import type { StructureKind } from '../../../content/maps/structures.ts';
import type { PropRecipe } from '../part.ts';
import { ANTIQUITY } from './antiquity.ts';
import { COUNTRYSIDE } from './countryside.ts';
import { INDUSTRY } from './industry.ts';
import { ROCKS } from './rocks.ts';
import { RUINS } from './ruins.ts';
import { SPANS } from './spans.ts';
import { TOWN } from './town.ts';

export const BUILDERS: Readonly<Record<StructureKind, PropRecipe>> = {
  ...RUINS,
  ...TOWN,
  ...SPANS,
  ...ANTIQUITY,
  ...COUNTRYSIDE,
  ...INDUSTRY,
  ...ROCKS,
};
