import { AIR, WATER } from '../../../content/palette.ts';
import type { Bounds } from '../../../core/box.ts';
import { flatDistance, type Vec3, ZERO } from '../../../core/vec3.ts';
import { floorBelow } from '../../../voxel/columns.ts';
import { cellOf, type VoxelWorld } from '../../../voxel/world.ts';
import { ColumnTiles, TILE_COLUMNS } from '../columnTiles.ts';
import { PatchedTexture } from '../patchedTexture.ts';
import { levelUnderTide } from './tide.ts';

/** The depth, in voxels, that fills a byte. */
export const FULL_DEPTH = 16;
/** The surface is drawn in squares of 8 columns, or of more where there would be over this many. */
const MOST_PATCHES = 4096;
const TIDE_TILES_PER_FRAME = 6;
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
  readonly patchColumns: number;
  private readonly stale: ColumnTiles;
  private readonly depths = new Uint8Array(PADDED_SIDE * PADDED_SIDE);
  private readonly startLevel: number;
  private soundedLevel: number;
  /** Each tile's first column, and the level at which it was last sounded for a tide. */
  private readonly tiles: (Vec3 & { level: number })[] = [];
  /** Those that a tide has outdated, the most urgent last. */
  private outdated: WaterMap['tiles'] = [];
  private havePatchesChanged = false;

  constructor(private readonly world: VoxelWorld) {
    this.texels = new PatchedTexture(new Uint8Array(4 * world.size.x * world.size.z), world.size.x);
    this.stale = new ColumnTiles(world.size);
    this.startLevel = this.soundedLevel = world.waterLevel;
    const { x: width, z: depth } = world.size;
    this.patchColumns = [8, 16].find((side) => width * depth <= MOST_PATCHES * side * side) ?? TILE_COLUMNS;
    for (let z = 0; z < depth; z += TILE_COLUMNS) {
      for (let x = 0; x < width; x += TILE_COLUMNS) this.tiles.push({ x, y: 0, z, level: world.waterLevel });
    }
  }

  changed(voxels: Bounds): void {
    if (voxels.min.y < levelUnderTide(this.world, this.startLevel)) this.stale.mark(voxels, BLUR_RADIUS);
  }

  /** Returns whether `wetPatches` has changed since the last call. */
  refresh(eye: Vec3 = ZERO, mostTiles = Infinity): boolean {
    this.followTide(cellOf(eye));
    this.sound(mostTiles);
    const { havePatchesChanged } = this;
    this.havePatchesChanged = false;
    return havePatchesChanged;
  }

  /** Returns whether it is up to date. */
  sound(mostTiles: number): boolean {
    return this.stale.drain((x, z) => {
      const hasWater = this.soundTile(x, z);
      for (let row = 0; row < TILE_COLUMNS; row += this.patchColumns) {
        for (let i = 0; i < TILE_COLUMNS; i += this.patchColumns) this.writePatch(x + i, z + row, hasWater);
      }
      this.texels.touch(x, z, TILE_COLUMNS, TILE_COLUMNS);
    }, mostTiles);
  }

  /** A new level outdates the whole map, which is sounded again a few tiles a frame: the near and the long outdated first. */
  private followTide(eyeCell: Vec3): void {
    const { waterLevel } = this.world;
    if (this.soundedLevel !== waterLevel) {
      this.soundedLevel = waterLevel;
      const urgencies = this.tiles.map((tile) => Math.abs(waterLevel - tile.level) / (1 + flatDistance(tile, eyeCell)));
      this.outdated = [...urgencies.keys()].sort((a, b) => urgencies[a] - urgencies[b]).map((tile) => this.tiles[tile]);
    }
    for (const tile of this.outdated.splice(-TIDE_TILES_PER_FRAME)) {
      tile.level = waterLevel;
      this.stale.mark({ min: tile, max: tile }, 0);
    }
  }

  /** Returns whether there is any water in it or beside it. */
  private soundTile(firstX: number, firstZ: number): boolean {
    const { world } = this;
    const top = world.waterLevel - 1;
    let hasWater = false;
    for (let row = 0, at = 0; row < PADDED_SIDE; row++) {
      const z = Math.min(Math.max(firstZ + row - BLUR_RADIUS, 0), world.size.z - 1);
      for (let i = 0; i < PADDED_SIDE; i++, at++) {
        const x = Math.min(Math.max(firstX + i - BLUR_RADIUS, 0), world.size.x - 1);
        const voxel = world.voxel(x, top, z);
        // A tide fills every hollow within seconds, and the surface rises over all of them at once.
        const isWet = voxel === WATER || (voxel === AIR && world.waterLevel > this.startLevel);
        this.depths[at] = isWet ? Math.min(FULL_DEPTH, world.waterLevel - floorBelow(world, x, top, z)) : 0;
        hasWater ||= isWet;
      }
    }
    return hasWater;
  }

  private writePatch(firstX: number, firstZ: number, isNearWater: boolean): void {
    const { depths, wetPatches } = this;
    const { data } = this.texels;
    const side = 2 * BLUR_RADIUS + 1;
    let isWet = false;
    for (let z = firstZ; z < firstZ + this.patchColumns; z++) {
      for (let x = firstX; x < firstX + this.patchColumns; x++) {
        const corner = (z % TILE_COLUMNS) * PADDED_SIDE + (x % TILE_COLUMNS);
        let depthSum = 0;
        let wetCount = 0;
        for (let row = corner; isNearWater && row < corner + side * PADDED_SIDE; row += PADDED_SIDE) {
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
