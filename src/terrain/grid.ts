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
  return cellAt(grid, Math.floor(xM * VOXELS_PER_M), Math.floor(zM * VOXELS_PER_M));
}

/** Rise over run at each column, measured over a metre each way. */
export function slopesOf(ground: Ground): Grid {
  const reach = VOXELS_PER_M;
  return gridOf(ground.width, ground.height, (x, z) => {
    const alongX = cellAt(ground, x + reach, z) - cellAt(ground, x - reach, z);
    const alongZ = cellAt(ground, x, z + reach) - cellAt(ground, x, z - reach);
    return length2d(alongX, alongZ) / 2;
  });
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
