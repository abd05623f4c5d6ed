import type { Box3, Frustum, Vector3 } from 'three';
import { FACES } from '../../../meshing/quad.ts';
import type { PageList } from './pageList.ts';
import type { Piece, PieceNode } from './pieces.ts';
import { PAGE_QUADS } from './quadPool.ts';

/** The detail of the mesh that has its corners' darkness. */
export const SHADED = -1;
/** One for each pane, and for the sun. */
const MOST_JOINED_LISTS = 6;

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

/**
 * Visits the nodes whose own and whose ancestors' bounds pass `mayShow`: those of single chunks, but for any larger one
 * that `isJoined`.
 */
export function visitPieces(
  node: PieceNode,
  mayShow: (bounds: Box3) => boolean,
  isJoined: (node: PieceNode) => boolean,
  visit: (node: PieceNode) => void,
): void {
  if (node.pieceCount === 0 || !mayShow(node.bounds)) return;
  if (node.piece || isJoined(node)) visit(node);
  else for (const child of node.children) visitPieces(child, mayShow, isJoined, visit);
}

/** A bit for each of `FACES` that can point toward the eye, if faces move by up to `slackM`. */
export function facesToward({ min, max }: Box3, slackM: number, eye: Vector3): number {
  let faces = 0;
  for (let face = 0; face < FACES.length; face++) {
    const { axis, sign } = FACES[face];
    const hindmost = sign > 0 ? min : max;
    const aheadM = axis === 0 ? eye.x - hindmost.x : axis === 1 ? eye.y - hindmost.y : eye.z - hindmost.z;
    if (sign * aheadM > -slackM) faces |= 1 << face;
  }
  return faces;
}

/** Lists the pool pages that hold these faces of all under a node, at a level of detail or `SHADED`. */
export function listPages(node: PieceNode, detail: number, faces: number, listed: PageList): void {
  if (node.piece) {
    listPiece(node.piece, detail, faces, listed);
    return;
  }
  const key = (detail << FACES.length) | faces;
  const known = node.joined?.get(key);
  if (known) {
    listed.addAll(known);
    return;
  }
  const first = listed.count;
  listEach(node, detail, faces, listed);
  if (!node.joined || node.joined.size === MOST_JOINED_LISTS) node.joined = new Map();
  node.joined.set(key, listed.pages.slice(first, listed.count));
}

function listEach({ piece, children }: PieceNode, detail: number, faces: number, listed: PageList): void {
  if (piece) listPiece(piece, detail, faces, listed);
  for (const child of children) listEach(child, detail, faces, listed);
}

function listPiece({ shaded, levels }: Piece, detail: number, faces: number, listed: PageList): void {
  const { pages, faceCounts } = detail === SHADED || levels.length === 0 ? shaded : levels[detail];
  let firstQuad = 0;
  let nextPage = 0;
  for (let face = 0; face < FACES.length; face++) {
    const endQuad = firstQuad + faceCounts[face];
    if (endQuad > firstQuad && (faces >> face) & 1) {
      const firstPage = Math.max(nextPage, Math.floor(firstQuad / PAGE_QUADS));
      nextPage = Math.ceil(endQuad / PAGE_QUADS);
      listed.add(pages, firstPage, nextPage);
    }
    firstQuad = endQuad;
  }
}
