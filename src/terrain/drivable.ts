import type { Spot } from '../content/maps/dressing.ts';
import { VOXELS_PER_M } from '../content/units.ts';
import { cellAt, type Ground } from './grid.ts';

export const CELL_M = 2;
const CELL_COLUMNS = CELL_M * VOXELS_PER_M;
/** About 29°: between what a tank takes in its stride and what stalls it. */
const MAX_SLOPE = 0.55;
const MAX_WADING_M = 1.2;

/** Where a tank can drive, in square cells of `CELL_M`, numbered row after row. */
export class DrivableLand {
  readonly width: number;
  readonly cellCount: number;
  /** 1 for a cell that is passable with all eight neighbours, which is a tank's width. None lies on the map's edge. */
  readonly hasRoom: Uint8Array;
  /** The cells of each stretch within which a tank can drive anywhere, largest first. */
  readonly regions: readonly (readonly number[])[];
  private readonly mainland: Uint8Array;

  constructor(ground: Ground, waterLevelM: number) {
    this.width = ground.width / CELL_COLUMNS;
    this.hasRoom = cellsWithRoom(ground, waterLevelM);
    this.cellCount = this.hasRoom.length;
    this.regions = floodRegions(this.hasRoom.slice(), this.width).sort((a, b) => b.length - a.length);
    this.mainland = new Uint8Array(this.cellCount);
    for (const cell of this.regions[0] ?? []) this.mainland[cell] = 1;
  }

  cellUnder(at: Spot): number {
    return Math.floor(at[1] / CELL_M) * this.width + Math.floor(at[0] / CELL_M);
  }

  middleOf(cell: number): Spot {
    return [((cell % this.width) + 0.5) * CELL_M, (Math.floor(cell / this.width) + 0.5) * CELL_M];
  }

  /** Whether a spot is in the largest region. */
  isMainland(at: Spot): boolean {
    return this.mainland[this.cellUnder(at)] === 1;
  }
}

function floodRegions(unvisited: Uint8Array, width: number): number[][] {
  const regions: number[][] = [];
  const steps = [-1, 1, -width, width];
  for (let first = 0; first < unvisited.length; first++) {
    if (!unvisited[first]) continue;
    unvisited[first] = 0;
    const cells = [first];
    for (const cell of cells) {
      for (let side = 0; side < steps.length; side++) {
        const next = cell + steps[side];
        if (unvisited[next]) cells.push(next);
        unvisited[next] = 0;
      }
    }
    regions.push(cells);
  }
  return regions;
}

function cellsWithRoom(ground: Ground, waterLevelM: number): Uint8Array {
  const width = ground.width / CELL_COLUMNS;
  const height = ground.height / CELL_COLUMNS;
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
