import { FIRST_SOLID } from '../content/palette.ts';
import { bitRange } from '../core/bits.ts';

export const CHUNK_SIZE = 32;
export const CHUNK_SHIFT = 5;
export const CHUNK_MASK = CHUNK_SIZE - 1;
export const CHUNK_COLUMNS = CHUNK_SIZE * CHUNK_SIZE;
export const CHUNK_VOXELS = CHUNK_COLUMNS * CHUNK_SIZE;

/** 32³ voxels as plain data, stored in upright columns. */
export interface Chunk {
  /** Voxel (x, y, z) is at `columnIndex(x, z) * 32 + y`. */
  voxels: Uint8Array;
  /** A word a column, with bit y set where the voxel is solid. Rays, colliders and the mesher work on these. */
  solid: Int32Array;
  solidCount: number;
  /** The arrays have other owners (chunks of one voxel, or a snapshot), so the first write copies them. */
  shared: boolean;
  /** Counts the writes, so that whatever was made from the chunk can tell that it is stale. */
  version: number;
}

/** Takes world or chunk coordinates alike. */
export function columnIndex(x: number, z: number): number {
  return ((z & CHUNK_MASK) << CHUNK_SHIFT) | (x & CHUNK_MASK);
}

const uniformChunks = new Map<number, Chunk>();

export function uniformChunk(voxel: number): Chunk {
  let template = uniformChunks.get(voxel);
  if (!template) {
    const isSolid = voxel >= FIRST_SOLID;
    template = {
      voxels: new Uint8Array(CHUNK_VOXELS).fill(voxel),
      solid: new Int32Array(CHUNK_COLUMNS).fill(isSolid ? -1 : 0),
      solidCount: isSolid ? CHUNK_VOXELS : 0,
      shared: true,
      version: 0,
    };
    uniformChunks.set(voxel, template);
  }
  return shareChunk(template);
}

/** A second chunk of the same voxels, which costs nothing until one of the two is written to. */
export function shareChunk(chunk: Chunk): Chunk {
  chunk.shared = true;
  // Spelt out, so that every chunk has one hidden class. A spread gives several, and slows each loop over chunks.
  return {
    voxels: chunk.voxels,
    solid: chunk.solid,
    solidCount: chunk.solidCount,
    shared: true,
    version: chunk.version,
  };
}

/** Sets voxels `fromY` to `toY - 1` of a column, for 0 ≤ fromY < toY ≤ 32. */
export function writeRun(chunk: Chunk, column: number, fromY: number, toY: number, voxel: number): void {
  if (chunk.shared) {
    chunk.voxels = chunk.voxels.slice();
    chunk.solid = chunk.solid.slice();
    chunk.shared = false;
  }
  const { voxels } = chunk;
  const base = column << CHUNK_SHIFT;
  let solidBefore = 0;
  for (let i = base + fromY; i < base + toY; i++) {
    if (voxels[i] >= FIRST_SOLID) solidBefore++;
    voxels[i] = voxel;
  }
  if (voxel >= FIRST_SOLID) {
    chunk.solid[column] |= bitRange(fromY, toY);
    chunk.solidCount += toY - fromY - solidBefore;
  } else {
    chunk.solid[column] &= ~bitRange(fromY, toY);
    chunk.solidCount -= solidBefore;
  }
  chunk.version++;
}

/** Sets a run that may cross the chunks of a stack, given bottom first. Whatever lies outside it is left out. */
export function writeStackRun(stack: Chunk[], column: number, fromY: number, toY: number, voxel: number): void {
  const end = Math.min(toY, stack.length * CHUNK_SIZE);
  for (let y = Math.max(fromY, 0); y < end; y = (y | CHUNK_MASK) + 1) {
    const floor = y & ~CHUNK_MASK;
    writeRun(stack[y >> CHUNK_SHIFT], column, y - floor, Math.min(end - floor, CHUNK_SIZE), voxel);
  }
}
