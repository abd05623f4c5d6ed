import { CHUNK_SIZE } from '../voxel/chunk.ts';

/**
 * The mesher reads a chunk and one voxel all round it as a square of 34 × 34 rows, each of 34 solid bits.
 * A row is kept as three words that overlap. Bit u of each says whether one voxel is solid:
 *
 *   BEFORE: voxel u - 1      AFTER: voxel u + 1      AT: voxel u
 *
 * So a voxel and both its neighbours along the row can be tested 32 at a time, with no special case at the ends.
 */
export const BEFORE = 0;
export const AFTER = 1;
export const AT = 2;
export const ROW_WORDS = 3;

export const PADDED_SIZE = CHUNK_SIZE + 2;
export const MINOR_STRIDE = ROW_WORDS;
export const MAJOR_STRIDE = PADDED_SIZE * ROW_WORDS;
export const SQUARE_WORDS = PADDED_SIZE * MAJOR_STRIDE;

/** Both coordinates run from -1 to 32. Upright rows lie at (z, x), and level rows at (y, z). */
export function rowIndex(major: number, minor: number): number {
  return (major + 1) * MAJOR_STRIDE + (minor + 1) * MINOR_STRIDE;
}

/** `first` and `last` are 1 where the voxel beyond that end of the row is solid. */
export function writeRow(rows: Int32Array, row: number, first: number, solid: number, last: number): void {
  rows[row + BEFORE] = (solid << 1) | first;
  rows[row + AFTER] = (solid >>> 1) | (last << 31);
  rows[row + AT] = solid;
}
