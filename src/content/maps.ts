import { hashText } from '../core/hash.ts';
import { ALPINE } from './maps/alpine.ts';
import { ATOLL } from './maps/atoll.ts';
import { CALDERA } from './maps/caldera.ts';
import type { MapDressing } from './maps/dressing.ts';
import { DUNES } from './maps/dunes.ts';
import { FROSTHOLM } from './maps/frostholm.ts';
import { MESAS } from './maps/mesas.ts';
import { RANGE } from './maps/range.ts';
import { TOWN } from './maps/town.ts';
import { VALLEY } from './maps/valley.ts';

/** A standard map's size in voxels. */
export const MAP_SIDE = 512;
export const MAP_HEIGHT = 128;
export const STANDARD_SIZE = { x: MAP_SIDE, y: MAP_HEIGHT, z: MAP_SIDE } as const;

/** The sizes in which a random map is offered, by the length of a side in voxels. */
export const RANDOM_SIZES = {
  512: STANDARD_SIZE,
  1024: { x: 1024, y: MAP_HEIGHT, z: 1024 },
  2048: { x: 2048, y: 256, z: 2048 },
} as const;
export type RandomSide = keyof typeof RANDOM_SIZES;
export const RANDOM_SIDES = Object.keys(RANDOM_SIZES).map(Number) as RandomSide[];

export const WATER_LEVEL_M = 16;
/** The height of white in the files of heightmaps/; black is 0. */
export const HEIGHTMAP_WHITE_M = 64;

/** A team's base: level out to `radiusM`, over `earthM` of soft ground, and between these distances from the other. */
export const GOAL = { radiusM: 14, earthM: 10.5, nearestM: 110, farthestM: 170 } as const;

export interface DrawnMap {
  readonly name: string;
  readonly description: string;
  /** When it looks best. */
  readonly hour: number;
  readonly dressing: MapDressing;
  /** In voxels, if it is lower than a standard map. */
  readonly worldHeight?: number;
}

/** A drawn map is the same in every match. */
export function seedOfDrawn(id: DrawnMapId): number {
  return hashText(id);
}

/** The maps whose heights are in heightmaps/, as ID.png. */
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
    hour: 17,
    dressing: MESAS,
  },
  frostholm: {
    name: 'Frostholm',
    description: 'A snowbound fortress between two gorges, above the lake where they meet.',
    hour: 9,
    dressing: FROSTHOLM,
  },
  atoll: {
    name: 'Castaway Atoll',
    description: 'Palm islands round a coral lagoon, with a lighthouse between two deep channels.',
    hour: 10.5,
    dressing: ATOLL,
  },
  alpine: {
    name: 'Eagle Pass',
    description: 'Two high pastures, a knife of a ridge between them, and a tunnel that was never finished.',
    hour: 10,
    dressing: ALPINE,
  },
  dunes: {
    name: 'Sunken Temple',
    description: 'Dunes round a long oasis, a pyramid to drive through and a temple under the sand.',
    hour: 17,
    dressing: DUNES,
  },
  town: {
    name: 'Old Harrow',
    description: 'Shelled streets on both sides of a canal, under a railway viaduct.',
    hour: 16,
    dressing: TOWN,
  },
  caldera: {
    name: 'Cinder Mine',
    description: 'A sulphur pit under a live volcano, and one steel bridge over the rift.',
    hour: 17,
    dressing: CALDERA,
  },
  range: {
    name: 'Proving Ground',
    description: 'A firing field, a hill to drill and a gorge to bridge.',
    hour: 15,
    dressing: RANGE,
    worldHeight: 96,
  },
} as const satisfies Record<string, DrawnMap>;

export const MAPS = {
  ...DRAWN_MAPS,
  random: { name: 'Random', description: 'New land, climate and obstacles for every seed.', hour: 15 },
} as const;

export type DrawnMapId = keyof typeof DRAWN_MAPS;
export type MapId = keyof typeof MAPS;

/** What the menus offer. The range is for training and for trying what the shop sells. */
export const LISTED_MAP_IDS: readonly MapId[] = (Object.keys(MAPS) as MapId[]).filter((id) => id !== 'range');

export const DEFAULT_MAP: MapId = 'valley';

export function isMapId(text: string): text is MapId {
  return Object.hasOwn(MAPS, text);
}
