import type { ClimateId } from './climates.ts';
import type { MaterialId } from './materials.ts';
import { FIRST_SOLID, type Palette, STANDARD_PALETTE, VOXEL } from './palette.ts';

/** What generated maps add to the standard palette. */
const ADDED_ENTRIES = {
  road: { material: 'soil', colour: 0xbfa173 },
  wheat: { material: 'soil', colour: 0xdcb850 },
  stubble: { material: 'soil', colour: 0xc49c40 },
  lavender: { material: 'soil', colour: 0x8c78b8 },
  subsoil: { material: 'soil', colour: 0x94683f },
  riverbed: { material: 'sand', colour: 0xa39a72 },
  paleClay: { material: 'clay', colour: 0xc9a06c },
  darkClay: { material: 'clay', colour: 0x96664a },
  paleRock: { material: 'rock', colour: 0xc4b79e },
  warmRock: { material: 'rock', colour: 0xa8957c },
  darkRock: { material: 'rock', colour: 0x6c6a6c },
  lightLeaves: { material: 'foliage', colour: 0x6a9c38 },
  brightLeaves: { material: 'foliage', colour: 0xe3b53c },
  redLeaves: { material: 'foliage', colour: 0xd9822e },
  needles: { material: 'foliage', colour: 0x2c5e3c },
  needleTips: { material: 'foliage', colour: 0x3d7546 },
  paleBark: { material: 'wood', colour: 0xd9d4c4 },
  plaster: { material: 'masonry', colour: 0xe6dac0 },
  ashlar: { material: 'masonry', colour: 0xc9bca2 },
  masonry: { material: 'masonry', colour: 0xa39c90 },
  tile: { material: 'masonry', colour: 0xb5523a },
} as const satisfies Record<string, { material: MaterialId; colour: number }>;

/** The voxel byte of each entry in a generated map's palette. */
export const MAP_VOXEL = {
  ...VOXEL,
  ...(Object.fromEntries(
    Object.keys(ADDED_ENTRIES).map((name, index) => [name, FIRST_SOLID + STANDARD_PALETTE.length + index]),
  ) as Readonly<Record<keyof typeof ADDED_ENTRIES, number>>),
};

export type MapVoxelName = keyof typeof MAP_VOXEL;
export type Species = 'oak' | 'maple' | 'birch' | 'poplar' | 'pine' | 'cactus' | 'acacia';

export interface Theme {
  readonly climate: ClimateId;
  readonly colours: Partial<Record<MapVoxelName, number>>;
  /** Each grove is mostly of one of these. Name a species twice to make it commoner. */
  readonly lowlandSpecies: readonly Species[];
  readonly uplandSpecies: readonly Species[];
  /** The counts are for a standard map. */
  readonly groves: number;
  readonly boulderClusters: number;
}

export const THEMES = {
  meadow: {
    climate: 'temperate',
    colours: {},
    lowlandSpecies: ['oak', 'oak', 'birch', 'poplar', 'maple'],
    uplandSpecies: ['pine', 'pine', 'pine', 'oak'],
    groves: 24,
    boulderClusters: 20,
  },
  desert: {
    climate: 'dusty',
    colours: {
      grass: 0xd6a866,
      soil: 0xb87a48,
      subsoil: 0xa8623a,
      sand: 0x8fa04c,
      road: 0xe6c890,
      clay: 0xb85c38,
      paleClay: 0xdc9c60,
      darkClay: 0x96482e,
      rock: 0xb0704e,
      paleRock: 0xe8c9a0,
      warmRock: 0xc9804c,
      darkRock: 0x7a4a3c,
      leaves: 0x5c7c38,
      lightLeaves: 0x7c9442,
      needleTips: 0x4c8450,
      plaster: 0xecd2a8,
      ashlar: 0xe0bc8c,
      masonry: 0xb88a62,
      tile: 0x3c8c94,
    },
    lowlandSpecies: ['acacia', 'acacia', 'cactus'],
    uplandSpecies: ['cactus'],
    groves: 18,
    boulderClusters: 30,
  },
  snow: {
    climate: 'glacial',
    colours: {
      grass: 0xcfdbe8,
      soil: 0x5e4c40,
      subsoil: 0x75604e,
      sand: 0x9aa0a4,
      riverbed: 0x6e7a80,
      road: 0xb0aca8,
      clay: 0x80746c,
      paleClay: 0x9c948a,
      darkClay: 0x625c5c,
      rock: 0x747c88,
      paleRock: 0xa4acb4,
      warmRock: 0x8a8c90,
      darkRock: 0x4e5460,
      leaves: 0x3c5c48,
      lightLeaves: 0xdde5ec,
      needles: 0x28523e,
      needleTips: 0xdde5ec,
      plaster: 0xa8402e,
      ashlar: 0x9ca2aa,
      masonry: 0x84868c,
      tile: 0xdde5ec,
    },
    lowlandSpecies: ['pine', 'pine', 'birch'],
    uplandSpecies: ['pine'],
    groves: 24,
    boulderClusters: 24,
  },
} as const satisfies Record<string, Theme>;

export type ThemeId = keyof typeof THEMES;

/** The beds under the topsoil, from the bedrock up, each with its thickness in voxels. They repeat to the sky. */
export const STRATA: readonly (readonly [MapVoxelName, number])[] = [
  ['darkRock', 6],
  ['rock', 5],
  ['darkClay', 4],
  ['warmRock', 4],
  ['clay', 5],
  ['paleClay', 4],
  ['darkRock', 3],
  ['rock', 4],
  ['warmRock', 3],
  ['paleClay', 3],
  ['paleRock', 4],
  ['clay', 3],
  ['warmRock', 3],
  ['paleRock', 4],
  ['paleClay', 3],
];

export function paletteFor(theme: Theme): Palette {
  const names = Object.keys(MAP_VOXEL) as MapVoxelName[];
  return [...STANDARD_PALETTE, ...Object.values(ADDED_ENTRIES)].map(({ material, colour }, index) => ({
    material,
    colour: theme.colours[names[index]] ?? colour,
  }));
}
