import { FIRST_SOLID } from '../content/palette.ts';
import { HASH_START, hashWord } from '../core/hash.ts';

export const CHUNK_SIZE = 32;
export const CHUNK_SHIFT = 5;
export const CHUNK_COLUMNS = CHUNK_SIZE * CHUNK_SIZE;
/** In a table that is being written: one of air, one for each column to share, and one for each to have to itself. */
export const MOST_PATTERNS = 1 + 2 * CHUNK_COLUMNS;
/** A pattern's voxels, read four at a time. */
export const PATTERN_WORDS = CHUNK_SIZE / 4;

/**
 * A pattern is one way of filling an upright column of 32 voxels. Ground lies in layers, so the 1,024 columns of a
 * chunk have only some thirty patterns between them. The three arrays lie in one buffer.
 */
export interface Patterns {
  /** Which pattern each column has. */
  patternOf: Uint16Array;
  /** A word a pattern, with bit y set where the voxel is solid. Rays, colliders and the mesher work on these. */
  patternSolid: Int32Array;
  /** Voxel y of pattern p is at `p * 32 + y`. */
  patternVoxels: Uint8Array;
}

export function emptyPatterns(room: number): Patterns {
  return patternsIn(new ArrayBuffer(patternBytes(room)), 0, room);
}

export function patternBytes(room: number): number {
  return 2 * CHUNK_COLUMNS + (4 + CHUNK_SIZE) * room;
}

export function patternsIn(buffer: ArrayBuffer, firstByte: number, room: number): Patterns {
  const solidAt = firstByte + 2 * CHUNK_COLUMNS;
  return {
    patternOf: new Uint16Array(buffer, firstByte, CHUNK_COLUMNS),
    patternSolid: new Int32Array(buffer, solidAt, room),
    patternVoxels: new Uint8Array(buffer, solidAt + 4 * room, room * CHUNK_SIZE),
  };
}

export function wordsOf(voxels: Uint8Array): Int32Array {
  return new Int32Array(voxels.buffer, voxels.byteOffset, voxels.length >> 2);
}

export function hashPattern(words: Int32Array, pattern: number): number {
  let hash = HASH_START;
  for (let at = pattern * PATTERN_WORDS; at < (pattern + 1) * PATTERN_WORDS; at++) hash = hashWord(hash, words[at]);
  return hash;
}

const SLOT_MASK = 2 * CHUNK_COLUMNS - 1;
const NONE = -1;
/** The distinct patterns found so far, and a hash table of their numbers that is never more than half full. */
const found = emptyPatterns(CHUNK_COLUMNS);
const foundOf = found.patternOf;
const foundWords = wordsOf(found.patternVoxels);
const slots = new Int16Array(SLOT_MASK + 1);
const renumbered = new Int16Array(MOST_PATTERNS);

/** A copy in which each pattern stands once, and unused ones are left out. Without `patternSolid` that is worked out. */
export function distinctPatterns(patternOf: Uint16Array, voxels: Uint8Array, patternSolid?: Int32Array): Patterns {
  const words = wordsOf(voxels);
  slots.fill(NONE);
  renumbered.fill(NONE, 0, voxels.length >> CHUNK_SHIFT);
  let count = 0;
  for (let column = 0; column < CHUNK_COLUMNS; column++) {
    const old = patternOf[column];
    if (renumbered[old] === NONE) {
      // Most columns are as the one before, and comparing is cheaper than hashing.
      const before = column > 0 ? foundOf[column - 1] : NONE;
      renumbered[old] = before !== NONE && isFound(before, words, old) ? before : findOrAdd(words, old, count);
      if (renumbered[old] === count) found.patternSolid[count++] = patternSolid?.[old] ?? solidBitsOf(voxels, old);
    }
    foundOf[column] = renumbered[old];
  }
  const patterns = emptyPatterns(count);
  copyPatterns(found, patterns, count);
  return patterns;
}

export function copyPatterns(from: Patterns, to: Patterns, count: number): void {
  to.patternOf.set(from.patternOf);
  to.patternSolid.set(from.patternSolid.subarray(0, count));
  to.patternVoxels.set(from.patternVoxels.subarray(0, count << CHUNK_SHIFT));
}

function findOrAdd(words: Int32Array, pattern: number, count: number): number {
  let slot = hashPattern(words, pattern) & SLOT_MASK;
  for (; slots[slot] !== NONE; slot = (slot + 1) & SLOT_MASK) {
    if (isFound(slots[slot], words, pattern)) return slots[slot];
  }
  slots[slot] = count;
  for (let word = 0; word < PATTERN_WORDS; word++) {
    foundWords[count * PATTERN_WORDS + word] = words[pattern * PATTERN_WORDS + word];
  }
  return count;
}

function isFound(known: number, words: Int32Array, pattern: number): boolean {
  for (let word = 0; word < PATTERN_WORDS; word++) {
    if (foundWords[known * PATTERN_WORDS + word] !== words[pattern * PATTERN_WORDS + word]) return false;
  }
  return true;
}

function solidBitsOf(voxels: Uint8Array, pattern: number): number {
  let bits = 0;
  for (let y = 0; y < CHUNK_SIZE; y++) bits |= Number(voxels[(pattern << CHUNK_SHIFT) | y] >= FIRST_SOLID) << y;
  return bits;
}
