import {
  ANY_QUERY_FILTER,
  createFindNearestPolyResult,
  findNearestPoly,
  findNodePath,
  findStraightPath,
  getNodeByRef,
  type NavMesh,
  type NavMeshTile,
  type QueryFilter,
} from 'navcat';
import { ROUTING } from '../content/navigation.ts';
import { length2d } from '../core/scalar.ts';
import { type Vec3, vec3 } from '../core/vec3.ts';
import { AREA } from './heightfield.ts';

/** Costs scaled below the distance estimate make A* greedy: far fewer nodes, for a route at most 25% dearer. */
const GREED = 0.8;
const COST_PER_M: Readonly<Record<number, number>> = {
  [AREA.dry]: 1,
  [AREA.shallows]: ROUTING.wadingCost,
  [AREA.steep]: ROUTING.steepCost,
};
/** A tank in a crater field or on a steep bank is off the mesh, by up to this much. */
const REACH_M = 12;

interface Search {
  /** From the mesh's nearest point to the start; empty if either end is far from the mesh. */
  readonly corners: readonly Vec3[];
  readonly reachesGoal: boolean;
  /** The tiles that the search entered, some more than once. */
  readonly tiles: readonly NavMeshTile[];
}

function nearestPoly(mesh: NavMesh, point: Vec3): ReturnType<typeof findNearestPoly> {
  const centre: [number, number, number] = [point.x, point.y, point.z];
  return findNearestPoly(createFindNearestPolyResult(), mesh, centre, [REACH_M, REACH_M, REACH_M], ANY_QUERY_FILTER);
}

/** Once its budget is spent the filter shuts every polygon, and the search ends with its best partial route. */
function budgetedFilter(): QueryFilter {
  let budget: number = ROUTING.searchBudget;
  return {
    passFilter: () => budget-- > 0,
    getCost(from, to, mesh, _previous, current) {
      const perMetre = COST_PER_M[getNodeByRef(mesh, current).area];
      const runM = length2d(to[0] - from[0], to[2] - from[2]);
      return GREED * (runM * perMetre + Math.abs(to[1] - from[1]) * ROUTING.climbCost);
    },
  };
}

export function searchMesh(mesh: NavMesh, from: Vec3, to: Vec3): Search {
  const start = nearestPoly(mesh, from);
  const goal = nearestPoly(mesh, to);
  if (!start.success || !goal.success) return { corners: [], reachesGoal: false, tiles: [] };
  const found = findNodePath(mesh, start.nodeRef, goal.nodeRef, start.position, goal.position, budgetedFilter());
  const { path } = findStraightPath(mesh, start.position, goal.position, found.path);
  return {
    corners: path.map(({ position }) => vec3(...position)),
    // `success` is true for an unreachable goal as well.
    reachesGoal: found.path.at(-1) === goal.nodeRef,
    tiles: Object.values(found.nodes).map(([node]) => mesh.tiles[getNodeByRef(mesh, node.nodeRef).tileId]),
  };
}
