import { AIR, FIRST_SOLID } from '../content/palette.ts';
import { CHUNK_SHIFT, CHUNK_SIZE, type Chunk, columnIndex } from '../voxel/chunk.ts';
import { StackDraft } from '../voxel/stackDraft.ts';
import type { WorldData, WorldLayout } from '../voxel/world.ts';

/** A longer run is written as two. */
const LONGEST_RUN = 255;

/** Each upright column, with x running faster than z, as pairs of bytes from the floor up: a voxel, and how many. */
export function encodeColumns({ size, chunks }: WorldData): Uint8Array {
  const layers = size.y >> CHUNK_SHIFT;
  let runs = new Uint8Array(2 * size.x * size.z);
  let at = 0;
  for (let z = 0; z < size.z; z++) {
    for (let x = 0; x < size.x; x += CHUNK_SIZE) {
      const bottom = ((z >> CHUNK_SHIFT) * (size.x >> CHUNK_SHIFT) + (x >> CHUNK_SHIFT)) * layers;
      const stack = chunks.slice(bottom, bottom + layers);
      const mostBytes = at + 2 * CHUNK_SIZE * size.y;
      if (mostBytes > runs.length) {
        const filled = runs;
        runs = new Uint8Array(2 * mostBytes);
        runs.set(filled);
      }
      at = encodeRow(stack, columnIndex(0, z), runs, at);
    }
  }
  return runs.subarray(0, at);
}

/** The 32 columns of a stack from `first` on. Returns where their runs end. */
function encodeRow(stack: readonly Chunk[], first: number, runs: Uint8Array, start: number): number {
  let at = start;
  let lengthBefore = 0;
  for (let column = first; column < first + CHUNK_SIZE; column++) {
    if (column > first && stack.every(({ patternOf }) => patternOf[column] === patternOf[column - 1])) {
      for (const end = at + lengthBefore; at < end; at++) runs[at] = runs[at - lengthBefore];
    } else {
      lengthBefore = encodeColumn(stack, column, runs, at) - at;
      at += lengthBefore;
    }
  }
  return at;
}

function encodeColumn(stack: readonly Chunk[], column: number, runs: Uint8Array, start: number): number {
  let at = start;
  let voxel = -1;
  let count = 0;
  for (const { patternOf, patternVoxels } of stack) {
    const from = patternOf[column] << CHUNK_SHIFT;
    for (let y = from; y < from + CHUNK_SIZE; y++) {
      if (patternVoxels[y] !== voxel || count === LONGEST_RUN) {
        voxel = patternVoxels[y];
        count = 0;
        runs[at] = voxel;
        at += 2;
      }
      runs[at - 1] = ++count;
    }
  }
  return at;
}

/** null unless the runs fill the world exactly, with voxels of its palette. */
export function decodeColumns({ size, palette, waterLevel }: WorldLayout, runs: Uint8Array): WorldData | null {
  const draft = new StackDraft(size.y);
  const chunks: Chunk[] = [];
  /** Where each column of a row of stacks begins, and where the last ends. */
  const starts = new Int32Array(size.x * CHUNK_SIZE + 1);
  let at = 0;
  for (let z = 0; z < size.z; z += CHUNK_SIZE) {
    for (let index = 1; index < starts.length; index++) {
      starts[index - 1] = at;
      for (let y = 0; y < size.y; at += 2) {
        const count = runs[at + 1];
        if (!count || y + count > size.y || runs[at] >= FIRST_SOLID + palette.length) return null;
        y += count;
      }
      starts[index] = at;
    }
    for (let x = 0; x < size.x; x += CHUNK_SIZE) {
      for (let row = 0; row < CHUNK_SIZE; row++) decodeRow(runs, starts.subarray(row * size.x + x), draft, row);
      chunks.push(...draft.finish());
    }
  }
  return at === runs.length ? { size, palette, waterLevel, chunks } : null;
}

function decodeRow(runs: Uint8Array, starts: Int32Array, draft: StackDraft, row: number): void {
  for (let x = 0, pattern = 0; x < CHUNK_SIZE; x++) {
    if (x === 0 || !repeats(runs, starts[x - 1], starts[x], starts[x + 1])) {
      pattern = draft.addPattern();
      for (let at = starts[x], y = 0; at < starts[x + 1]; y += runs[at + 1], at += 2) {
        if (runs[at] !== AIR) draft.writePattern(pattern, y, y + runs[at + 1], runs[at]);
      }
    }
    draft.usePattern(columnIndex(x, row), pattern);
  }
}

/** Whether the bytes from `start` to `end` are those from `before` to `start`. */
function repeats(runs: Uint8Array, before: number, start: number, end: number): boolean {
  let at = start;
  while (at < end && runs[at] === runs[at - start + before]) at++;
  return at === end && end - start === start - before;
}
