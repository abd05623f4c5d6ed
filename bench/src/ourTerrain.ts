import { meshChunk } from '../../src/meshing/meshChunk.ts';
import { meshJobFor } from '../../src/meshing/meshJob.ts';
import type { ChunkMesh } from '../../src/meshing/quad.ts';
import type { VoxelWorld } from '../../src/voxel/world.ts';

/** The game's whole path from a chunk in the world to the buffer that is uploaded. */
export function meshOurs(world: VoxelWorld, chunkIndex: number): ChunkMesh | null {
  const job = meshJobFor(world, chunkIndex);
  return job && meshChunk(job);
}

/** All but the rim: we draw the world's outer sides and noa doesn't, so there the two would do different work. */
export function innerChunks(world: VoxelWorld): number[] {
  return [...world.chunks.keys()].filter((index) => {
    const { x, z } = world.chunkCoordinates(index);
    return x > 0 && z > 0 && x < world.chunkCounts.x - 1 && z < world.chunkCounts.z - 1;
  });
}
