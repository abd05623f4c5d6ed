import { getNodeByRef, type NavMesh, type NavMeshTile, type NodeRef } from 'navcat';
import TinyQueue from 'tinyqueue';
import { ROUTING, SHORTCUTS } from '../content/navigation.ts';
import { DEGREE, TURN } from '../core/angle.ts';
import {
  addScaled,
  atHeight,
  direction,
  distance,
  flatDistance,
  mix,
  subtract,
  type Vec3,
  yawOf,
} from '../core/vec3.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import type { Costs } from './costs.ts';
import { traceGround } from './footing.ts';
import { AREA } from './heightfield.ts';
import { cornersThrough, crossingInto, nearestSpot, type Spot } from './polygons.ts';
import { type Shortcut, shortcutsAlong, tunnelBetween } from './shortcuts.ts';
import type { Traveller } from './traveller.ts';

/** An estimate scaled above the distance makes A* greedy: far fewer nodes, for a route at most this much dearer. */
const GREED = 1.15;
/** A tank in a crater field or on a steep bank is off the mesh, by up to this much. */
const REACH_M = 12;
/** The mesh stops this far short of walls. */
const MARGIN_M = 3.5;
const SITE_OFF_MESH_M = 1.5;
/** A goal this far under the mesh has to be drilled to. */
const BURIED_M = 2.5;
/** Shortcuts are looked for once in each square of this side: toward the goal, but from the start all round. */
const LOOKOUT_M = 8;
const BEARINGS = [0, 25, -25, 55, -55].map((degrees) => degrees * DEGREE);
const ALL_ROUND = Array.from({ length: 12 }, (_, index) => (index * TURN) / 12);
/** A route that falls short is judged by how short, and by this share of its cost. */
const DETOUR_SHARE = 0.12;

interface Query {
  readonly mesh: NavMesh;
  readonly world: VoxelWorld;
  readonly traveller: Traveller;
  readonly costs: Costs;
  /** From how many places shortcuts may be looked for. */
  readonly surveys: number;
  /** Ground that is on the mesh, but not to be planned over. */
  isClosed(point: Vec3): boolean;
}

interface Found {
  /** Of the drive to the first shortcut's site, or else to the end. */
  readonly corners: readonly Vec3[];
  readonly shortcut: Shortcut | null;
  readonly costS: number;
  readonly reachesGoal: boolean;
  /** The tiles that the search entered. */
  readonly tiles: ReadonlySet<NavMeshTile>;
}

/** `ref` is null off the mesh: at the start, and at a buried goal. */
interface Visit {
  readonly ref: NodeRef | null;
  readonly position: Vec3;
  readonly costS: number;
  readonly parent: Visit | null;
  /** How it was reached, if not by driving. */
  readonly shortcut: Shortcut | null;
}

/** A survey waits in the queue at the least that a shortcut could cost, so an open road needs none. */
interface Task {
  readonly visit: Visit;
  readonly isSurvey: boolean;
  readonly estimateS: number;
}

/** A* over the navmesh's polygons, and over the tunnels, bridges and leaps that could join them. */
export class Search {
  private readonly queue = new TinyQueue<Task>([], (a, b) => a.estimateS - b.estimateS);
  private readonly entered = new Set<NodeRef>();
  private readonly lookouts = new Set<number>();
  private readonly tiles = new Set<NavMeshTile>();
  private readonly goalSpot: Spot | null;
  private readonly isBuried: boolean;
  private surveysLeft: number;

  constructor(
    private readonly query: Query,
    private readonly goal: Vec3,
  ) {
    this.surveysLeft = query.surveys;
    this.goalSpot = this.spotNear(goal, REACH_M);
    this.isBuried = !this.goalSpot || this.goalSpot.position.y - goal.y > BURIED_M;
  }

  from(position: Vec3): Found {
    const start: Visit = { ref: null, position, costS: 0, parent: null, shortcut: null };
    this.joinMesh(start);
    this.offer(start, true);
    const shortfallM = ({ position, costS }: Visit): number =>
      distance(position, this.goal) + DETOUR_SHARE * costS * this.query.costs.roadSpeedMps;
    let nearest = start;
    for (let task = this.queue.pop(); task && this.entered.size < ROUTING.polygonBudget; task = this.queue.pop()) {
      const { visit } = task;
      if (task.isSurvey) this.survey(visit);
      else if (visit.ref === null || (visit.ref === this.goalSpot?.ref && !this.isBuried))
        return this.found(visit, true);
      else if (!this.entered.has(visit.ref)) {
        this.enter(visit, visit.ref);
        if (nearest === start || shortfallM(visit) < shortfallM(nearest)) nearest = visit;
      }
    }
    return this.found(nearest, false);
  }

  private spotNear(point: Vec3, reachM: number): Spot | null {
    return nearestSpot(this.query.mesh, point, reachM, (area) => this.query.costs.admits(area));
  }

  private offer(visit: Visit, isSurvey = false): void {
    const { costs } = this.query;
    const leftS = (GREED * flatDistance(visit.position, this.goal)) / costs.roadSpeedMps;
    const estimateS = visit.costS + leftS + (isSurvey ? costs.leastSetUpS() : 0);
    if (estimateS < Infinity) this.queue.push({ visit, isSurvey, estimateS });
  }

