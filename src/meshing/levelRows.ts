import { highestBit } from '../core/bits.ts';
import { CHUNK_MASK, CHUNK_SIZE } from '../voxel/chunk.ts';
import { AFTER, AT, BEFORE, MINOR_STRIDE, rowIndex, writeRow } from './rows.ts';

/** For each y, the bits x whose voxel differs from the one under it. */
const flips = new Int32Array(CHUNK_SIZE);

/**
 * Turns upright rows into rows along x. A column of terrain changes between ground and air only a few times,
 * so carrying those changes across is far cheaper than transposing every bit.
 */
export function writeLevelRows(columns: Int32Array, rows: Int32Array): void {
  for (let z = -1; z <= CHUNK_SIZE; z++) {
    let under = 0;
    let over = 0;
    for (let x = 0, column = rowIndex(z, 0); x < CHUNK_SIZE; x++, column += MINOR_STRIDE) {
      const before = columns[column + BEFORE];
      under |= (before & 1) << x;
      over |= (columns[column + AFTER] >>> CHUNK_MASK) << x;
      for (let changes = columns[column + AT] ^ before; changes !== 0; ) {
        const y = highestBit(changes);
        changes ^= 1 << y;
        flips[y] |= 1 << x;
      }
    }
    const west = rowIndex(z, -1);
    const east = rowIndex(z, CHUNK_SIZE);
    writeRow(rows, rowIndex(-1, z), columns[west + BEFORE] & 1, under, columns[east + BEFORE] & 1);
    let solid = under;
    for (let y = 0; y < CHUNK_SIZE; y++) {
      solid ^= flips[y];
      flips[y] = 0;
      writeRow(rows, rowIndex(y, z), (columns[west + AT] >>> y) & 1, solid, (columns[east + AT] >>> y) & 1);
    }
    writeRow(rows, rowIndex(CHUNK_SIZE, z), columns[west + AFTER] >>> 31, over, columns[east + AFTER] >>> 31);
  }
}
