import { CHUNK_COLUMNS, CHUNK_SIZE, type Chunk, solidOf, voxelIn } from '../../src/voxel/chunk.ts';

/** A chunk's voxels and solid bits, as text that is the same however they are packed. */
export function unpacked(chunk: Chunk): string {
  const voxels = Buffer.alloc(CHUNK_COLUMNS * CHUNK_SIZE);
  for (let at = 0; at < voxels.length; at++) voxels[at] = voxelIn(chunk, at >> 5, at);
  const solid = Int32Array.from({ length: CHUNK_COLUMNS }, (_, column) => solidOf(chunk, column));
  return Buffer.concat([voxels, Buffer.from(solid.buffer)]).toString('latin1');
}
