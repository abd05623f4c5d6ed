import {
  CHUNK_COLUMNS,
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  CHUNK_VOXELS,
  chunkOfVoxels,
  columnIndex,
} from '../voxel/chunk.ts';
import { wordsOf } from '../voxel/patterns.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import type { EditorDocument } from './document.ts';

const COLUMN_WORDS = CHUNK_SIZE / 4;

export function readColumn(world: VoxelWorld, x: number, z: number, column: Uint8Array): void {
  const bottom = world.chunkIndexAt(x, 0, z);
  for (let layer = 0; layer < world.chunkCounts.y; layer++) {
    const { patternOf, patternVoxels } = world.chunks[bottom + layer];
    const from = patternOf[columnIndex(x, z)] << CHUNK_SHIFT;
    for (let y = 0; y < CHUNK_SIZE; y++) column[(layer << CHUNK_SHIFT) + y] = patternVoxels[from + y];
  }
}

/**
 * Lets `rewrite` change voxels `fromY` to `toY - 1` of every column, which is indexed by y. It goes a stack at a time and
 * four voxels to a word, and remakes only the chunks that it changed.
 */
export function rewriteColumns(
  document: EditorDocument,
  fromY: number,
  toY: number,
  rewrite: (column: Uint8Array, x: number, z: number) => void,
): void {
  const { world } = document;
  const column = new Uint8Array(world.size.y);
  const columnWords = wordsOf(column);
  const layers = Array.from({ length: world.chunkCounts.y }, (_, layer) => layer).slice(
    fromY >> CHUNK_SHIFT,
    ((toY - 1) >> CHUNK_SHIFT) + 1,
  );
  const made = layers.map(() => new Int32Array(CHUNK_VOXELS / 4));
  for (let bottom = 0; bottom < world.chunks.length; bottom += world.chunkCounts.y) {
    const stack = world.chunkCoordinates(bottom);
    const chunks = layers.map((layer) => world.chunks[bottom + layer]);
    const words = chunks.map((chunk) => wordsOf(chunk.patternVoxels));
    const differences = new Int32Array(layers.length);
    for (let at = 0; at < CHUNK_COLUMNS; at++) {
      for (let nth = 0; nth < layers.length; nth++) {
        const [from, to, old] = [chunks[nth].patternOf[at] * COLUMN_WORDS, layers[nth] * COLUMN_WORDS, words[nth]];
        for (let word = 0; word < COLUMN_WORDS; word++) columnWords[to + word] = old[from + word];
      }
      rewrite(column, (stack.x << CHUNK_SHIFT) + (at & CHUNK_MASK), (stack.z << CHUNK_SHIFT) + (at >> CHUNK_SHIFT));
      for (let nth = 0; nth < layers.length; nth++) {
        const [from, to, old] = [chunks[nth].patternOf[at] * COLUMN_WORDS, layers[nth] * COLUMN_WORDS, words[nth]];
        for (let word = 0; word < COLUMN_WORDS; word++) {
          made[nth][at * COLUMN_WORDS + word] = columnWords[to + word];
          differences[nth] |= columnWords[to + word] ^ old[from + word];
        }
      }
    }
    layers.forEach((layer, nth) => {
      if (differences[nth] !== 0)
        document.replaceChunk(bottom + layer, chunkOfVoxels(new Uint8Array(made[nth].buffer)));
    });
  }
}
