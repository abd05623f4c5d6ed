import { VOXEL_M } from '../../../content/units.ts';
import type { Vec3 } from '../../../core/vec3.ts';
import { TILE_COLUMNS } from '../columnTiles.ts';

/** The finest squares are 2^2 columns wide, and the coarsest are whole tiles. */
const FINEST_SHIFT = 2;
const COARSEST_SHIFT = Math.log2(TILE_COLUMNS);

/** How high the ground is solid from the world's floor up, as the least of each square, in squares of four sizes. */
export class Footing {
  /** By the shift of their squares. Heights are in voxels. */
  private readonly grids: Uint8Array[] = [];
  private readonly width: number;
  private readonly depth: number;

  constructor(size: Vec3) {
    this.width = size.x | 0;
    this.depth = size.z | 0;
    for (let shift = 0; shift <= COARSEST_SHIFT; shift++) {
      this.grids.push(new Uint8Array(shift < FINEST_SHIFT ? 0 : (size.x * size.z) >> (2 * shift)));
    }
  }

  /** `heights` has one for each of a tile's columns, row by row, and is used up. */
  setTile(firstX: number, firstZ: number, heights: Uint8Array): void {
    for (let shift = 1, side = TILE_COLUMNS / 2; shift <= COARSEST_SHIFT; shift++, side /= 2) {
      for (let z = 0; z < side; z++) {
        for (let x = 0; x < side; x++) {
          const near = 4 * z * side + 2 * x;
          const far = near + 2 * side;
          const least = Math.min(heights[near], heights[near + 1], heights[far], heights[far + 1]);
          heights[z * side + x] = least;
          if (shift < FINEST_SHIFT) continue;
          this.grids[shift][((firstZ >> shift) + z) * (this.width >> shift) + (firstX >> shift) + x] = least;
        }
      }
    }
  }

  /** A height up to which all of a square is solid; 0 if it leaves the map or is wider than a tile. */
  underM(middleX: number, middleZ: number, halfSideM: number): number {
    const west = Math.floor((middleX - halfSideM) / VOXEL_M);
    const north = Math.floor((middleZ - halfSideM) / VOXEL_M);
    const span = Math.ceil((2 * halfSideM) / VOXEL_M);
    if (west < 0 || north < 0 || west + span >= this.width || north + span >= this.depth) return 0;
    // Squares at least as wide as the span hold it in two by two.
    const shift = Math.max(FINEST_SHIFT, 32 - Math.clz32(span - 1));
    if (shift > COARSEST_SHIFT) return 0;
    const grid = this.grids[shift];
    const near = (north >> shift) * (this.width >> shift);
    const far = ((north + span) >> shift) * (this.width >> shift);
    const left = west >> shift;
    const right = (west + span) >> shift;
    return VOXEL_M * Math.min(grid[near + left], grid[near + right], grid[far + left], grid[far + right]);
  }
}
