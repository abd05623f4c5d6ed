/**
 * A face's four corner occlusions, packed as in a quad, for every arrangement of the 3 × 3 cells in front of it.
 * Cell (du, dv), each from -1 to 1, is bit `3 × (dv + 1) + du + 1` of the index.
 */
export const OCCLUSION_BY_NEIGHBOURS = Uint8Array.from({ length: 1 << 9 }, (_, neighbours) => {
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
