import { addTile, createNavMesh, type NavMesh, removeTile } from 'navcat';
import { DRILL } from '../content/earthworks.ts';
import { FOOTING, ROUTING } from '../content/navigation.ts';
import { VOXEL_M } from '../content/units.ts';
import { distance, flatDistance, mix, type Vec3 } from '../core/vec3.ts';
import { figuresOf } from '../rules/figures.ts';
import type { EditResult } from '../voxel/edit.ts';
import { VoxelWorld, type WorldData } from '../voxel/world.ts';
import { Costs } from './costs.ts';
import { drivingLine } from './drivingLine.ts';
import { Search } from './search.ts';
import type { Shortcut } from './shortcuts.ts';
import { isUnsurveyed } from './survey.ts';
import { makeTile, TILE_BORDER_M, TILE_M } from './tile.ts';
import type { Traveller } from './traveller.ts';
import { findWeakSpan } from './weakSpans.ts';

export interface Route {
  /** On the ground and evenly spaced, from the start to the site of the first shortcut, or else to the end. */
  readonly points: readonly Vec3[];
  readonly shortcut: Shortcut | null;
  /** All the way, as it seems to the traveller. */
  readonly costS: number;
  /**
   * A 'partial' route ends as near to the goal as it can. A 'provisional' one might be bettered once some tiles
   * are made: ask again soon.
   */
  readonly status: 'complete' | 'partial' | 'provisional';
}

/** What has befallen a tile since it was made. */
interface Staleness {
  readonly sinceTick: number;
  voxels: number;
  /** A search has been through it, or has come to the earthwork that it is part of. */
  isEntered: boolean;
}

/** Plain data. Tiles are numbered row by row. */
export interface NavigationState {
  readonly mesh: NavMesh;
  readonly tiles: ('unmade' | 'wanted' | 'made')[];
  readonly wanted: number[];
  /** The made tiles that edits have spoilt, oldest first. */
  readonly stale: Map<number, Staleness>;
  /** The tiles that are made, the longest unused first. */
  readonly made: Set<number>;
  /** By team: the changed cells that it has made, seen or sensed. */
  readonly surveyed: Map<number, Set<number>>;
  tick: number;
  /** Searches take turns, and a long one makes the next wait longer. */
  restUntilTick: number;
}

const DEBUG_LIFT_M = 0.4;

/** The navmesh. Searches ask for the tiles that they lack, edits spoil tiles, and `step` makes one tile at most. */
export class Navigation {
  readonly state: NavigationState;
  private readonly columns: number;
  private readonly rows: number;
  private readonly first: VoxelWorld;

  /** `first` is the world as the match began. Takes `state` as its own. */
  constructor(
    private readonly world: VoxelWorld,
    first: WorldData,
    state?: NavigationState,
  ) {
    this.first = new VoxelWorld(first);
    this.columns = Math.ceil(world.sizeM.x / TILE_M);
    this.rows = Math.ceil(world.sizeM.z / TILE_M);
    this.state = state ?? {
      mesh: { ...createNavMesh(), tileWidth: TILE_M, tileHeight: TILE_M },
      tiles: new Array(this.columns * this.rows).fill('unmade'),
      wanted: [],
      stale: new Map(),
      made: new Set(),
      surveyed: new Map(),
      tick: 0,
      restUntilTick: 0,
    };
  }

  /** The way that seems quickest, by driving, drilling, bridging or leaping, over what the traveller's team knows. */
  findRoute(from: Vec3, to: Vec3, traveller: Traveller): Route {
    const route = this.search(from, to, traveller, null);
    const weak = findWeakSpan(this.world, route.points, figuresOf(traveller.loadout).spanLoad);
    return weak ? this.search(from, to, traveller, weak) : route;
  }

  isResting(): boolean {
    return this.state.tick < this.state.restUntilTick;
  }

  noteSurvey(team: number, cells: readonly number[]): void {
    const surveyed = this.state.surveyed.get(team) ?? new Set();
    for (const cell of cells) surveyed.add(cell);
    this.state.surveyed.set(team, surveyed);
  }

  private search(from: Vec3, to: Vec3, traveller: Traveller, weakSpan: Vec3 | null): Route {
    const { world, first } = this;
    const asked = new Set<number>();
    let lacksTiles = false;
    const wantAround = (xM: number, zM: number): void => {
      this.forEachTileIn(xM - TILE_M, zM - TILE_M, xM + TILE_M, zM + TILE_M, (tile) => {
        if (!asked.has(tile) && this.want(tile)) lacksTiles = true;
        asked.add(tile);
      });
    };
    const steps = Math.ceil(flatDistance(from, to) / TILE_M) + 1;
    for (let step = 0; step <= steps; step++) {
      const { x, z } = mix(from, to, step / steps);
      wantAround(x, z);
    }
    const tideM = this.hasTide()
      ? world.waterLevel * VOXEL_M - FOOTING.maxWaterDepthM + ROUTING.tideMarginM
      : -Infinity;
    const costs = new Costs(traveller, tideM);
    const surveyed = this.state.surveyed.get(traveller.team);
    // The tank knows the ground that it stands on, whoever made it.
    const isClosed = (point: Vec3): boolean =>
      (weakSpan !== null && distance(point, weakSpan) < DRILL.boreWidthM) ||
      (distance(point, from) > TILE_M / 2 && isUnsurveyed(world, first, surveyed, point));
    // Shortcuts are the dear part of a search, and can't be weighed against a road that is not yet on the mesh.
    const isSketch = lacksTiles;
    const surveys = isSketch ? 0 : ROUTING.surveyBudget;
    const search = new Search({ mesh: this.state.mesh, world, traveller, costs, surveys, isClosed }, to);
    const { corners, shortcut, costS, reachesGoal, tiles } = search.from(from);
    this.state.restUntilTick = this.state.tick + 1 + Math.floor(tiles.size / ROUTING.tilesPerRestTick);
    for (const { tileX, tileY } of tiles) {
      wantAround(tileX * TILE_M, tileY * TILE_M);
      const staleness = this.state.stale.get(tileY * this.columns + tileX);
      if (staleness) staleness.isEntered = true;
    }
    const isProvisional = isSketch || (lacksTiles && (shortcut || !reachesGoal));
    const status = isProvisional ? 'provisional' : reachesGoal ? 'complete' : 'partial';
    return { points: drivingLine(world, costs.mobility, corners), shortcut, costS, status };
  }

