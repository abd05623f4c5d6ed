import {
  ANY_QUERY_FILTER,
  createFindNearestPolyResult,
  findNearestPoly,
  findStraightPath,
  getNodeByRef,
  getPortalPoints,
  type NavMesh,
  type NodeRef,
} from 'navcat';
import { clamp } from '../core/scalar.ts';
import { mix, type Vec3, vec3 } from '../core/vec3.ts';

/** A place on the navmesh. */
export interface Spot {
  readonly ref: NodeRef;
  readonly position: Vec3;
}

type Triple = [number, number, number];

/** A path crosses a side no nearer to its ends than this share of it. */
const CORNER_SHARE = 0.1;

function tripleOf({ x, y, z }: Vec3): Triple {
  return [x, y, z];
}

export function nearestSpot(
  mesh: NavMesh,
  point: Vec3,
  reachM: number,
  admits: (area: number) => boolean,
): Spot | null {
  const filter = {
    getCost: ANY_QUERY_FILTER.getCost,
    passFilter: (ref: NodeRef) => admits(getNodeByRef(mesh, ref).area),
  };
  const found = findNearestPoly(createFindNearestPolyResult(), mesh, tripleOf(point), [reachM, reachM, reachM], filter);
  return found.success ? { ref: found.nodeRef, position: vec3(...found.position) } : null;
}

/** Where to enter a neighbouring polygon: as near as its side allows to the straight line to the goal. */
export function crossingInto(mesh: NavMesh, { ref, position }: Spot, next: NodeRef, goal: Vec3): Vec3 {
  const left: Triple = [0, 0, 0];
  const right: Triple = [0, 0, 0];
  getPortalPoints(mesh, ref, next, left, right);
  const offLine = ([x, , z]: Triple): number =>
    (x - position.x) * (goal.z - position.z) - (z - position.z) * (goal.x - position.x);
  const spread = offLine(left) - offLine(right);
  const share = spread === 0 ? 0.5 : clamp(offLine(left) / spread, CORNER_SHARE, 1 - CORNER_SHARE);
  return mix(vec3(...left), vec3(...right), share);
}

/** The corners of the shortest line through a chain of polygons, to as near to `to` as the last one reaches. */
export function cornersThrough(mesh: NavMesh, chain: readonly Spot[], to: Vec3): Vec3[] {
  const refs = chain.map(({ ref }) => ref);
  return findStraightPath(mesh, tripleOf(chain[0].position), tripleOf(to), refs).path.map(({ position }) =>
    vec3(...position),
  );
}
