import { CHUNK_COLUMNS, CHUNK_SIZE } from '../voxel/chunk.ts';

/**
 * A quad is two 32-bit words, in world coordinates, so the quads of any chunks can share a buffer and a draw.
 *
 *   place: x (11 bits) | z (11) | y (10)                       the first voxel that the quad covers
 *   look:  face (3) | width - 1 (5) | height - 1 (5) | voxel (8) | occlusion (4 corners × 2) | isAtBack (1)
 *
 * Width runs along the face's u axis and height along its v axis. Corner c lies at u = c & 1, v = c >> 1,
 * and its occlusion runs from 0 (open) to 3 (in a corner). Only in a coarse mesh can a face that points up an axis
 * lie on the world's first plane, with no voxel behind it: it is then at the back of the voxel in front.
 */
export const QUAD_WORDS = 2;
/** Of a chunk: a face for each pair of neighbouring voxels, as in a chequerboard. */
export const MAX_QUADS = 3 * (CHUNK_SIZE + 1) * CHUNK_COLUMNS;

export const PLACE_SHIFT = { x: 0, z: 11, y: 22 } as const;
export const PLACE_MASK = { x: 2047, z: 2047, y: 1023 } as const;
export const LOOK_SHIFT = { face: 0, width: 3, height: 8, voxel: 13, occlusion: 21, isAtBack: 29 } as const;

/** How far a quad's plane is from its voxel's first corner, along its axis: 0 or 1. */
export function planeOffsetOf(look: number): number {
  return ~(look >>> LOOK_SHIFT.face) & ~(look >>> LOOK_SHIFT.isAtBack) & 1;
}

/** Axes are 0 for x, 1 for y and 2 for z. */
export const FACES = [
  { axis: 0, sign: 1, u: 1, v: 2 },
  { axis: 0, sign: -1, u: 1, v: 2 },
  { axis: 1, sign: 1, u: 0, v: 2 },
  { axis: 1, sign: -1, u: 0, v: 2 },
  { axis: 2, sign: 1, u: 1, v: 0 },
  { axis: 2, sign: -1, u: 1, v: 0 },
] as const;

export interface ChunkMesh {
  /** Sorted by face, so that a renderer can leave out the faces that point away. */
  readonly quads: Uint32Array;
  /** How many quads each of the six faces has. */
  readonly faceCounts: readonly number[];
}
