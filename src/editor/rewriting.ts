import {
  CHUNK_COLUMNS,
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_VOXELS,
  type Chunk,
  chunkOfVoxels,
  columnIndex,
  isSharedWith,
} from '../voxel/chunk.ts';
import { PATTERN_WORDS, wordsOf } from '../voxel/patterns.ts';
import type { EditorDocument } from './document.ts';
import type { Sweep } from './sweep.ts';
import type { Twin } from './symmetry.ts';

/**
 * Lets `rewrite` change every column, which is indexed by y, within the chunks that it `takes`. It goes four voxels to
 * a word, and remakes only the chunks that it changed.
 */
export function* rewriteColumns(
  document: EditorDocument,
  takes: (floorY: number, chunk: Chunk) => boolean,
  rewrite: (column: Uint8Array, x: number, z: number) => void,
): Sweep {
  const { world } = document;
  const column = new Uint8Array(world.size.y);
  const columnWords = wordsOf(column);
  const made = Array.from({ length: world.chunkCounts.y }, () => new Int32Array(CHUNK_VOXELS / 4));
  for (let bottom = 0; bottom < world.chunks.length; bottom += world.chunkCounts.y) {
    yield bottom / world.chunks.length;
    const layers = [...made.keys()].filter((layer) => takes(layer << CHUNK_SHIFT, world.chunks[bottom + layer]));
    const stack = world.chunkCoordinates(bottom);
    const chunks = layers.map((layer) => world.chunks[bottom + layer]);
    const words = chunks.map((chunk) => wordsOf(chunk.patternVoxels));
    const differences = new Int32Array(layers.length);
    for (let at = 0; at < CHUNK_COLUMNS; at++) {
      for (let nth = 0; nth < layers.length; nth++) {
        const [from, to, old] = [chunks[nth].patternOf[at] * PATTERN_WORDS, layers[nth] * PATTERN_WORDS, words[nth]];
        for (let word = 0; word < PATTERN_WORDS; word++) columnWords[to + word] = old[from + word];
      }
      rewrite(column, (stack.x << CHUNK_SHIFT) + (at & CHUNK_MASK), (stack.z << CHUNK_SHIFT) + (at >> CHUNK_SHIFT));
      for (let nth = 0; nth < layers.length; nth++) {
        const [from, to, old] = [chunks[nth].patternOf[at] * PATTERN_WORDS, layers[nth] * PATTERN_WORDS, words[nth]];
        for (let word = 0; word < PATTERN_WORDS; word++) {
          made[nth][at * PATTERN_WORDS + word] = columnWords[to + word];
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

/** Makes every column what its twin, as `sourceOf` names it, was when the step began. */
export function* copyColumns(document: EditorDocument, sourceOf: (x: number, z: number) => Twin): Sweep {
  const before = document.before();
  const made = new Int32Array(CHUNK_VOXELS / 4);
  const bottoms = new Int32Array(CHUNK_COLUMNS);
  const columns = new Int32Array(CHUNK_COLUMNS);
  for (let bottom = 0; bottom < before.chunks.length; bottom += before.chunkCounts.y) {
    yield bottom / before.chunks.length;
    const stack = before.chunkCoordinates(bottom);
    for (let at = 0; at < CHUNK_COLUMNS; at++) {
      const x = (stack.x << CHUNK_SHIFT) + (at & CHUNK_MASK);
      const z = (stack.z << CHUNK_SHIFT) + (at >> CHUNK_SHIFT);
      const twin = sourceOf(x, z);
      bottoms[at] = before.chunkIndexAt(twin.x(x, z), 0, twin.z(x, z));
      columns[at] = columnIndex(twin.x(x, z), twin.z(x, z));
    }
    const sources = [...new Set(bottoms)];
    const isOwn = sources.length === 1 && sources[0] === bottom && columns.every((column, at) => column === at);
    for (let layer = 0; layer < before.chunkCounts.y && !isOwn; layer++) {
      const own = before.chunks[bottom + layer];
      if (own.packedCount === 1 && sources.every((source) => isSharedWith(before.chunks[source + layer], own)))
        continue;
      const words = sources.map((source) => wordsOf(before.chunks[source + layer].patternVoxels));
      for (let at = 0; at < CHUNK_COLUMNS; at++) {
        const from = before.chunks[bottoms[at] + layer].patternOf[columns[at]] * PATTERN_WORDS;
        const old = words[sources.indexOf(bottoms[at])];
        for (let word = 0; word < PATTERN_WORDS; word++) made[at * PATTERN_WORDS + word] = old[from + word];
      }
      document.replaceChunk(bottom + layer, chunkOfVoxels(new Uint8Array(made.buffer)));
    }
  }
}
