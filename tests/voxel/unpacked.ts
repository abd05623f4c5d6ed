import { CHUNK_COLUMNS, CHUNK_SIZE, type Chunk, solidOf } from '../../src/voxel/chunk.ts';

/** A chunk's voxels and solid bits, as text that is the same however they are packed. */
export function unpacked(chunk: Chunk): string {
  const voxels = Buffer.alloc(CHUNK_COLUMNS * CHUNK_SIZE);
  chunk.patternOf.forEach((pattern, column) => {
    voxels.set(chunk.patternVoxels.subarray(pattern * 32, pattern * 32 + 32), column * 32);
  });
  const solid = Int32Array.from({ length: CHUNK_COLUMNS }, (_, column) => solidOf(chunk, column));
  return Buffer.concat([voxels, Buffer.from(solid.buffer)]).toString('latin1');
}
