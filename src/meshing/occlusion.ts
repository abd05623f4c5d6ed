import { AFTER, BEFORE, rows } from './rows.ts';

/**
 * A face's four corner occlusions, packed as in a quad, for every arrangement of the 3 × 3 cells in front of it.
 * Cell (du, dv), each from -1 to 1, is bit `3 × (dv + 1) + du + 1` of the index.
 */
const OCCLUSION_BY_NEIGHBOURS = Uint8Array.from({ length: 1 << 9 }, (_, neighbours) => {
  const solid = (du: number, dv: number): number => (neighbours >> (3 * (dv + 1) + du + 1)) & 1;
  let packed = 0;
  for (let corner = 0; corner < 4; corner++) {
    const du = corner & 1 ? 1 : -1;
    const dv = corner & 2 ? 1 : -1;
    const sides = solid(du, 0) + solid(0, dv);
    // Two sides close the corner, whatever lies behind them.
    packed |= (sides === 2 ? 3 : sides + solid(du, dv)) << (2 * corner);
  }
  return packed;
});

// Below, `front` is the row in front of the faces, and the rows `toNextV` before and after it are its neighbours.

/** The packed occlusion of face `u`. */
export function occlusionAt(front: number, toNextV: number, u: number): number {
  // Voxels u - 1 to u + 1 are whole in the BEFORE word for the row's first half, and in the AFTER word for its second.
  const half = u >> 4;
  const shift = u - (half << 1);
  const word = front + BEFORE + half;
  const neighbours =
    ((rows[word - toNextV] >> shift) & 7) |
    (((rows[word] >> shift) & 7) << 3) |
    (((rows[word + toNextV] >> shift) & 7) << 6);
  return OCCLUSION_BY_NEIGHBOURS[neighbours];
}

/** A bit for each face of a row whose occlusion may change along u, so that it can't be stretched that way. */
export function unevenlyOccluded(front: number, toNextV: number): number {
  return (
    rows[front + BEFORE] |
    rows[front + AFTER] |
    (rows[front - toNextV + BEFORE] ^ rows[front - toNextV + AFTER]) |
    (rows[front + toNextV + BEFORE] ^ rows[front + toNextV + AFTER])
  );
}
