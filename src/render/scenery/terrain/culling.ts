import { Box3, type Frustum, type Vector3 } from 'three';
import type { Bounds } from '../../../core/box.ts';
import { FACES } from '../../../meshing/quad.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import type { Piece, Pieces, StoredMesh } from './pieces.ts';
import { PAGE_QUADS } from './quadPool.ts';

const nodeBox = new Box3();

/** Visits the pieces that come within `slackM` of a frustum, with their stack of chunks. */
export function visitPiecesIn(
  world: VoxelWorld,
  pieces: Pieces,
  frustum: Frustum,
  slackM: number,
  visit: (piece: Piece, cx: number, cz: number) => void,
): void {
  const isIn = ({ min, max }: Bounds): boolean => {
    nodeBox.min.copy(min);
    nodeBox.max.copy(max);
    return frustum.intersectsBox(nodeBox.expandByScalar(slackM));
  };
  // A chunk that an edit has just emptied keeps its old mesh until its neighbours' new ones arrive: hence 'all'.
  world.octree.visit('all', isIn, (cx, cy, cz) => {
    const piece = pieces.get(world.chunkIndex(cx, cy, cz));
    if (piece && isIn(piece.bounds)) visit(piece, cx, cz);
  });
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
