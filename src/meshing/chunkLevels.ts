import type { Bounds } from '../core/box.ts';
import { coarsen } from './coarsen.ts';
import { meshChunk } from './meshChunk.ts';
import type { MeshJob } from './meshJob.ts';
import type { ChunkMesh } from './quad.ts';

/** The coarsest level's cells are 2^3 voxels wide. */
export const COARSEST_LEVEL = 3;

/** A chunk at every level of detail. */
export interface ChunkLevels {
  /** Every face, with the darkness of its corners. */
  readonly shaded: ChunkMesh;
  /** Level n has cells 2^n voxels wide, and is made from the level before it. */
  readonly levels: readonly ChunkMesh[];
  /** Tight around the faces, in voxels. */
  readonly bounds: Bounds;
}

export function meshLevels(job: MeshJob): ChunkLevels {
  const { bounds, ...shaded } = meshChunk(job);
  const levels: ChunkMesh[] = [];
  for (let level = 0; level <= COARSEST_LEVEL; level++)
    levels.push(coarsen(levels.at(-1) ?? shaded, job.origin, level));
  return { shaded, levels, bounds };
}

/** Without the levels, for half the cost. `shaded` can stand in for any of them, since it slides to their shapes. */
export function meshShaded(job: MeshJob): ChunkLevels {
  const shaded = meshChunk(job);
  return { shaded, levels: [], bounds: shaded.bounds };
}

export function meshesOf({ shaded, levels }: ChunkLevels): ChunkMesh[] {
  return [shaded, ...levels];
}
