import { type Chunk, onlyVoxelOf, packedChunk, uniformChunk } from './chunk.ts';
import { copyPatterns, patternBytes, patternsIn } from './patterns.ts';

/** Packed chunks on their way to another thread. A message costs by the buffer and by the object. */
export interface ChunkParcel {
  /** For each chunk, how many patterns it has and how many solid voxels; or 0, and the voxel that it is all of. */
  readonly counts: readonly number[];
  readonly patterns: ArrayBuffer;
}

export function parcelOf(chunks: readonly Chunk[]): ChunkParcel {
  const counts: number[] = [];
  let bytes = 0;
  for (const chunk of chunks) {
    const onlyVoxel = onlyVoxelOf(chunk);
    counts.push(onlyVoxel === null ? chunk.packedCount : 0, onlyVoxel ?? chunk.solidCount);
    if (onlyVoxel === null) bytes += patternBytes(chunk.packedCount);
  }
  const patterns = new ArrayBuffer(bytes);
  for (let index = 0, at = 0; index < chunks.length; index++) {
    const count = counts[2 * index];
    if (count === 0) continue;
    copyPatterns(chunks[index], patternsIn(patterns, at, count), count);
    at += patternBytes(count);
  }
  return { counts, patterns };
}

/** Each has a buffer of its own again, so that none keeps or takes along the others. */
export function chunksIn({ counts, patterns }: ChunkParcel): Chunk[] {
  const chunks: Chunk[] = [];
  for (let index = 0, at = 0; index < counts.length; index += 2) {
    const count = counts[index];
    if (count === 0) {
      chunks.push(uniformChunk(counts[index + 1]));
      continue;
    }
    const own = patterns.slice(at, at + patternBytes(count));
    chunks.push(packedChunk(patternsIn(own, 0, count), counts[index + 1], 0, null));
    at += own.byteLength;
  }
  return chunks;
}
