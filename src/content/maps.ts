import { FROSTHOLM } from './maps/frostholm.ts';
import { MESAS } from './maps/mesas.ts';
import { VALLEY } from './maps/valley.ts';

/** A standard map's size in voxels. No map is larger. */
export const MAP_SIDE = 512;
export const MAP_HEIGHT = 128;
export const WATER_LEVEL_M = 16;
/** The height of white in the files of heightmaps/; black is 0. */
export const HEIGHTMAP_WHITE_M = 64;

/** A team's base: level out to `radiusM`, over `earthM` of soft ground, and between these distances from the other. */
export const GOAL = { radiusM: 14, earthM: 10.5, nearestM: 110, farthestM: 170 } as const;

/** The maps whose heights are in heightmaps/, as ID.png. Each looks best at its `hour`. */
export const DRAWN_MAPS = {
  valley: {
    name: 'Millrace Valley',
    description: 'Green hills and a ruined village, split by a river that runs out of a gorge.',
    hour: 16,
    dressing: VALLEY,
  },
  mesas: {
    name: 'Red Mesas',
    description: 'Open desert between sheer buttes, and a canyon that winds through the middle.',
    hour: 16.5,
    dressing: MESAS,
  },
  frostholm: {
    name: 'Frostholm',
    description: 'A snowbound fortress between two gorges, above the lake where they meet.',
    hour: 9,
    dressing: FROSTHOLM,
  },
} as const;

export const MAPS = {
  ...DRAWN_MAPS,
  random: { name: 'Random', description: 'New hills, river and gorge for every seed.', hour: 15 },
} as const;

export type DrawnMapId = keyof typeof DRAWN_MAPS;
export type MapId = keyof typeof MAPS;

export const DEFAULT_MAP: MapId = 'valley';

export function isMapId(text: string): text is MapId {
  return Object.hasOwn(MAPS, text);
}
