import type { Bounds } from '../core/box.ts';
import { vec3 } from '../core/vec3.ts';
import { coarsen } from './coarsen.ts';
import { meshChunk } from './meshChunk.ts';
import type { MeshJob } from './meshJob.ts';
import { type ChunkMesh, FACES, LOOK_SHIFT, PLACE_MASK, PLACE_SHIFT, planeOffsetOf, QUAD_WORDS } from './quad.ts';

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
  const shaded = meshChunk(job);
  const levels: ChunkMesh[] = [];
  for (let level = 0; level <= COARSEST_LEVEL; level++)
    levels.push(coarsen(levels.at(-1) ?? shaded, job.origin, level));
  return { shaded, levels, bounds: boundsOf(levels[0]) };
}

/** Without the levels, for a third of the cost. `shaded` can stand in for any of them, since it slides to their shapes. */
export function meshShaded(job: MeshJob): ChunkLevels {
  const shaded = meshChunk(job);
  return { shaded, levels: [], bounds: boundsOf(shaded) };
}

export function meshesOf({ shaded, levels }: ChunkLevels): ChunkMesh[] {
  return [shaded, ...levels];
}

function boundsOf({ quads }: ChunkMesh): Bounds {
  const min = [Infinity, Infinity, Infinity];
  const max = [-Infinity, -Infinity, -Infinity];
  const corner = [0, 0, 0];
  for (let word = 0; word < quads.length; word += QUAD_WORDS) {
    const look = quads[word + 1];
    const { axis, u, v } = FACES[(look >>> LOOK_SHIFT.face) & 7];
    corner[0] = (quads[word] >>> PLACE_SHIFT.x) & PLACE_MASK.x;
    corner[1] = (quads[word] >>> PLACE_SHIFT.y) & PLACE_MASK.y;
    corner[2] = (quads[word] >>> PLACE_SHIFT.z) & PLACE_MASK.z;
    corner[axis] += planeOffsetOf(look);
    for (let along = 0; along < 3; along++) min[along] = Math.min(min[along], corner[along]);
    corner[u] += ((look >>> LOOK_SHIFT.width) & 31) + 1;
    corner[v] += ((look >>> LOOK_SHIFT.height) & 31) + 1;
    for (let along = 0; along < 3; along++) max[along] = Math.max(max[along], corner[along]);
  }
  return { min: vec3(min[0], min[1], min[2]), max: vec3(max[0], max[1], max[2]) };
}
