import { VOXELS_PER_M } from '../content/units.ts';
import { clamp, length2d, lerp } from '../core/scalar.ts';

/** A number at each place of a rectangle, row after row. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;
}

/** A grid with a cell for each column of voxels, holding the ground's height in metres. Its rows run along z. */
export type Ground = Grid;

/** Some rows of a map's ground: its first is the map's row `firstZ`. */
export interface Band extends Ground {
  readonly firstZ: number;
}

/** Those of the map's rows `fromZ` to `toZ - 1` that a band has. They are not copied. */
export function rowsOf({ width, height, values, firstZ }: Band, fromZ: number, toZ: number): Band {
  const [first, end] = [Math.max(0, fromZ - firstZ), Math.min(height, toZ - firstZ)];
  return { width, height: end - first, values: values.subarray(first * width, end * width), firstZ: firstZ + first };
}

export function gridOf(width: number, height: number, valueAt: (x: number, y: number) => number): Grid {
  const values = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) values[y * width + x] = valueAt(x, y);
  }
  return { width, height, values };
}

/** Beyond its edges a grid goes on as it ended. */
export function cellAt(grid: Grid, x: number, y: number): number {
  return grid.values[clamp(y, 0, grid.height - 1) * grid.width + clamp(x, 0, grid.width - 1)];
}

export function valueBetweenCells(grid: Grid, x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  return lerp(
    lerp(cellAt(grid, left, top), cellAt(grid, left + 1, top), x - left),
    lerp(cellAt(grid, left, top + 1), cellAt(grid, left + 1, top + 1), x - left),
    y - top,
  );
}

/** For grids with a cell a column. */
export function valueAtM(grid: Grid, xM: number, zM: number): number {
  return cellAt(grid, Math.floor(xM * VOXELS_PER_M) | 0, Math.floor(zM * VOXELS_PER_M) | 0);
}

/** Slopes are measured over a metre each way. */
export const SLOPE_REACH = VOXELS_PER_M;

/** Rise over run at a column. */
export function slopeAt({ width, height, values }: Ground, x: number, z: number): number {
  const row = z * width;
  const alongX = values[row + Math.min(x + SLOPE_REACH, width - 1)] - values[row + Math.max(x - SLOPE_REACH, 0)];
  const alongZ =
    values[Math.min(z + SLOPE_REACH, height - 1) * width + x] - values[Math.max(z - SLOPE_REACH, 0) * width + x];
  return Math.fround(length2d(alongX, alongZ) / 2);
}

export function slopesOf(ground: Ground): Grid {
  const { width, height } = ground;
  const values = new Float32Array(width * height);
  for (let z = 0; z < height; z++) {
    for (let x = 0; x < width; x++) values[z * width + x] = slopeAt(ground, x, z);
  }
  return { width, height, values };
}

/** The mean of the square that reaches `radius` cells each way. The cost doesn't depend on the radius. */
export function blurred(grid: Grid, radius: number): Grid {
  return blurRowsAndTurn(blurRowsAndTurn(grid, radius), radius);
}

function blurRowsAndTurn({ width, height, values }: Grid, radius: number): Grid {
  const turned = new Float32Array(values.length);
  const weight = 1 / (2 * radius + 1);
  for (let y = 0; y < height; y++) {
    const row = y * width;
    let sum = 0;
    for (let x = -radius; x <= radius; x++) sum += values[row + clamp(x, 0, width - 1)];
    for (let x = 0; x < width; x++) {
      turned[x * height + y] = sum * weight;
      sum += values[row + Math.min(x + radius + 1, width - 1)] - values[row + Math.max(x - radius, 0)];
    }
  }
  return { width: height, height: width, values: turned };
}

/** Returns the function from a share, 0 to 1, to the value that this share of the cells lies under. */
export function quantilesOf(grid: Grid): (share: number) => number {
  // Every seventh cell is plenty, and 7 divides no map's width, so every column is drawn on.
  const sorted = Float32Array.from({ length: Math.ceil(grid.values.length / 7) }, (_, i) => grid.values[i * 7]).sort();
  return (share) => sorted[Math.round(share * (sorted.length - 1))];
}
