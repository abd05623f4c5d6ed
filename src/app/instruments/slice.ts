import { CUTAWAY } from '../../content/instruments.ts';
import { FIRST_SOLID, paletteEntry, WATER } from '../../content/palette.ts';
import { VOXEL_M, VOXELS_PER_M } from '../../content/units.ts';
import { dot } from '../../core/vec3.ts';
import type { Section } from '../../ui/instruments/feed.ts';
import { cellOf, type VoxelWorld } from '../../voxel/world.ts';
import { earthHeight } from './earthHeight.ts';
import { blankPicture, setPixel } from './pixels.ts';
import type { Plane } from './plane.ts';

export const SLICE_COLOURS = { hollow: 0x120d0a, water: 0x2f9fe0 } as const;

/** One more than fit, since the picture scrolls by parts of a voxel. */
const COLUMNS = (CUTAWAY.behindM + CUTAWAY.aheadM) * VOXELS_PER_M + 1;
const ROWS = CUTAWAY.heightM * VOXELS_PER_M + 1;
/** Trees and ruins stand back, so that the earth reads first. */
const ABOVE_GROUND_ALPHA = 150;

/** A little lighter or darker for each voxel, and the same wherever the tank is. */
function grain(along: number, y: number): number {
  return 0.84 + (Math.imul(Math.imul(along, 0x9e3779b1) ^ Math.imul(y, 0x85ebca6b), 0xc2b2ae35) >>> 29) * 0.012;
}

/** Paints the ground in the plane, from `topM` down. */
export function sliceGround(
  world: VoxelWorld,
  plane: Plane,
  topM: number,
): Pick<Section, 'ground' | 'corner' | 'surfaceM'> {
  // Columns are counted from the world's origin, or they would shimmer as the tank drives.
  const tankAlongM = dot(plane.origin, plane.forward);
  const first = Math.floor((tankAlongM - CUTAWAY.behindM) * VOXELS_PER_M);
  const top = Math.ceil(topM * VOXELS_PER_M);
  const corner = { aheadM: first * VOXEL_M - tankAlongM, heightM: top * VOXEL_M };
  const ground = blankPicture(COLUMNS, ROWS);
  const surfaceM: number[] = [];
  for (let column = 0; column < COLUMNS; column++) {
    const { x, z } = cellOf(plane.pointAt(corner.aheadM + (column + 0.5) * VOXEL_M, 0));
    surfaceM.push(earthHeight(world, x, z) * VOXEL_M);
    for (let row = 0; row < ROWS; row++) {
      const y = top - 1 - row;
      const index = row * COLUMNS + column;
      const voxel = world.voxel(x, Math.max(y, 0), z);
      const isBuried = y * VOXEL_M < surfaceM[column];
      if (voxel >= FIRST_SOLID) {
        const { colour } = paletteEntry(world.palette, voxel);
        setPixel(ground, index, colour, grain(first + column, y), isBuried ? 255 : ABOVE_GROUND_ALPHA);
      } else if (voxel === WATER) setPixel(ground, index, SLICE_COLOURS.water, 1);
      else if (isBuried) setPixel(ground, index, SLICE_COLOURS.hollow, 1);
    }
  }
  return { ground, corner, surfaceM };
}
