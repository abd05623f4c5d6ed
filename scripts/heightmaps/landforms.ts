import type { DrawnMapId } from '../../src/content/maps.ts';
import type { Landform } from '../../src/terrain/landform.ts';
import { ALPINE } from './landforms/alpine.ts';
import { ATOLL } from './landforms/atoll.ts';
import { CALDERA } from './landforms/caldera.ts';
import { DUNES } from './landforms/dunes.ts';
import { FROSTHOLM } from './landforms/frostholm.ts';
import { MESAS } from './landforms/mesas.ts';
import { RANGE } from './landforms/range.ts';
import { TOWN } from './landforms/town.ts';
import { VALLEY } from './landforms/valley.ts';

export const LANDFORMS: Readonly<Record<DrawnMapId, Landform>> = {
  valley: VALLEY,
  mesas: MESAS,
  frostholm: FROSTHOLM,
  atoll: ATOLL,
  alpine: ALPINE,
  dunes: DUNES,
  town: TOWN,
  caldera: CALDERA,
  range: RANGE,
};
