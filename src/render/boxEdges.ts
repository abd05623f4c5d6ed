/** Bits 0, 1 and 2 of a corner's number choose its side along x, y and z. An edge joins two that differ in one bit. */
export function forEachBoxEdge(onEdge: (from: number, to: number) => void): void {
  for (let corner = 0; corner < 8; corner++) {
    for (const bit of [1, 2, 4]) if (!(corner & bit)) onEdge(corner, corner | bit);
  }
}
