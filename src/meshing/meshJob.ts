import { scale, type Vec3 } from '../core/vec3.ts';
import { CHUNK_SHIFT, CHUNK_SIZE, CHUNK_VOXELS, type Chunk, shareChunk } from '../voxel/chunk.ts';
import type { EditResult } from '../voxel/edit.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { chunkAt, shellOf } from './shell.ts';

/** All that meshing a chunk needs, as plain data that no later edit changes, so that it can go to a worker. */
export interface MeshJob {
  /** The chunk's first voxel. */
  readonly origin: Vec3;
  /** It shares its arrays with the world, so they are copied to a worker and never moved. */
  readonly chunk: Chunk;
  /** Which of the voxels that touch the chunk are solid: see shell.ts. */
  readonly shell: Int32Array;
}

/** Returns null if the chunk surely has no faces. */
export function meshJobFor(world: VoxelWorld, chunkIndex: number): MeshJob | null {
  const chunk = world.chunks[chunkIndex];
  if (chunk.solidCount === 0) return null;
  const at = world.chunkCoordinates(chunkIndex);
  if (chunk.solidCount === CHUNK_VOXELS && isBuried(world, at)) return null;
  return {
    origin: scale(at, CHUNK_SIZE),
    chunk: shareChunk(chunk),
    shell: shellOf(world, at.x | 0, at.y | 0, at.z | 0),
  };
}

/** The chunks whose faces or occlusion an edit may have changed. */
export function chunksAffectedBy(world: VoxelWorld, result: EditResult): number[] {
  const { min, max } = result.changedVoxels;
  const affected = new Set<number>();
  for (const index of result.chunks) {
    const at = world.chunkCoordinates(index);
    const [firstX, lastX] = chunksInReach(at.x, min.x, max.x, world.chunkCounts.x);
    const [firstY, lastY] = chunksInReach(at.y, min.y, max.y, world.chunkCounts.y);
    const [firstZ, lastZ] = chunksInReach(at.z, min.z, max.z, world.chunkCounts.z);
    for (let cz = firstZ; cz <= lastZ; cz++) {
      for (let cx = firstX; cx <= lastX; cx++) {
        for (let cy = firstY; cy <= lastY; cy++) affected.add(world.chunkIndex(cx, cy, cz));
      }
    }
  }
  return [...affected];
}

/** Along one axis: a written chunk, and those of its neighbours that come within a voxel of the change. */
function chunksInReach(written: number, firstVoxel: number, lastVoxel: number, count: number): [number, number] {
  return [
    Math.max(0, written - 1, (firstVoxel - 1) >> CHUNK_SHIFT),
    Math.min(count - 1, written + 1, (lastVoxel + 1) >> CHUNK_SHIFT),
  ];
}

function isBuried(world: VoxelWorld, { x, y, z }: Vec3): boolean {
  const isFull = (dx: number, dy: number, dz: number): boolean =>
    chunkAt(world, x + dx, y + dy, z + dz).solidCount === CHUNK_VOXELS;
  return [-1, 1].every((step) => isFull(0, step, 0) && isFull(step, 0, 0) && isFull(0, 0, step));
}
