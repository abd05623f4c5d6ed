import { FIRST_SOLID } from '../content/palette.ts';
import { bitCount, bitRange } from '../core/bits.ts';
import { HASH_START, hashWord } from '../core/hash.ts';
import {
  CHUNK_COLUMNS,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  copyPatterns,
  distinctPatterns,
  emptyPatterns,
  hashPattern,
  MOST_PATTERNS,
  type Patterns,
  wordsOf,
} from './patterns.ts';

export { CHUNK_COLUMNS, CHUNK_SHIFT, CHUNK_SIZE };
export const CHUNK_MASK = CHUNK_SIZE - 1;
export const CHUNK_VOXELS = CHUNK_COLUMNS * CHUNK_SIZE;

/**
 * 32³ voxels as plain data. At rest a chunk is packed: its arrays never change, so any number of chunks may share them.
 * A write opens it, with arrays of its own, in which each column that is written to gets a pattern to itself.
 * Both forms are read in the same way.
 */
export interface Chunk extends Patterns {
  /** The patterns that it had when it was packed. */
  packedCount: number;
  /** The patterns after those, each of one written column. 0 for a packed chunk. */
  writtenCount: number;
  solidCount: number;
  /** Counts the writes, so that whatever was made from the chunk can tell that it is stale. */
  version: number;
  /** Of its voxels, once it has been asked for. */
  hash: number | null;
}

/** Room for the columns of a common crater. */
const FIRST_WRITTEN_COLUMNS = 128;
const EACH_ITS_OWN = Uint16Array.from({ length: CHUNK_COLUMNS }, (_, column) => column);

/** Takes world or chunk coordinates alike. */
export function columnIndex(x: number, z: number): number {
  return ((z & CHUNK_MASK) << CHUNK_SHIFT) | (x & CHUNK_MASK);
}

/** Bit y is set where the column's voxel is solid. */
export function solidOf(chunk: Chunk, column: number): number {
  return chunk.patternSolid[chunk.patternOf[column]];
}

/** `y` may be the world's or the chunk's. */
export function voxelIn(chunk: Chunk, column: number, y: number): number {
  return chunk.patternVoxels[(chunk.patternOf[column] << CHUNK_SHIFT) | (y & CHUNK_MASK)];
}

/** True for chunks that were shared, while neither has been written to. */
export function isSharedWith(a: Chunk, b: Chunk): boolean {
  return a.patternOf === b.patternOf;
}

/** Every chunk is made here, so that all have one hidden class. A spread gives several, and slows each loop over chunks. */
export function packedChunk(patterns: Patterns, solidCount: number, version: number, hash: number | null): Chunk {
  const { patternOf, patternSolid, patternVoxels } = patterns;
  const packedCount = patternSolid.length;
  return { patternOf, patternSolid, patternVoxels, packedCount, writtenCount: 0, solidCount, version, hash };
}

const uniformChunks = new Map<number, Chunk>();

export function uniformChunk(voxel: number): Chunk {
  let template = uniformChunks.get(voxel);
  if (!template) {
    const patterns = distinctPatterns(new Uint16Array(CHUNK_COLUMNS), new Uint8Array(CHUNK_SIZE).fill(voxel));
    template = packedChunk(patterns, voxel >= FIRST_SOLID ? CHUNK_VOXELS : 0, 0, null);
    chunkHash(template);
    uniformChunks.set(voxel, template);
  }
  return shareChunk(template);
}

/** The voxel that a packed chunk is all of, if there is one. */
export function onlyVoxelOf({ patternSolid, patternVoxels }: Patterns): number | null {
  const [first] = patternVoxels;
  return patternSolid.length === 1 && patternVoxels.every((voxel) => voxel === first) ? first : null;
}

/** The quick way to make a whole chunk. Voxel (x, y, z) is copied from `patternOf[columnIndex(x, z)] * 32 + y`. */
export function chunkOfVoxels(voxels: Uint8Array, patternOf: Uint16Array = EACH_ITS_OWN): Chunk {
  const patterns = distinctPatterns(patternOf, voxels);
  const onlyVoxel = onlyVoxelOf(patterns);
  if (onlyVoxel !== null) return uniformChunk(onlyVoxel);
  const chunk = packedChunk(patterns, 0, 0, null);
  for (let column = 0; column < CHUNK_COLUMNS; column++) chunk.solidCount += bitCount(solidOf(chunk, column));
  return chunk;
}

