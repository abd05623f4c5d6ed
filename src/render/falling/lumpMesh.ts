import { AIR } from '../../content/palette.ts';
import type { Vec3 } from '../../core/vec3.ts';
import { meshChunk } from '../../meshing/meshChunk.ts';
import { JOB_WORDS, jobColumn } from '../../meshing/meshJob.ts';
import { CHUNK_SIZE, CHUNK_VOXELS, columnIndex } from '../../voxel/chunk.ts';
import { forEachVoxel, type Lump } from '../../voxel/structure/lump.ts';

const voxels = new Uint8Array(CHUNK_VOXELS);
const columns = new Int32Array(JOB_WORDS);

/** The quads of a lump no larger than a chunk, as if it were a chunk alone in the air at `origin`. */
export function quadsOfLump(lump: Lump, origin: Vec3): Uint32Array {
  voxels.fill(AIR);
  columns.fill(0);
  forEachVoxel(lump, (x, y, z, voxel) => {
    voxels[columnIndex(x, z) * CHUNK_SIZE + y] = voxel;
    columns[jobColumn(x, z)] |= 1 << y;
  });
  return meshChunk({ origin, voxels, columns }).quads;
}
