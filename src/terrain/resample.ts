import { MAP_SIDE } from '../content/maps.ts';
import { clamp } from '../core/scalar.ts';
import { CHUNK_SIZE } from '../voxel/chunk.ts';
import { spline } from './curve.ts';
import type { Grid } from './grid.ts';

const NARROWEST_MAP = 128;

/**
 * A picture scaled, equally along both sides, until its longer side is a standard map's. Its shorter side is cropped
 * to whole chunks; a picture too thin to fight on is scaled further and gives only its middle.
 */
export function resampleToMap(picture: Grid): Grid {
  const { width, height } = picture;
  const zoom = Math.max(MAP_SIDE / Math.max(width, height), NARROWEST_MAP / Math.min(width, height));
  const columnsFor = (pixels: number): number =>
    Math.min(MAP_SIDE, Math.floor(Math.round(pixels * zoom) / CHUNK_SIZE) * CHUNK_SIZE);
  return scaleRowsAndTurn(scaleRowsAndTurn(picture, zoom, columnsFor(width)), zoom, columnsFor(height));
}

function scaleRowsAndTurn({ width, height, values }: Grid, zoom: number, count: number): Grid {
  const turned = new Float32Array(count * height);
  const sample = zoom > 1 ? interpolate : average;
  for (let y = 0; y < height; y++) {
    const row = values.subarray(y * width, (y + 1) * width);
    for (let x = 0; x < count; x++)
      turned[x * height + y] = sample(row, width / 2 + (x + 0.5 - count / 2) / zoom, zoom);
  }
  return { width: height, height: count, values: turned };
}

/** A spline leaves no creases between pixels. It is held between its two pixels, or cliffs would grow lips. */
function interpolate(row: Float32Array, position: number): number {
  const left = Math.floor(position - 0.5);
  const at = (offset: number): number => row[clamp(left + offset, 0, row.length - 1)];
  const value = spline(at(-1), at(0), at(1), at(2), position - 0.5 - left);
  return clamp(value, Math.min(at(0), at(1)), Math.max(at(0), at(1)));
}

/** The mean of the pixels that one column covers, each by how much of it is covered. */
function average(row: Float32Array, position: number, zoom: number): number {
  const from = Math.max(0, position - 0.5 / zoom);
  const to = Math.min(row.length, position + 0.5 / zoom);
  let sum = 0;
  for (let x = Math.floor(from); x < to; x++) sum += row[x] * (Math.min(to, x + 1) - Math.max(from, x));
  return sum / (to - from);
}
