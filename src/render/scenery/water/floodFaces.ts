import { AIR, WATER } from '../../../content/palette.ts';
import type { Bounds } from '../../../core/box.ts';
import { UP, type Vec3, vec3 } from '../../../core/vec3.ts';
import { firstAbove } from '../../../voxel/columns.ts';
import { SIDE_STEPS } from '../../../voxel/structure/pillars.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import { ColumnTiles, TILE_COLUMNS } from '../columnTiles.ts';
import { levelUnderTide } from './tide.ts';

/** Dry voxels of one column, from `bottom` up to just under `top`, that have water on the side `toWater`. */
export interface FloodFace {
  readonly x: number;
  readonly z: number;
  readonly bottom: number;
  readonly top: number;
  readonly toWater: Vec3;
}

/** Where water stands against air under the water level. A map begins with none, since its water is at rest. */
export class FloodFaces {
  private readonly byTile = new Map<number, FloodFace[]>();
  private readonly stale: ColumnTiles;
  private readonly startLevel: number;
  private hasChanged = false;

  constructor(private readonly world: VoxelWorld) {
    this.startLevel = world.waterLevel;
    this.stale = new ColumnTiles(world.size);
    this.stale.drain(() => {});
  }

  changed(voxels: Bounds): void {
    if (voxels.min.y < levelUnderTide(this.world, this.startLevel)) this.stale.mark(voxels, 1);
  }

  /** All the faces, or null if no edit can have changed them since the last call. */
  refresh(mostTiles = Infinity): FloodFace[] | null {
    this.search(mostTiles);
    const { hasChanged } = this;
    this.hasChanged = false;
    return hasChanged ? [...this.byTile.values()].flat() : null;
  }

  /** Returns whether it is up to date. */
  search(mostTiles: number): boolean {
    return this.stale.drain((firstX, firstZ) => {
      const faces: FloodFace[] = [];
      for (let z = firstZ; z < firstZ + TILE_COLUMNS; z++) {
        for (let x = firstX; x < firstX + TILE_COLUMNS; x++) this.searchColumn(x, z, faces);
      }
      this.byTile.set(firstZ * this.world.size.x + firstX, faces);
      this.hasChanged = true;
    }, mostTiles);
  }

  private searchColumn(x: number, z: number, faces: FloodFace[]): void {
    const { world } = this;
    // A tide's new layer is drawn as a rising surface, which has no front.
    const level = levelUnderTide(world, this.startLevel);
    for (let y = firstAbove(world, x, 0, z, 'empty'); y < level; y = firstAbove(world, x, y + 1, z, 'empty')) {
      const bottom = y;
      while (y < level && world.voxel(x, y, z) === AIR) y++;
      if (y === bottom) continue;
      if (y < level && world.voxel(x, y, z) === WATER) faces.push({ x, z, bottom: y - 1, top: y, toWater: UP });
      for (const [stepX, stepZ] of SIDE_STEPS) {
        for (let top = bottom; top < y; top++) {
          const start = top;
          while (top < y && world.voxel(x + stepX, top, z + stepZ) === WATER) top++;
          if (top > start) faces.push({ x, z, bottom: start, top, toWater: vec3(stepX, 0, stepZ) });
        }
      }
    }
  }
}
