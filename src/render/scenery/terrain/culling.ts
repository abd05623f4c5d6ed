import type { Box3, Frustum, Vector3 } from 'three';
import { FACES } from '../../../meshing/quad.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import type { PageList } from './pageList.ts';
import type { Piece, Pieces, StoredMesh } from './pieces.ts';
import { PAGE_QUADS } from './quadPool.ts';

const planes = new Float64Array(24);

/** Gives a test of whether a box comes within `slackM` of a frustum along each axis. It is good until the next call. */
export function nearFrustum(frustum: Frustum, slackM: number): (bounds: Box3) => boolean {
  frustum.planes.forEach(({ normal, constant }, side) => {
    normal.toArray(planes, 4 * side);
    planes[4 * side + 3] = constant + slackM * normal.manhattanLength();
  });
  return isInsidePlanes;
}

function isInsidePlanes({ min, max }: Box3): boolean {
  for (let at = 0; at < 24; at += 4) {
    const farthestIn =
      Math.max(planes[at] * min.x, planes[at] * max.x) +
      Math.max(planes[at + 1] * min.y, planes[at + 1] * max.y) +
      Math.max(planes[at + 2] * min.z, planes[at + 2] * max.z);
    if (farthestIn + planes[at + 3] < 0) return false;
  }
  return true;
}

/** Visits the pieces whose own and whose ancestors' bounds pass `mayShow`, with their stack of chunks. */
export function visitPieces(
  world: VoxelWorld,
  pieces: Pieces,
  mayShow: (bounds: Box3) => boolean,
  visit: (piece: Piece, cx: number, cz: number) => void,
): void {
  const enters = (level: number, x: number, y: number, z: number): boolean => {
    const bounds = pieces.boundsUnder(level, x, y, z);
    return bounds !== undefined && mayShow(bounds);
  };
  // A chunk that an edit has just emptied keeps its old mesh until its neighbours' new ones arrive: hence 'all'.
  world.octree.visitNodes('all', enters, (cx, cy, cz) =>
    visit(pieces.get(world.chunkIndex(cx, cy, cz)) as Piece, cx, cz),
  );
}

/** Lists the pool pages of a mesh's face directions that can point toward the eye, if faces move by up to `slackM`. */
export function listFacingPages(
  { pages, faceCounts }: StoredMesh,
  { min, max }: Box3,
  slackM: number,
  eye: Vector3,
  listed: PageList,
): void {
  let firstQuad = 0;
  let nextPage = 0;
  for (let face = 0; face < FACES.length; face++) {
    const { axis, sign } = FACES[face];
    const endQuad = firstQuad + faceCounts[face];
    const hindmost = sign > 0 ? min : max;
    const aheadM = axis === 0 ? eye.x - hindmost.x : axis === 1 ? eye.y - hindmost.y : eye.z - hindmost.z;
    if (endQuad > firstQuad && sign * aheadM > -slackM) {
      const firstPage = Math.max(nextPage, Math.floor(firstQuad / PAGE_QUADS));
      nextPage = Math.ceil(endQuad / PAGE_QUADS);
      listed.add(pages, firstPage, nextPage);
    }
    firstQuad = endQuad;
  }
}
