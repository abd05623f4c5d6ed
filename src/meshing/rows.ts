import { highestBit } from '../core/bits.ts';
import { CHUNK_COLUMNS, CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE } from '../voxel/chunk.ts';
import type { MeshJob } from './meshJob.ts';
import { FACES } from './quad.ts';
import { CORNERS, EAST, NORTH_COLUMNS, OVER, PADDED_SIZE, SLICE_WORDS, SOUTH_COLUMNS, UNDER, WEST } from './shell.ts';

/**
 * The mesher reads a chunk, and one voxel all round it, as 34 × 34 rows of 34 solid bits: once as upright rows, for
 * the side faces, and once as level rows along x, for the tops and bottoms.
 * A row is kept as three words that overlap. Bit u of each says whether one voxel is solid:
 *
 *   BEFORE: voxel u - 1      AFTER: voxel u + 1      AT: voxel u
 *
 * So voxels and both their neighbours along the row are tested 32 at a time, with no special case at the ends.
 */
export const BEFORE = 0;
export const AFTER = 1;
export const AT = 2;

/** A row lies at (z, lane). The lane of an upright row is its x, and that of a level row its y. */
export const LANE_STRIDE = 3;
export const Z_STRIDE = PADDED_SIZE * LANE_STRIDE;
/** Where row (0, 0) of each kind lies in `rows`. */
export const UPRIGHT = Z_STRIDE + LANE_STRIDE;
export const LEVEL = UPRIGHT + PADDED_SIZE * Z_STRIDE;

// The arrays are constants of the module, so the compiler knows their addresses and lengths.
export const rows = new Int32Array(2 * PADDED_SIZE * Z_STRIDE);
/** At `z × 6 + face`, a bit for each lane whose row shows that face. Most rows show none, and are never visited. */
export const lanesWithFaces = new Int32Array(CHUNK_SIZE * FACES.length);
/** The solid words of the columns, for z from -1 to 32. */
const columns = new Int32Array(PADDED_SIZE * CHUNK_SIZE);
/** For each y, the bits x whose voxel differs from the one under it. */
const flips = new Int32Array(CHUNK_SIZE);

/** Fills `rows` and `lanesWithFaces` from a job. */
export function loadRows({ chunk: { patternOf, patternSolid }, shell }: MeshJob): void {
  for (let x = 0; x < CHUNK_SIZE; x++) {
    columns[x] = shell[NORTH_COLUMNS + x];
    columns[CHUNK_SIZE + CHUNK_COLUMNS + x] = shell[SOUTH_COLUMNS + x];
  }
  for (let column = 0; column < CHUNK_COLUMNS; column++) columns[CHUNK_SIZE + column] = patternSolid[patternOf[column]];
  for (let z = -1; z <= CHUNK_SIZE; z++) loadRowsAt(z, shell);
  for (let z = 0; z < CHUNK_SIZE; z++) findFacesAt(z);
}

/** The lowest bits of `first` and `last` are the voxels beyond the row's ends. */
function writeRow(row: number, first: number, solid: number, last: number): void {
  rows[row + BEFORE] = (solid << 1) | (first & 1);
  rows[row + AFTER] = (solid >>> 1) | (last << CHUNK_MASK);
  rows[row + AT] = solid;
}

/**
 * A column of terrain changes between ground and air only a few times, so the level rows are made by
 * carrying those changes across, which is far cheaper than transposing every bit.
 */
function loadRowsAt(z: number, shell: Int32Array): void {
  const upright = UPRIGHT + z * Z_STRIDE;
  const level = LEVEL + z * Z_STRIDE;
  const slice = (z + 1) * SLICE_WORDS;
  const under = shell[slice + UNDER];
  const over = shell[slice + OVER];
  for (let x = 0; x < CHUNK_SIZE; x++) {
    const solid = columns[((z + 1) << CHUNK_SHIFT) | x];
    writeRow(upright + x * LANE_STRIDE, under >> x, solid, over >> x);
    for (let changes = solid ^ ((solid << 1) | ((under >> x) & 1)); changes !== 0; ) {
      const y = highestBit(changes);
      changes ^= 1 << y;
      flips[y] |= 1 << x;
    }
  }
  const west = shell[slice + WEST];
  const east = shell[slice + EAST];
  const corners = shell[slice + CORNERS];
  writeRow(upright - LANE_STRIDE, corners, west, corners >> 1);
  writeRow(upright + CHUNK_SIZE * LANE_STRIDE, corners >> 2, east, corners >> 3);
  writeRow(level - LANE_STRIDE, corners, under, corners >> 2);
  writeRow(level + CHUNK_SIZE * LANE_STRIDE, corners >> 1, over, corners >> 3);
  for (let y = 0, solid = under; y < CHUNK_SIZE; y++) {
    solid ^= flips[y];
    flips[y] = 0;
    writeRow(level + y * LANE_STRIDE, west >> y, solid, east >> y);
  }
}

/** 1 if any bit is set, without a branch for the processor to mispredict. */
function anyBit(word: number): number {
  return (word | -word) >>> 31;
}

function findFacesAt(z: number): void {
  let east = 0;
  let west = 0;
  let up = 0;
  let down = 0;
  let south = 0;
  let north = 0;
  for (let x = 0, row = UPRIGHT + z * Z_STRIDE; x < CHUNK_SIZE; x++, row += LANE_STRIDE) {
    const solid = rows[row + AT];
    east |= anyBit(solid & ~rows[row + LANE_STRIDE + AT]) << x;
    west |= anyBit(solid & ~rows[row - LANE_STRIDE + AT]) << x;
    up |= solid & ~rows[row + AFTER];
    down |= solid & ~rows[row + BEFORE];
    south |= anyBit(solid & ~rows[row + Z_STRIDE + AT]) << x;
    north |= anyBit(solid & ~rows[row - Z_STRIDE + AT]) << x;
  }
  const first = z * FACES.length;
  lanesWithFaces[first] = east;
  lanesWithFaces[first + 1] = west;
  lanesWithFaces[first + 2] = up;
  lanesWithFaces[first + 3] = down;
  lanesWithFaces[first + 4] = south;
  lanesWithFaces[first + 5] = north;
}