/** What its arrays take, shared or not. */
export function chunkBytes(chunk: Chunk): number {
  return chunk.patternOf.buffer.byteLength;
}

/** Changes nothing that a reader sees. */
export function packChunk(chunk: Chunk): void {
  if (chunk.writtenCount === 0) return;
  usePatterns(chunk, distinctPatterns(chunk.patternOf, chunk.patternVoxels, chunk.patternSolid));
  chunk.packedCount = chunk.patternSolid.length;
  chunk.writtenCount = 0;
}

/** A second chunk of the same voxels, which costs nothing until one of the two is written to. */
export function shareChunk(chunk: Chunk): Chunk {
  packChunk(chunk);
  return packedChunk(chunk, chunk.solidCount, chunk.version, chunk.hash);
}

const patternHashes = new Int32Array(MOST_PATTERNS);

/** It follows from the voxels alone, however they are packed. */
export function chunkHash(chunk: Chunk): number {
  if (chunk.hash !== null) return chunk.hash;
  const words = wordsOf(chunk.patternVoxels);
  const count = chunk.packedCount + chunk.writtenCount;
  for (let pattern = 0; pattern < count; pattern++) patternHashes[pattern] = hashPattern(words, pattern);
  let hash = HASH_START;
  for (let column = 0; column < CHUNK_COLUMNS; column++) hash = hashWord(hash, patternHashes[chunk.patternOf[column]]);
  chunk.hash = hash;
  return hash;
}

/** Sets voxels `fromY` to `toY - 1` of a column, for 0 ≤ fromY < toY ≤ 32. */
export function writeRun(chunk: Chunk, column: number, fromY: number, toY: number, voxel: number): void {
  if (chunk.patternOf[column] < chunk.packedCount) givePattern(chunk, column);
  const { patternVoxels, patternSolid } = chunk;
  const pattern = chunk.patternOf[column];
  const base = pattern << CHUNK_SHIFT;
  for (let at = base + fromY; at < base + toY; at++) patternVoxels[at] = voxel;
  const run = bitRange(fromY, toY);
  const isSolid = voxel >= FIRST_SOLID;
  chunk.solidCount += (isSolid ? toY - fromY : 0) - bitCount(patternSolid[pattern] & run);
  patternSolid[pattern] = isSolid ? patternSolid[pattern] | run : patternSolid[pattern] & ~run;
  chunk.version++;
  chunk.hash = null;
}

/** Sets a run that may cross the chunks of a stack, given bottom first. Whatever lies outside it is left out. */
export function writeStackRun(stack: Chunk[], column: number, fromY: number, toY: number, voxel: number): void {
  const end = Math.min(toY, stack.length * CHUNK_SIZE);
  for (let y = Math.max(fromY, 0); y < end; y = (y | CHUNK_MASK) + 1) {
    const floor = y & ~CHUNK_MASK;
    writeRun(stack[y >> CHUNK_SHIFT], column, y - floor, Math.min(end - floor, CHUNK_SIZE), voxel);
  }
}

/** A packed chunk has no room to spare, so its first write always moves it to arrays of its own. */
function givePattern(chunk: Chunk, column: number): void {
  const own = chunk.packedCount + chunk.writtenCount;
  if (own === chunk.patternSolid.length) {
    const room = Math.min(CHUNK_COLUMNS, Math.max(FIRST_WRITTEN_COLUMNS, 3 * chunk.writtenCount));
    const roomier = emptyPatterns(chunk.packedCount + room);
    copyPatterns(chunk, roomier, own);
    usePatterns(chunk, roomier);
  }
  const { patternOf, patternSolid, patternVoxels } = chunk;
  const from = patternOf[column] << CHUNK_SHIFT;
  const to = own << CHUNK_SHIFT;
  for (let y = 0; y < CHUNK_SIZE; y++) patternVoxels[to + y] = patternVoxels[from + y];
  patternSolid[own] = patternSolid[patternOf[column]];
  patternOf[column] = own;
  chunk.writtenCount++;
}

function usePatterns(chunk: Chunk, { patternOf, patternSolid, patternVoxels }: Patterns): void {
  chunk.patternOf = patternOf;
  chunk.patternSolid = patternSolid;
  chunk.patternVoxels = patternVoxels;
}
