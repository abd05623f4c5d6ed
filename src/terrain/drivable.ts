import { VOXELS_PER_M } from '../content/units.ts';
import { cellAt, type Grid, type Ground } from './grid.ts';

export const CELL_M = 2;
const CELL_COLUMNS = CELL_M * VOXELS_PER_M;
/** About 29°: between what a tank takes in its stride and what stalls it. */
const MAX_SLOPE = 0.55;
const MAX_WADING_M = 1.2;

/** The largest stretch of ground over which a tank can drive from anywhere to anywhere, in cells of `CELL_M`. */
export interface Region extends Grid {
  /** Of the whole map. `values` holds 1 in the region and 0 outside it. */
  readonly share: number;
}

export function largestDrivableRegion(ground: Ground, waterLevelM: number): Region {
  const width = ground.width / CELL_COLUMNS;
  const height = ground.height / CELL_COLUMNS;
  const unvisited = cellsWithRoom(ground, waterLevelM, width, height);
  let largest: number[] = [];
  for (let first = 0; first < unvisited.length; first++) {
    if (!unvisited[first]) continue;
    unvisited[first] = 0;
    const cells = [first];
    for (const cell of cells) {
      for (const next of [cell - 1, cell + 1, cell - width, cell + width]) {
        if (unvisited[next]) cells.push(next);
        unvisited[next] = 0;
      }
    }
    if (cells.length > largest.length) largest = cells;
  }
  const values = new Float32Array(width * height);
  for (const cell of largest) values[cell] = 1;
  return { width, height, values, share: largest.length / values.length };
}

/** Cells that are passable with all eight neighbours, which is a tank's width. None lies on the map's edge. */
function cellsWithRoom(ground: Ground, waterLevelM: number, width: number, height: number): Uint8Array {
  const room = new Uint8Array(width * height);
  for (let z = 1; z < height - 1; z++) room.fill(1, z * width + 1, (z + 1) * width - 1);
  for (let z = 0; z < height; z++) {
    for (let x = 0; x < width; x++) {
      if (isPassable(ground, waterLevelM, x * CELL_COLUMNS, z * CELL_COLUMNS)) continue;
      for (let row = Math.max(0, z - 1); row <= z + 1; row++) {
        room.fill(0, row * width + Math.max(0, x - 1), row * width + x + 2);
      }
    }
  }
  return room;
}

function isPassable(ground: Ground, waterLevelM: number, x: number, z: number): boolean {
  const corner = cellAt(ground, x, z);
  const alongX = cellAt(ground, x + CELL_COLUMNS, z);
  const alongZ = cellAt(ground, x, z + CELL_COLUMNS);
  const opposite = cellAt(ground, x + CELL_COLUMNS, z + CELL_COLUMNS);
  const slopeX = (alongX - corner + opposite - alongZ) / (2 * CELL_M);
  const slopeZ = (alongZ - corner + opposite - alongX) / (2 * CELL_M);
  return (
    slopeX * slopeX + slopeZ * slopeZ <= MAX_SLOPE * MAX_SLOPE &&
    Math.min(corner, alongX, alongZ, opposite) >= waterLevelM - MAX_WADING_M
  );
}
