import { AIR, WATER } from '../../../content/palette.ts';
import type { Bounds } from '../../../core/box.ts';
import { floorBelow } from '../../../voxel/columns.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import { ColumnTiles, TILE_COLUMNS } from '../columnTiles.ts';
import { PatchedTexture } from '../patchedTexture.ts';

/** The depth, in voxels, that fills a byte. */
export const FULL_DEPTH = 16;
/** The surface is drawn in squares of this many columns. */
export const PATCH_COLUMNS = 8;
const BLUR_RADIUS = 2;
const PADDED_SIDE = TILE_COLUMNS + 2 * BLUR_RADIUS;

/**
 * The water seen from above, a texel a column: r is 255 where the voxel under the water level is wet;
 * g is the smoothed depth; b is the share of wet columns close by, which falls toward a shore.
 */
export class WaterMap {
  readonly texels: PatchedTexture<Uint8Array>;
  /** The squares that hold any water, each as the index of its first column. */
  readonly wetPatches = new Set<number>();
  private readonly stale: ColumnTiles;
  private readonly depths = new Uint8Array(PADDED_SIDE * PADDED_SIDE);
  private havePatchesChanged = false;

  constructor(private readonly world: VoxelWorld) {
    this.texels = new PatchedTexture(new Uint8Array(4 * world.size.x * world.size.z), world.size.x);
    this.stale = new ColumnTiles(world.size);
  }

  changed(voxels: Bounds): void {
    if (voxels.min.y < this.world.waterLevel) this.stale.mark(voxels, BLUR_RADIUS);
  }

  /** Returns whether `wetPatches` changed. */
  refresh(): boolean {
    this.havePatchesChanged = false;
    this.stale.drain((x, z) => {
      this.soundTile(x, z);
      for (let row = 0; row < TILE_COLUMNS; row += PATCH_COLUMNS) {
        for (let i = 0; i < TILE_COLUMNS; i += PATCH_COLUMNS) this.writePatch(x + i, z + row);
      }
      this.texels.touch(x, z, TILE_COLUMNS, TILE_COLUMNS);
    });
    return this.havePatchesChanged;
  }

  private soundTile(firstX: number, firstZ: number): void {
    const { world } = this;
    const top = world.waterLevel - 1;
    for (let row = 0, at = 0; row < PADDED_SIDE; row++) {
      const z = Math.min(Math.max(firstZ + row - BLUR_RADIUS, 0), world.size.z - 1);
      for (let i = 0; i < PADDED_SIDE; i++, at++) {
        const x = Math.min(Math.max(firstX + i - BLUR_RADIUS, 0), world.size.x - 1);
        const voxel = world.voxel(x, top, z);
        // Just after the tide has risen, its new layer is still filling.
        const isWet = voxel === WATER || (voxel === AIR && world.voxel(x, top - 1, z) === WATER);
        this.depths[at] = isWet ? Math.min(FULL_DEPTH, world.waterLevel - floorBelow(world, x, top, z)) : 0;
      }
    }
  }

  private writePatch(firstX: number, firstZ: number): void {
    const { depths, wetPatches } = this;
    const { data } = this.texels;
    const side = 2 * BLUR_RADIUS + 1;
    let isWet = false;
    for (let z = firstZ; z < firstZ + PATCH_COLUMNS; z++) {
      for (let x = firstX; x < firstX + PATCH_COLUMNS; x++) {
        const corner = (z % TILE_COLUMNS) * PADDED_SIDE + (x % TILE_COLUMNS);
        let depthSum = 0;
        let wetCount = 0;
        for (let row = corner; row < corner + side * PADDED_SIDE; row += PADDED_SIDE) {
          for (let at = row; at < row + side; at++) {
            depthSum += depths[at];
            if (depths[at] > 0) wetCount++;
          }
        }
        const isColumnWet = depths[corner + BLUR_RADIUS * (PADDED_SIDE + 1)] > 0;
        const texel = 4 * (z * this.world.size.x + x);
        data[texel] = isColumnWet ? 255 : 0;
        data[texel + 1] = (255 * depthSum) / (side * side * FULL_DEPTH);
        data[texel + 2] = (255 * wetCount) / (side * side);
        isWet ||= isColumnWet;
      }
    }
    const patch = firstZ * this.world.size.x + firstX;
    if (isWet === wetPatches.has(patch)) return;
    if (isWet) wetPatches.add(patch);
    else wetPatches.delete(patch);
    this.havePatchesChanged = true;
  }
}
