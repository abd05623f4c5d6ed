import { AIR } from '../../content/palette.ts';
import type { Vec3 } from '../../core/vec3.ts';
import { meshChunk } from '../../meshing/meshChunk.ts';
import { JOB_WORDS, jobColumn } from '../../meshing/meshJob.ts';
import { CHUNK_SIZE, CHUNK_VOXELS, columnIndex } from '../../voxel/chunk.ts';
import type { Lump } from '../../voxel/structure/lump.ts';

const voxels = new Uint8Array(CHUNK_VOXELS);
const columns = new Int32Array(JOB_WORDS);

/** The quads of a lump no larger than a chunk, as if it were a chunk alone in the air at `origin`. */
export function quadsOfLump(lump: Lump, origin: Vec3): Uint32Array {
  voxels.fill(AIR);
  columns.fill(0);
  const { size } = lump;
  for (let z = 0, from = 0; z < size.z; z++) {
    for (let x = 0; x < size.x; x++) {
      const to = columnIndex(x, z) * CHUNK_SIZE;
      let solid = 0;
      for (let y = 0; y < size.y; y++) {
        const voxel = lump.voxels[from++];
        voxels[to + y] = voxel;
        if (voxel !== AIR) solid |= 1 << y;
      }
      columns[jobColumn(x, z)] = solid;
    }
  }
  return meshChunk({ origin, voxels, columns }).quads;
}
