import { FIRST_SOLID, paletteEntry, VOXEL } from '../../content/palette.ts';
import type { VoxelWorld } from '../../voxel/world.ts';

/** The colours of what is thrown up from a voxel. Turf is thin, so most of what comes from it is soil. */
export function groundColours({ palette }: VoxelWorld, voxel: number): number[] {
  if (voxel < FIRST_SOLID) return [];
  const { colour, material } = paletteEntry(palette, voxel);
  const soil = paletteEntry(palette, VOXEL.soil).colour;
  return material === 'grass' ? [colour, soil, soil, soil] : [colour];
}
