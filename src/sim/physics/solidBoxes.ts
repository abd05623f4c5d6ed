import { bitRange, lowestBit, runLength } from '../../core/bits.ts';
import { type Vec3, vec3 } from '../../core/vec3.ts';
import { CHUNK_MASK, columnIndex, solidOf } from '../../voxel/chunk.ts';
import type { VoxelWorld } from '../../voxel/world.ts';

/** Colliders are made for blocks of an eighth of a chunk, since a drill rebuilds them many times a second. */
export const BLOCK_SHIFT = 4;
export const BLOCK_SIZE = 1 << BLOCK_SHIFT;

/** In voxels, from the block's corner. */
interface VoxelBox {
  readonly corner: Vec3;
  readonly size: Vec3;
}

/** Covers a block's solid voxels with few boxes, by growing each upright run along x and then along z. */
export function solidBoxes(world: VoxelWorld, blockCorner: Vec3): VoxelBox[] {
  const chunk = world.chunks[world.chunkIndexAt(blockCorner.x, blockCorner.y, blockCorner.z)];
  if (chunk.solidCount === 0) return [];
  const uncovered = new Uint16Array(BLOCK_SIZE * BLOCK_SIZE);
  for (let i = 0; i < uncovered.length; i++) {
    const column = columnIndex(blockCorner.x + (i % BLOCK_SIZE), blockCorner.z + (i >> BLOCK_SHIFT));
    uncovered[i] = solidOf(chunk, column) >>> (blockCorner.y & CHUNK_MASK);
  }
  const rowHas = (start: number, width: number, run: number): boolean => {
    for (let i = start; i < start + width; i++) if ((uncovered[i] & run) !== run) return false;
    return true;
  };

  const boxes: VoxelBox[] = [];
  for (let i = 0; i < uncovered.length; i++) {
    while (uncovered[i] !== 0) {
      const corner = vec3(i % BLOCK_SIZE, lowestBit(uncovered[i]), i >> BLOCK_SHIFT);
      const height = runLength(uncovered[i], corner.y);
      const run = bitRange(corner.y, corner.y + height);
      let width = 1;
      while (corner.x + width < BLOCK_SIZE && rowHas(i + width, 1, run)) width++;
      let depth = 1;
      while (corner.z + depth < BLOCK_SIZE && rowHas(i + depth * BLOCK_SIZE, width, run)) depth++;
      for (let row = i; row < i + depth * BLOCK_SIZE; row += BLOCK_SIZE) {
        for (let cell = row; cell < row + width; cell++) uncovered[cell] &= ~run;
      }
      boxes.push({ corner, size: vec3(width, height, depth) });
    }
  }
  return boxes;
}
