import { vec3 } from '../core/vec3.ts';
import { type ChunkLevels, COARSEST_LEVEL, meshesOf } from './chunkLevels.ts';
import { type ChunkMesh, FACES, QUAD_WORDS } from './quad.ts';

const BOUNDS_WORDS = 6;

/**
 * Chunks with all their levels as one buffer, since a message costs by the buffer and a chunk has five. Each is its
 * bounds, and then each mesh's face counts and quads.
 */
export function packMeshes(chunks: readonly ChunkLevels[]): Uint32Array<ArrayBuffer> {
  const meshWords = chunks.flatMap(meshesOf).reduce((sum, { quads }) => sum + FACES.length + quads.length, 0);
  const words = new Uint32Array(BOUNDS_WORDS * chunks.length + meshWords);
  let end = 0;
  const append = (part: ArrayLike<number>): void => {
    words.set(part, end);
    end += part.length;
  };
  for (const chunk of chunks) {
    const { min, max } = chunk.bounds;
    append([min.x, min.y, min.z, max.x, max.y, max.z]);
    for (const { faceCounts, quads } of meshesOf(chunk)) {
      append(faceCounts);
      append(quads);
    }
  }
  return words;
}

/** The quads are views of `words`. */
export function unpackMeshes(words: Uint32Array): ChunkLevels[] {
  let at = 0;
  const nextMesh = (): ChunkMesh => {
    const faceCounts = FACES.map(() => words[at++]);
    const first = at;
    at += QUAD_WORDS * faceCounts.reduce((sum, count) => sum + count);
    return { quads: words.subarray(first, at), faceCounts };
  };
  const nextCorner = () => vec3(words[at++], words[at++], words[at++]);
  const chunks: ChunkLevels[] = [];
  while (at < words.length) {
    const bounds = { min: nextCorner(), max: nextCorner() };
    chunks.push({ bounds, shaded: nextMesh(), levels: Array.from({ length: COARSEST_LEVEL + 1 }, nextMesh) });
  }
  return chunks;
}
