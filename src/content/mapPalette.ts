import { FIRST_SOLID, type Palette, type PaletteEntry, STANDARD_PALETTE, VOXEL } from './palette.ts';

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
  dune: { material: 'sand', colour: 0xe2b46e },
  /** Drifts of a second colour on the open ground. */
  heath: { material: 'grass', colour: 0x84a642 },
  scree: { material: 'soil', colour: 0x94908a },
  snow: { material: 'clay', colour: 0xe4ecf4 },
  cobble: { material: 'soil', colour: 0x8c8680 },
  flagstone: { material: 'soil', colour: 0xb4aa98 },
  lava: { material: 'rock', colour: 0xf8400c, glow: 0.8 },
  cinder: { material: 'rock', colour: 0x6e2418, glow: 0.15 },
  sulphur: { material: 'clay', colour: 0xe0c63c },
  blossom: { material: 'foliage', colour: 0xeeb0c0 },
  violet: { material: 'foliage', colour: 0x9a6ad0 },
  thatch: { material: 'foliage', colour: 0xc9a558 },
  planks: { material: 'wood', colour: 0x9a6c40 },
  darkWood: { material: 'wood', colour: 0x33302e },
  deadWood: { material: 'wood', colour: 0xa89c90 },
  lamp: { material: 'wood', colour: 0xffd27a, glow: 0.8 },
  brick: { material: 'masonry', colour: 0xa4543c },
  ochre: { material: 'masonry', colour: 0xdcae5c },
  rose: { material: 'masonry', colour: 0xd4907c },
  sage: { material: 'masonry', colour: 0x8cb0a8 },
  slate: { material: 'masonry', colour: 0x525c6c },
  copper: { material: 'masonry', colour: 0x58a890 },
  glass: { material: 'masonry', colour: 0x28343f },
  gold: { material: 'masonry', colour: 0xf4c430, glow: 0.1 },
  lapis: { material: 'masonry', colour: 0x2c68b0 },
  redPaint: { material: 'masonry', colour: 0xc83c30 },
  rust: { material: 'steel', colour: 0xa8482c },
} as const satisfies Record<string, PaletteEntry>;

/** The voxel byte of each entry in a generated map's palette. */
export const MAP_VOXEL = {
  ...VOXEL,
  ...(Object.fromEntries(
    Object.keys(ADDED_ENTRIES).map((name, index) => [name, FIRST_SOLID + STANDARD_PALETTE.length + index]),
  ) as Readonly<Record<keyof typeof ADDED_ENTRIES, number>>),
};

export type MapVoxelName = keyof typeof MAP_VOXEL;
export type MapColours = Partial<Record<MapVoxelName, number>>;

export function paletteWith(colours: MapColours): Palette {
  const names = Object.keys(MAP_VOXEL) as MapVoxelName[];
  return [...STANDARD_PALETTE, ...Object.values(ADDED_ENTRIES)].map((entry, index) => ({
    ...entry,
    colour: colours[names[index]] ?? entry.colour,
  }));
}