  /** A tide would spoil every tile every few seconds, so searches allow for it by height. */
  terrainChanged({ changedGround, changedCount, changedVoxels: { min, max } }: EditResult): void {
    if (!changedGround && this.hasTide()) return;
    const { tiles, stale, tick } = this.state;
    this.forEachTileIn(
      min.x * VOXEL_M - TILE_BORDER_M,
      min.z * VOXEL_M - TILE_BORDER_M,
      max.x * VOXEL_M + TILE_BORDER_M,
      max.z * VOXEL_M + TILE_BORDER_M,
      (tile) => {
        const staleness = stale.get(tile);
        if (staleness) staleness.voxels += changedCount;
        else if (tiles[tile] === 'made') stale.set(tile, { sinceTick: tick, voxels: changedCount, isEntered: false });
      },
    );
  }

  /** Once a tick. */
  step(): void {
    const { mesh, tiles, wanted, made } = this.state;
    this.state.tick++;
    const tile = this.takeStale() ?? wanted.shift();
    if (tile === undefined) return;
    addTile(mesh, makeTile(this.world, tile % this.columns, Math.floor(tile / this.columns)));
    tiles[tile] = 'made';
    if (made.add(tile).size > ROUTING.mostTiles) this.dropLongestUnused();
  }

  tileCount(): number {
    return Object.keys(this.state.mesh.tiles).length;
  }

  /** Every polygon's sides, as pairs of x, y, z. */
  outlines(): Float32Array {
    const lines: number[] = [];
    for (const { polys, vertices } of Object.values(this.state.mesh.tiles)) {
      for (const { vertices: corners } of polys) {
        corners.forEach((corner, index) => {
          for (const end of [corner, corners[(index + 1) % corners.length]]) {
            lines.push(vertices[3 * end], vertices[3 * end + 1] + DEBUG_LIFT_M, vertices[3 * end + 2]);
          }
        });
      }
    }
    return Float32Array.from(lines);
  }

  private takeStale(): number | undefined {
    const { stale, tick } = this.state;
    if (tick % ROUTING.rebuildIntervalTicks !== 0) return undefined;
    for (const [tile, { sinceTick, voxels, isEntered }] of stale) {
      const isScratch = voxels <= ROUTING.scratchVoxels;
      const waits = isScratch ? ROUTING.scratchRebuildTicks : ROUTING.rebuildTicks;
      if (tick - sinceTick < (isEntered ? waits.entered : waits.unentered)) continue;
      stale.delete(tile);
      if (isEntered && !isScratch) this.enterBeside(tile);
      return tile;
    }
    return undefined;
  }

  /** A tunnel or a bridge may go on through tiles that no search can enter until they are rebuilt. */
  private enterBeside(tile: number): void {
    const xM = (tile % this.columns) * TILE_M;
    const zM = Math.floor(tile / this.columns) * TILE_M;
    this.forEachTileIn(xM - TILE_M, zM - TILE_M, xM + TILE_M, zM + TILE_M, (beside) => {
      const staleness = this.state.stale.get(beside);
      if (staleness && staleness.voxels > ROUTING.scratchVoxels) staleness.isEntered = true;
    });
  }

  private dropLongestUnused(): void {
    const { mesh, tiles, made, stale } = this.state;
    const [tile] = made;
    removeTile(mesh, tile % this.columns, Math.floor(tile / this.columns), 0);
    tiles[tile] = 'unmade';
    made.delete(tile);
    stale.delete(tile);
  }

  private hasTide(): boolean {
    return this.world.waterLevel > this.first.waterLevel;
  }

  /** Queues a tile that is not made, and counts one that is as used. Returns whether it is still to come. */
  private want(tile: number): boolean {
    const { tiles, wanted, made } = this.state;
    if (made.delete(tile)) made.add(tile);
    if (tiles[tile] === 'unmade') {
      tiles[tile] = 'wanted';
      wanted.push(tile);
    }
    return tiles[tile] === 'wanted';
  }

  private forEachTileIn(
    minXM: number,
    minZM: number,
    maxXM: number,
    maxZM: number,
    visit: (tile: number) => void,
  ): void {
    const lastColumn = Math.min(this.columns - 1, Math.floor(maxXM / TILE_M));
    const lastRow = Math.min(this.rows - 1, Math.floor(maxZM / TILE_M));
    for (let row = Math.max(0, Math.floor(minZM / TILE_M)); row <= lastRow; row++) {
      for (let column = Math.max(0, Math.floor(minXM / TILE_M)); column <= lastColumn; column++) {
        visit(row * this.columns + column);
      }
    }
  }
}
