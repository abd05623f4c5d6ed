import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLIMATES } from '../../src/content/climates.ts';
import { KITS } from '../../src/content/kits.ts';
import { MAP_VOXEL } from '../../src/content/mapPalette.ts';
import { MAPS } from '../../src/content/maps.ts';
import { THEMES } from '../../src/content/mapThemes.ts';
import { MATERIALS } from '../../src/content/materials.ts';
import { MODES, SKILL_IDS } from '../../src/content/modes.ts';
import { DRILLS, DRIVES, HULLS, MODULES, PLATES, TURRETS } from '../../src/content/parts.ts';
import { PERSONALITIES } from '../../src/content/personalities.ts';
import { TOOLS } from '../../src/content/tools.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { ACTION_NAMES } from '../../src/input/bindings.ts';

const TABLES = {
  ...{ CLIMATES, MAP_VOXEL, MAPS, MATERIALS, THEMES },
  ...{ DRILLS, DRIVES, HULLS, KITS, MODULES, PLATES, TOOLS, TURRETS, WEAPONS },
  ...{ ACTION_NAMES, MODES, PERSONALITIES },
  SKILL_IDS,
};
const RELEASED: Record<string, string> = JSON.parse(
  readFileSync(new URL('fixtures/ids-1.json', import.meta.url), 'utf8'),
);

// The other fixtures name only a few of each kind, and a save that names an unknown id is refused as damaged.
test.each(Object.entries(TABLES))('%s has every id that a released save may hold', (name, table) => {
  const ids = Array.isArray(table) ? table : Object.keys(table);
  expect(RELEASED[name].split(' ').filter((id) => !ids.includes(id))).toEqual([]);
});
