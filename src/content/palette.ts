import type { MaterialId } from './materials.ts';

/** A voxel is one byte. 0 and 1 are empty cells, whose low bit says "wet"; the rest index the map's palette. */
export const AIR = 0;
export const WATER = 1;
export const FIRST_SOLID = 2;

export interface PaletteEntry {
  readonly material: MaterialId;
  /** sRGB, as 0xRRGGBB. */
  readonly colour: number;
  /** 0 to 1: how brightly it shines by itself, as lava and lamps do. */
  readonly glow?: number;
}

/** Up to 254 entries. Voxel `v` is entry `v - FIRST_SOLID`. */
export type Palette = readonly PaletteEntry[];

/** Every map's palette starts with these, in this order; a map may recolour them and add more. */
const STANDARD_ENTRIES = {
  bedrock: { material: 'bedrock', colour: 0x3b3a40 },
  /** What tanks build with. */
  deck: { material: 'decking', colour: 0xb9b2a2 },
  deckEdge: { material: 'decking', colour: 0xd9922e },
  packedEarth: { material: 'clay', colour: 0x9a7852 },
  prop: { material: 'wood', colour: 0xc98f4a },
  pier: { material: 'decking', colour: 0x8f8a80 },
  grass: { material: 'grass', colour: 0x74a040 },
  soil: { material: 'soil', colour: 0x7b5636 },
  sand: { material: 'sand', colour: 0xd8c48e },
  clay: { material: 'clay', colour: 0xb0704a },
  rock: { material: 'rock', colour: 0x8b8782 },
  wood: { material: 'wood', colour: 0x624429 },
  leaves: { material: 'foliage', colour: 0x437a30 },
  concrete: { material: 'concrete', colour: 0xa9a8a2 },
  steel: { material: 'steel', colour: 0x66717c },
} as const satisfies Record<string, PaletteEntry>;

export const STANDARD_PALETTE: Palette = Object.values(STANDARD_ENTRIES);

/** The voxel byte of each standard entry. */
export const VOXEL = Object.fromEntries(
  Object.keys(STANDARD_ENTRIES).map((name, index) => [name, FIRST_SOLID + index]),
) as Readonly<Record<keyof typeof STANDARD_ENTRIES, number>>;

export function paletteEntry(palette: Palette, solidVoxel: number): PaletteEntry {
  return palette[solidVoxel - FIRST_SOLID];
}
