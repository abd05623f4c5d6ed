import { meshLevels, meshShaded } from '../../src/meshing/chunkLevels.ts';
import { chunksAffectedBy, meshJobFor } from '../../src/meshing/meshJob.ts';
import type { ChunkMesh } from '../../src/meshing/quad.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import type { Volume } from '../../src/voxel/volume.ts';
import type { VoxelWorld } from '../../src/voxel/world.ts';

/** The page's whole path from an edited chunk in the world to the buffer that is uploaded. */
export function meshOurs(world: VoxelWorld, chunkIndex: number): ChunkMesh | null {
  const job = meshJobFor(world, chunkIndex);
  return job && meshShaded(job).shaded;
}

/** The same, and then each level of detail, as the workers make them of a chunk that is loaded or has been left alone. */
export function meshOursWithLevels(world: VoxelWorld, chunkIndex: number): void {
  const job = meshJobFor(world, chunkIndex);
  if (job) meshLevels(job);
}

/** Each crater in turn, from the edit to new buffers. */
export function blastOurs(world: VoxelWorld, craters: readonly Volume[]): void {
  for (const volume of craters) {
    const result = applyEdit(world, { kind: 'carve', volume, resistanceM: 0 });
    if (result) for (const index of chunksAffectedBy(world, result)) meshOurs(world, index);
  }
}

/** All but the rim: we draw the world's outer sides and noa doesn't, so there the two would do different work. */
export function innerChunks(world: VoxelWorld): number[] {
  return [...world.chunks.keys()].filter((index) => {
    const { x, z } = world.chunkCoordinates(index);
    return x > 0 && z > 0 && x < world.chunkCounts.x - 1 && z < world.chunkCounts.z - 1;
  });
}