  /** The nearest polygon may be on the rim of the tank's pit, so from off the mesh only open ground leads to it. */
  private joinMesh(start: Visit): void {
    const { world, costs } = this.query;
    const { position } = start;
    const join = (point: Vec3): boolean => {
      const spot = this.spotNear(point, MARGIN_M);
      if (!spot || Math.abs(spot.position.y - point.y) > BURIED_M) return false;
      const along = direction(yawOf(subtract(spot.position, position)));
      if (traceGround(world, position, along, flatDistance(position, spot.position), costs.mobility).obstacle)
        return false;
      this.offer({
        ref: spot.ref,
        position: spot.position,
        costS: flatDistance(position, spot.position) / costs.roadSpeedMps,
        parent: start,
        shortcut: null,
      });
      return true;
    };
    if (join(position) && this.queue.peek()?.visit.costS === 0) return;
    for (const along of ALL_ROUND.map((yaw) => direction(yaw))) {
      const { lengthM, floorsM } = traceGround(world, position, along, REACH_M, costs.mobility);
      if (lengthM > MARGIN_M) join(atHeight(addScaled(position, along, lengthM), floorsM[lengthM]));
    }
  }

  private enter(visit: Visit, ref: NodeRef): void {
    const { mesh, costs, isClosed } = this.query;
    const { position } = visit;
    const node = getNodeByRef(mesh, ref);
    this.entered.add(ref);
    this.tiles.add(mesh.tiles[node.tileId]);
    for (const link of node.links) {
      const next = mesh.links[link].toNodeRef;
      if (this.entered.has(next) || !costs.admits(getNodeByRef(mesh, next).area)) continue;
      const crossing = crossingInto(mesh, { ref, position }, next, this.goal);
      if (isClosed(crossing) || isClosed(mix(position, crossing, 0.5))) continue;
      const costS = visit.costS + costs.drivingS(node.area, position, crossing);
      this.offer({ ref: next, position: crossing, costS, parent: visit, shortcut: null });
    }
    const [x, y, z] = [position.x, position.y, position.z].map((metres) => Math.floor(metres / LOOKOUT_M));
    const lookout = (y << 16) | (z << 8) | x;
    if (node.area !== AREA.dry || this.lookouts.has(lookout)) return;
    this.lookouts.add(lookout);
    this.offer(visit, true);
  }

  /** The way that the tank will be facing when it gets there. */
  private headingAt({ position, parent }: Visit): number {
    let before = parent;
    while (before && flatDistance(before.position, position) < MARGIN_M) before = before.parent;
    return before ? yawOf(subtract(position, before.position)) : this.query.traveller.heading;
  }

  private survey(visit: Visit): void {
    if (this.surveysLeft-- <= 0) return;
    const { world, traveller, costs } = this.query;
    const { position: from } = visit;
    const take = (shortcut: Shortcut, ref: NodeRef | null, position: Vec3): void => {
      const turningS = costs.turningS(this.headingAt(visit), yawOf(subtract(shortcut.exit, from)));
      this.offer({
        ref,
        position,
        costS: visit.costS + turningS + costs.shortcutS(from, shortcut),
        parent: visit,
        shortcut,
      });
    };
    const shaft = this.isBuried && tunnelBetween(world, traveller, from, from, this.goal);
    if (shaft) take(shaft, null, this.goal);
    const goalYaw = yawOf(subtract(this.goal, from));
    for (const turn of visit.parent ? BEARINGS : ALL_ROUND) {
      const along = direction(goalYaw + turn);
      const approach = traceGround(world, from, along, SHORTCUTS.approachM, costs.mobility);
      for (const shortcut of shortcutsAlong({ world, traveller, from, along, approach })) {
        const spot = this.spotNear(addScaled(shortcut.exit, along, MARGIN_M), MARGIN_M);
        // The approach was traced along one line, which may run across a slope too steep to stand on.
        if (spot && (!visit.parent || this.spotNear(shortcut.site, SITE_OFF_MESH_M)))
          take(shortcut, spot.ref, spot.position);
      }
    }
  }

  private found(last: Visit, reachesGoal: boolean): Found {
    const visits: Visit[] = [];
    for (let visit: Visit | null = last; visit; visit = visit.parent) visits.unshift(visit);
    const first = visits.findIndex(({ shortcut }) => shortcut !== null);
    const shortcut = visits[first]?.shortcut ?? null;
    const driven = shortcut ? visits.slice(0, first) : visits;
    const chain = driven.flatMap(({ ref, position }) => (ref === null ? [] : [{ ref, position }]));
    const end = shortcut ? driven[driven.length - 1].position : this.goal;
    const onMesh = chain.length > 0 ? cornersThrough(this.query.mesh, chain, end) : [];
    const corners = [visits[0].position, ...onMesh, ...(shortcut ? [shortcut.site] : [])];
    const costS = last.costS + flatDistance(last.position, this.goal) / this.query.costs.roadSpeedMps;
    return { corners, shortcut, costS, reachesGoal, tiles: this.tiles };
  }
}
