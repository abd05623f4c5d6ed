import { AIR } from '../../content/palette.ts';
import type { Vec3 } from '../../core/vec3.ts';
import { meshChunk } from '../../meshing/meshChunk.ts';
import { SHELL_WORDS } from '../../meshing/shell.ts';
import { CHUNK_SIZE, CHUNK_VOXELS, chunkOfVoxels, columnIndex } from '../../voxel/chunk.ts';
import type { Lump } from '../../voxel/structure/lump.ts';

const voxels = new Uint8Array(CHUNK_VOXELS);
const OPEN_AIR = new Int32Array(SHELL_WORDS);

/** The quads of a lump no larger than a chunk, as if it were a chunk alone in the air at `origin`. */
export function quadsOfLump(lump: Lump, origin: Vec3): Uint32Array {
  voxels.fill(AIR);
  const { size } = lump;
  for (let z = 0, from = 0; z < size.z; z++) {
    for (let x = 0; x < size.x; x++) {
      const to = columnIndex(x, z) * CHUNK_SIZE;
      for (let y = 0; y < size.y; y++) voxels[to + y] = lump.voxels[from++];
    }
  }
  return meshChunk({ origin, chunk: chunkOfVoxels(voxels), shell: OPEN_AIR }).quads;
}
