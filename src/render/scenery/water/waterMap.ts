import { AIR, WATER } from '../../../content/palette.ts';
import type { Bounds } from '../../../core/box.ts';
import { floorBelow } from '../../../voxel/columns.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import { ColumnTiles, TILE_COLUMNS } from '../columnTiles.ts';
import { PatchedTexture } from '../patchedTexture.ts';
import { levelUnderTide } from './tide.ts';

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
  private readonly startLevel: number;
  private soundedLevel: number;
  /** The first row of columns that has yet to be sounded at that level. */
  private nextRow: number;
  private havePatchesChanged = false;

  constructor(private readonly world: VoxelWorld) {
    this.texels = new PatchedTexture(new Uint8Array(4 * world.size.x * world.size.z), world.size.x);
    this.stale = new ColumnTiles(world.size);
    this.startLevel = this.soundedLevel = world.waterLevel;
    this.nextRow = world.size.z;
  }

  changed(voxels: Bounds): void {
    if (voxels.min.y < levelUnderTide(this.world, this.startLevel)) this.stale.mark(voxels, BLUR_RADIUS);
  }

  /** Returns whether `wetPatches` changed. */
  refresh(): boolean {
    this.havePatchesChanged = false;
    this.followTide();
    this.stale.drain((x, z) => {
      this.soundTile(x, z);
      for (let row = 0; row < TILE_COLUMNS; row += PATCH_COLUMNS) {
        for (let i = 0; i < TILE_COLUMNS; i += PATCH_COLUMNS) this.writePatch(x + i, z + row);
      }
      this.texels.touch(x, z, TILE_COLUMNS, TILE_COLUMNS);
    });
    return this.havePatchesChanged;
  }

  /** A new level outdates the whole map, which is sounded again a row of tiles a frame. */
  private followTide(): void {
    const { size, waterLevel } = this.world;
    if (this.nextRow >= size.z) {
      if (this.soundedLevel === waterLevel) return;
      this.soundedLevel = waterLevel;
      this.nextRow = 0;
    }
    this.stale.mark({ min: { x: 0, y: 0, z: this.nextRow }, max: { ...size, z: this.nextRow } }, 0);
    this.nextRow += TILE_COLUMNS;
  }

  private soundTile(firstX: number, firstZ: number): void {
    const { world } = this;
    const top = world.waterLevel - 1;
    for (let row = 0, at = 0; row < PADDED_SIDE; row++) {
      const z = Math.min(Math.max(firstZ + row - BLUR_RADIUS, 0), world.size.z - 1);
      for (let i = 0; i < PADDED_SIDE; i++, at++) {
        const x = Math.min(Math.max(firstX + i - BLUR_RADIUS, 0), world.size.x - 1);
        const voxel = world.voxel(x, top, z);
        // A tide fills every hollow within seconds, and the surface rises over all of them at once.
        const isWet = voxel === WATER || (voxel === AIR && world.waterLevel > this.startLevel);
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
