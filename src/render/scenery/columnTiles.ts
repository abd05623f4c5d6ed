import type { Bounds } from '../../core/box.ts';
import type { Vec3 } from '../../core/vec3.ts';
import { nextTask } from '../nextTask.ts';

export const TILE_COLUMNS = 32;
/** The most that a frame, or a slice of loading, brings up to date. No blast touches as many. */
export const TILES_AT_ONCE = 64;

/** Calls `refresh` until it returns that nothing is left, and leaves the page free between the calls. */
export async function refreshInSlices(refresh: (mostTiles: number) => boolean): Promise<void> {
  while (!refresh(TILES_AT_ONCE)) await nextTask();
}

/** Which squares of a map seen from above are out of date. At first, all are. */
export class ColumnTiles {
  private readonly stale = new Set<number>();

  constructor(private readonly size: Vec3) {
    this.mark({ min: { x: 0, y: 0, z: 0 }, max: size }, 0);
  }

  mark({ min, max }: Bounds, marginColumns: number): void {
    const firstOf = (column: number): number => Math.max(0, column - marginColumns) & -TILE_COLUMNS;
    for (let z = firstOf(min.z); z <= Math.min(max.z + marginColumns, this.size.z - 1); z += TILE_COLUMNS) {
      for (let x = firstOf(min.x); x <= Math.min(max.x + marginColumns, this.size.x - 1); x += TILE_COLUMNS) {
        this.stale.add(z * this.size.x + x);
      }
    }
  }

  /** Calls `refresh` with the first column of each stale tile, up to `most`. Returns whether none is left. */
  drain(refresh: (x: number, z: number) => void, most = Infinity): boolean {
    let count = 0;
    for (const column of this.stale) {
      if (count++ === most) return false;
      refresh(column % this.size.x, Math.floor(column / this.size.x));
      this.stale.delete(column);
    }
    return true;
  }
}
