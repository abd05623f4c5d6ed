import { Box3, type Frustum, type Vector3 } from 'three';
import type { Bounds } from '../../../core/box.ts';
import { FACES } from '../../../meshing/quad.ts';
import { CHUNK_M } from '../../../voxel/octree.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import type { Piece, Pieces, StoredMesh } from './pieces.ts';
import { PAGE_QUADS } from './quadPool.ts';

const slackBox = new Box3();

/** Gives a test of whether a box comes within `slackM` of a frustum. */
export function nearFrustum(frustum: Frustum, slackM: number): (bounds: Box3) => boolean {
  return (bounds) => frustum.intersectsBox(slackBox.copy(bounds).expandByScalar(slackM));
}

/** Visits the pieces whose own and whose ancestors' bounds pass `mayShow`, with their stack of chunks. */
export function visitPieces(
  world: VoxelWorld,
  pieces: Pieces,
  mayShow: (bounds: Box3) => boolean,
  visit: (piece: Piece, cx: number, cz: number) => void,
): void {
  const enters = ({ min }: Bounds, level: number): boolean => {
    const bounds = pieces.boundsUnder(
      level,
      (min.x / CHUNK_M) >> level,
      (min.y / CHUNK_M) >> level,
      (min.z / CHUNK_M) >> level,
    );
    return bounds !== undefined && mayShow(bounds);
  };
  // A chunk that an edit has just emptied keeps its old mesh until its neighbours' new ones arrive: hence 'all'.
  world.octree.visit('all', enters, (cx, cy, cz) => visit(pieces.get(world.chunkIndex(cx, cy, cz)) as Piece, cx, cz));
}

/** Lists the pool pages of a mesh's face directions that can point toward the eye, if faces move by up to `slackM`. */
export function listFacingPages(
  { pages, faceCounts }: StoredMesh,
  bounds: Box3,
  slackM: number,
  eye: Vector3,
  listed: number[],
): void {
  let firstQuad = 0;
  let nextPage = 0;
  for (let face = 0; face < FACES.length; face++) {
    const { axis, sign } = FACES[face];
    const endQuad = firstQuad + faceCounts[face];
    const hindmost = (sign > 0 ? bounds.min : bounds.max).getComponent(axis);
    if (endQuad > firstQuad && sign * (eye.getComponent(axis) - hindmost) > -slackM) {
      nextPage = Math.max(nextPage, Math.floor(firstQuad / PAGE_QUADS));
      while (nextPage * PAGE_QUADS < endQuad) listed.push(pages[nextPage++]);
    }
    firstQuad = endQuad;
  }
}
