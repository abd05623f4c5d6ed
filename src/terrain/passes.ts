import type { Spot } from '../content/maps/dressing.ts';
import { length2d, lerp, smoothstep } from '../core/scalar.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { columnsAround, distanceBetween } from './curve.ts';
import { CELL_M, type DrivableLand } from './drivable.ts';
import { type Ground, valueAtM } from './grid.ts';

const PASS_SLOPE = 0.3;
const PASS_HALF_WIDTH_M = 5;
const PASS_REACH_M = 8;
const FORD_DEPTH_M = 0.5;
/** Routes keep this many cells from the map's edge, so that the whole pass lies on it. */
const EDGE_CELLS = 4;
/** A step over ground that has to be moved costs this many steps over open ground, and more for each metre climbed. */
const ROUGH_COST = 3;
const CLIMB_COST_PER_M = 2;
/** A road is drawn through one cell in so many, which smooths the route's corners. */
const CELLS_PER_ROAD_SPOT = 3;

/**
 * Makes `ground` drivable from `hub` to each of `ends`, by cuttings, embankments and fords along the easiest routes.
 * Returns the routes, as roads.
 */
export function cutPasses(
  ground: Ground,
  waterLevelM: number,
  land: DrivableLand,
  hub: Spot,
  ends: readonly Spot[],
): Spot[][] {
  if (ends.length === 0) return [];
  const heightsM = Float32Array.from({ length: land.cellCount }, (_, cell) =>
    Math.max(valueAtM(ground, ...land.middleOf(cell)), waterLevelM - FORD_DEPTH_M),
  );
  const towardHub = findRoutes(land, heightsM, land.cellUnder(hub));
  const onRoute = new Set<number>();
  const roads = ends.map((end) => {
    const cells = [land.cellUnder(end)];
    for (let cell = cells[0]; towardHub[cell] >= 0 && !onRoute.has(cell); cell = towardHub[cell]) {
      cells.push(towardHub[cell]);
    }
    for (const cell of cells) onRoute.add(cell);
    const drawn = cells.filter((_, index) => index % CELLS_PER_ROAD_SPOT === 0 || index === cells.length - 1);
    return drawn.map((cell) => land.middleOf(cell));
  });
  const spots = [...onRoute].map((cell) => land.middleOf(cell));
  const naturalM = [...onRoute].map((cell) => heightsM[cell]);
  layPass(ground, spots, gradeHeights(spots, naturalM));
  return roads;
}

/** For each cell, the next on its cheapest way to the hub, or -1. Dijkstra's search, with a bucket for each cost. */
function findRoutes(land: DrivableLand, heightsM: Float32Array, hub: number): Int32Array {
  const { width, cellCount, hasRoom } = land;
  const towardHub = new Int32Array(cellCount).fill(-1);
  const costs = new Float64Array(cellCount).fill(Infinity);
  const buckets = [[hub]];
  costs[hub] = 0;
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const cell of buckets[cost] ?? []) {
      if (costs[cell] !== cost) continue;
      for (let around = 0; around < 9; around++) {
        const x = (cell % width) + (around % 3) - 1;
        const z = Math.floor(cell / width) + Math.floor(around / 3) - 1;
        if (Math.min(x, z, width - 1 - x, cellCount / width - 1 - z) < EDGE_CELLS) continue;
        const next = z * width + x;
        const effort = hasRoom[next] ? 1 : ROUGH_COST + CLIMB_COST_PER_M * Math.abs(heightsM[next] - heightsM[cell]);
        // 7 to 5 is near enough a diagonal to a side.
        const nextCost = cost + Math.round(effort * (around % 2 === 0 ? 7 : 5));
        if (nextCost >= costs[next]) continue;
        costs[next] = nextCost;
        towardHub[next] = cell;
        buckets[nextCost] ??= [];
        buckets[nextCost].push(next);
      }
    }
  }
  return towardHub;
}

/** Halfway between cutting alone and filling alone. Neither is steeper than the pass may be, so nor is their mean. */
function gradeHeights(spots: readonly Spot[], naturalM: readonly number[]): number[] {
  return spots.map((spot) => {
    let cutM = Infinity;
    let filledM = -Infinity;
    spots.forEach((other, index) => {
      const slackM = PASS_SLOPE * distanceBetween(spot, other);
      cutM = Math.min(cutM, naturalM[index] + slackM);
      filledM = Math.max(filledM, naturalM[index] - slackM);
    });
    return (cutM + filledM) / 2;
  });
}

function layPass(ground: Ground, spots: readonly Spot[], heightsM: readonly number[]): void {
  const { width, height, values } = ground;
  const nearestM = new Float32Array(values.length).fill(PASS_REACH_M);
  const weights = new Float32Array(values.length);
  const weightedM = new Float32Array(values.length);
  spots.forEach(([xM, zM], index) => {
    const [startX, endX] = columnsAround(xM, xM, PASS_REACH_M + CELL_M, width);
    const [startZ, endZ] = columnsAround(zM, zM, PASS_REACH_M + CELL_M, height);
    for (let z = startZ; z < endZ; z++) {
      for (let x = startX, column = z * width + startX; x < endX; x++, column++) {
        const distanceM = length2d(centreM(x) - xM, centreM(z) - zM);
        const weight = smoothstep(PASS_REACH_M + CELL_M, 0, distanceM);
        nearestM[column] = Math.min(nearestM[column], distanceM);
        weights[column] += weight;
        weightedM[column] += weight * heightsM[index];
      }
    }
  });
  nearestM.forEach((distanceM, column) => {
    const share = smoothstep(PASS_REACH_M, PASS_HALF_WIDTH_M, distanceM);
    if (share > 0) values[column] = lerp(values[column], weightedM[column] / weights[column], share);
  });
}
