import { AIR, FIRST_SOLID } from '../content/palette.ts';
import { CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, type Chunk, solidOf, uniformChunk } from '../voxel/chunk.ts';
import type { VoxelWorld } from '../voxel/world.ts';

export const PADDED_SIZE = CHUNK_SIZE + 2;

/**
 * A shell holds the solid bits of the layer one voxel thick all round a chunk. For each z from -1 to 32 it has a slice:
 *
 *   WEST, EAST     the columns at x = -1 and x = 32, with a bit for each y
 *   UNDER, OVER    the rows at y = -1 and y = 32, with a bit for each x
 *   CORNERS        bit 0 for the voxel under WEST and bit 1 for the one over it; bits 2 and 3 likewise for EAST
 *
 * After the slices come the 32 columns at z = -1, and the 32 at z = 32.
 */
export const WEST = 0;
export const EAST = 1;
export const UNDER = 2;
export const OVER = 3;
export const CORNERS = 4;
export const SLICE_WORDS = 5;
export const NORTH_COLUMNS = PADDED_SIZE * SLICE_WORDS;
export const SOUTH_COLUMNS = NORTH_COLUMNS + CHUNK_SIZE;
export const SHELL_WORDS = SOUTH_COLUMNS + CHUNK_SIZE;

const shell = new Int32Array(SHELL_WORDS);
const BESIDE_THE_WORLD = uniformChunk(AIR);
const UNDER_THE_WORLD = uniformChunk(FIRST_SOLID);

export function chunkAt(world: VoxelWorld, cx: number, cy: number, cz: number): Chunk {
  const y = Math.max(cy, 0) << CHUNK_SHIFT;
  if (!world.contains(cx << CHUNK_SHIFT, y, cz << CHUNK_SHIFT)) return BESIDE_THE_WORLD;
  return cy < 0 ? UNDER_THE_WORLD : world.chunks[world.chunkIndex(cx, cy, cz)];
}

export function shellOf(world: VoxelWorld, cx: number, cy: number, cz: number): Int32Array {
  copySlices(world, cx, cy, cz - 1, -1, 0);
  copySlices(world, cx, cy, cz, 0, CHUNK_SIZE);
  copySlices(world, cx, cy, cz + 1, CHUNK_SIZE, CHUNK_SIZE + 1);
  const north = chunkAt(world, cx, cy, cz - 1);
  const south = chunkAt(world, cx, cy, cz + 1);
  for (let x = 0; x < CHUNK_SIZE; x++) {
    shell[NORTH_COLUMNS + x] = solidOf(north, (CHUNK_MASK << CHUNK_SHIFT) | x);
    shell[SOUTH_COLUMNS + x] = solidOf(south, x);
  }
  return shell.slice();
}

/** The slices from `fromZ` to `toZ - 1`, which all lie in the chunks at `cz`. */
function copySlices(world: VoxelWorld, cx: number, cy: number, cz: number, fromZ: number, toZ: number): void {
  for (let side = WEST; side <= EAST; side++) {
    const besideX = cx + 2 * side - 1;
    const x = side === WEST ? CHUNK_MASK : 0;
    const below = chunkAt(world, besideX, cy - 1, cz);
    const level = chunkAt(world, besideX, cy, cz);
    const above = chunkAt(world, besideX, cy + 1, cz);
    for (let z = fromZ; z < toZ; z++) {
      const slice = (z + 1) * SLICE_WORDS;
      const column = ((z & CHUNK_MASK) << CHUNK_SHIFT) | x;
      const ends = (solidOf(below, column) >>> CHUNK_MASK) | ((solidOf(above, column) & 1) << 1);
      shell[slice + side] = solidOf(level, column);
      shell[slice + CORNERS] = side === WEST ? ends : shell[slice + CORNERS] | (ends << 2);
    }
  }
  copyLayer(chunkAt(world, cx, cy - 1, cz), CHUNK_MASK, UNDER, fromZ, toZ);
  copyLayer(chunkAt(world, cx, cy + 1, cz), 0, OVER, fromZ, toZ);
}

function copyLayer({ patternOf, patternSolid }: Chunk, y: number, word: number, fromZ: number, toZ: number): void {
  // Mostly a layer is all ground or all air, and a chunk's few patterns show that sooner than its columns do.
  const first = (patternSolid[0] >> y) & 1;
  let isEven = toZ - fromZ > 1;
  for (let pattern = 1; isEven && pattern < patternSolid.length; pattern++) {
    isEven = ((patternSolid[pattern] >> y) & 1) === first;
  }
  for (let z = fromZ; z < toZ; z++) {
    const row = (z & CHUNK_MASK) << CHUNK_SHIFT;
    let bits = isEven ? 0 - first : 0;
    if (!isEven) for (let x = 0; x < CHUNK_SIZE; x++) bits |= ((patternSolid[patternOf[row | x]] >> y) & 1) << x;
    shell[(z + 1) * SLICE_WORDS + word] = bits;
  }
}
