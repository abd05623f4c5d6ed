import { FROSTHOLM } from './maps/frostholm.ts';
import { MESAS } from './maps/mesas.ts';
import { VALLEY } from './maps/valley.ts';

/** A standard map's size in voxels. No map is larger. */
export const MAP_SIDE = 512;
export const MAP_HEIGHT = 128;
export const WATER_LEVEL_M = 16;
/** The height of white in the files of heightmaps/; black is 0. */
export const HEIGHTMAP_WHITE_M = 64;

/** The maps whose heights are in heightmaps/, as ID.png. */
export const DRAWN_MAPS = {
  valley: {
    name: 'Millrace Valley',
    description: 'Green hills and a ruined village, split by a river that runs out of a gorge.',
    dressing: VALLEY,
  },
  mesas: {
    name: 'Red Mesas',
    description: 'Open desert between sheer buttes, and a canyon that winds through the middle.',
    dressing: MESAS,
  },
  frostholm: {
    name: 'Frostholm',
    description: 'A snowbound fortress between two gorges, above the lake where they meet.',
    dressing: FROSTHOLM,
  },
} as const;

export const MAPS = {
  ...DRAWN_MAPS,
  random: { name: 'Random', description: 'New hills, river and gorge for every seed.' },
} as const;

export type DrawnMapId = keyof typeof DRAWN_MAPS;
export type MapId = keyof typeof MAPS;

export const DEFAULT_MAP: MapId = 'valley';

export function isMapId(text: string): text is MapId {
  return Object.hasOwn(MAPS, text);
}
