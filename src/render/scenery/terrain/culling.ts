import { Box3, type Frustum, type Vector3 } from 'three';
import { FACES } from '../../../meshing/quad.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import type { Piece, Pieces } from './pieces.ts';
import { PAGE_QUADS } from './quadPool.ts';

export interface Viewpoint {
  readonly frustum: Frustum;
  readonly eye: Vector3;
  /** Chunks that lie wholly beyond this are drawn coarse. */
  readonly fullDetailM: number;
}

/** The pieces in view, nearest first, so that the depth test spares the hidden ones' shading. */
export function visiblePieces(world: VoxelWorld, fine: Pieces, coarse: Pieces, viewpoint: Viewpoint): Piece[] {
  const { frustum, eye, fullDetailM } = viewpoint;
  const found: { piece: Piece; distanceM: number }[] = [];
  const box = new Box3();
  // A chunk that an edit has just emptied keeps its old mesh until its neighbours' new ones arrive: hence 'all'.
  world.octree.visit(
    'all',
    ({ min, max }) => {
      box.min.copy(min);
      box.max.copy(max);
      return frustum.intersectsBox(box);
    },
    (cx, cy, cz) => {
      const chunk = world.chunkIndex(cx, cy, cz);
      const distanceM = fine.get(chunk)?.bounds.distanceToPoint(eye);
      if (distanceM === undefined) return;
      const piece = (distanceM > fullDetailM ? coarse : fine).get(chunk);
      if (piece && frustum.intersectsBox(piece.bounds)) found.push({ piece, distanceM });
    },
  );
  return found.sort((a, b) => a.distanceM - b.distanceM).map(({ piece }) => piece);
}

/** The pool pages to draw: those of each piece's face directions that can point toward the eye. */
export function facingPages(pieces: readonly Piece[], eye: Vector3): number[] {
  const listed: number[] = [];
  for (const { pages, faceCounts, bounds } of pieces) {
    let firstQuad = 0;
    let nextPage = 0;
    FACES.forEach(({ axis, sign }, face) => {
      const endQuad = firstQuad + faceCounts[face];
      const hindmost = (sign > 0 ? bounds.min : bounds.max).getComponent(axis);
      if (endQuad > firstQuad && sign * (eye.getComponent(axis) - hindmost) > 0) {
        nextPage = Math.max(nextPage, Math.floor(firstQuad / PAGE_QUADS));
        while (nextPage * PAGE_QUADS < endQuad) listed.push(pages[nextPage++]);
      }
      firstQuad = endQuad;
    });
  }
  return listed;
}
