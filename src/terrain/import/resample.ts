import { clamp } from '../../core/scalar.ts';
import { spline } from '../curve.ts';
import type { Grid } from '../grid.ts';
import { fillVoids } from './voids.ts';

/** A grid of any precision, with NaN for a void. */
export interface Samples {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array | Float64Array;
}

/** In shares of a grid's width and height, from its top left. */
export interface Crop {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** So many cells are made of the stretch of a row that starts at `from`. */
interface Span {
  readonly from: number;
  readonly length: number;
  readonly count: number;
}

type Sampler = (row: Samples['values'], position: number, cellWidth: number) => number;

/** A part of `source` at another size, without voids. They are filled at whichever size is the smaller. */
export function resampled(source: Samples, crop: Crop, width: number, height: number): Grid {
  const across = stagesOf(
    { from: crop.left * source.width, length: crop.width * source.width, count: width },
    source.width,
  );
  const down = stagesOf(
    { from: crop.top * source.height, length: crop.height * source.height, count: height },
    source.height,
  );
  const firstRow = Math.floor(down.shrink.from);
  const rows = Math.min(source.height, Math.ceil(down.shrink.from + down.shrink.length)) - firstRow;
  const band = { width: source.width, height: rows, values: source.values.subarray(firstRow * source.width) };
  const narrowed = scaleRowsAndTurn(band, across.shrink, average);
  const small = scaleRowsAndTurn(narrowed, { ...down.shrink, from: down.shrink.from - firstRow }, average);
  fillVoids(small);
  if (across.enlarge.length === width && down.enlarge.length === height) return small;
  return scaleRowsAndTurn(scaleRowsAndTurn(small, across.enlarge, interpolate), down.enlarge, interpolate);
}

/** One of the two stages only copies. */
function stagesOf(span: Span, side: number): { shrink: Span; enlarge: Span } {
  if (span.length >= span.count) return { shrink: span, enlarge: { from: 0, length: span.count, count: span.count } };
  const from = Math.max(0, Math.floor(span.from) - 2);
  const length = Math.min(side, Math.ceil(span.from + span.length) + 2) - from;
  return { shrink: { from, length, count: length }, enlarge: { ...span, from: span.from - from } };
}

function scaleRowsAndTurn({ width, height, values }: Samples, { from, length, count }: Span, sample: Sampler): Grid {
  const turned = new Float32Array(count * height);
  const cellWidth = length / count;
  for (let y = 0; y < height; y++) {
    const row = values.subarray(y * width, (y + 1) * width);
    for (let x = 0; x < count; x++) turned[x * height + y] = sample(row, from + (x + 0.5) * cellWidth, cellWidth);
  }
  return { width: height, height: count, values: turned };
}

/** A spline leaves no creases between pixels. It is held between its two pixels, or cliffs would grow lips. */
const interpolate: Sampler = (row, position) => {
  const left = Math.floor(position - 0.5);
  const last = row.length - 1;
  const before = row[clamp(left, 0, last)];
  const after = row[clamp(left + 1, 0, last)];
  const value = spline(
    row[clamp(left - 1, 0, last)],
    before,
    after,
    row[clamp(left + 2, 0, last)],
    position - 0.5 - left,
  );
  return clamp(value, Math.min(before, after), Math.max(before, after));
};

/** The mean of the pixels that one cell covers, each by how much of it is covered. NaN if all are voids. */
const average: Sampler = (row, position, cellWidth) => {
  const from = Math.max(0, position - cellWidth / 2);
  const to = Math.min(row.length, position + cellWidth / 2);
  let sum = 0;
  let covered = 0;
  for (let x = Math.floor(from); x < to; x++) {
    if (Number.isNaN(row[x])) continue;
    const part = Math.min(to, x + 1) - Math.max(from, x);
    sum += row[x] * part;
    covered += part;
  }
  return sum / covered;
};
