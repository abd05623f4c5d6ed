import { FIRST_SOLID } from '../../../content/palette.ts';
import { SURFACE_LOOKS } from '../../../content/surfaces.ts';
import { VOXEL_M } from '../../../content/units.ts';
import type { Bounds } from '../../../core/box.ts';
import { clamp } from '../../../core/scalar.ts';
import type { Vec3 } from '../../../core/vec3.ts';
import { floorBelow, surfaceHeight } from '../../../voxel/columns.ts';
import { cellOf, type VoxelWorld } from '../../../voxel/world.ts';
import { ColumnTiles, TILE_COLUMNS } from '../columnTiles.ts';
import { PatchedTexture } from '../patchedTexture.ts';

const SLOPE_RADIUS = 2;
const WIDE_RADIUS = 7;
const SUMS_SIDE = TILE_COLUMNS + 2 * WIDE_RADIUS + 1;
/** Ground this many voxels below its surroundings is as dark as a hollow gets. */
const DEEPEST_HOLLOW = 3;

/**
 * The hills without their steps, trees and buildings, a texel a column:
 * r and g are the smooth normal's x and z; b is the height, in voxels, under which a place counts as underground;
 * a runs from a hollow (0) to a crest (1).
 */
export class ReliefMap {
  readonly texels: PatchedTexture<Uint8Array>;
  /** r is the height of the ground's top, in voxels. */
  readonly tops: PatchedTexture<Uint8Array>;
  private readonly isGround: boolean[];
  private readonly staleHeights: ColumnTiles;
  private readonly staleTexels: ColumnTiles;
  /** Summed heights around one tile: any square's mean is four look-ups. */
  private readonly sums = new Int32Array(SUMS_SIDE * SUMS_SIDE);

  constructor(private readonly world: VoxelWorld) {
    const { size } = world;
    this.texels = new PatchedTexture(new Uint8Array(4 * size.x * size.z), size.x);
    this.tops = new PatchedTexture(new Uint8Array(4 * size.x * size.z), size.x);
    this.isGround = world.palette.map(({ material }) => SURFACE_LOOKS[material].isGround);
    this.staleHeights = new ColumnTiles(size);
    this.staleTexels = new ColumnTiles(size);
  }

  changed(voxels: Bounds): void {
    this.staleHeights.mark(voxels, 0);
    this.staleTexels.mark(voxels, WIDE_RADIUS);
  }

  refresh(): void {
    this.staleHeights.drain((x, z) => this.measureTile(x, z));
    this.staleTexels.drain((x, z) => this.smoothTile(x, z));
  }

  /** How far under the ground a point is, in metres; negative above it. */
  coverM(point: Vec3): number {
    const { x, z } = cellOf(point);
    return this.lowestAround(x, z) * VOXEL_M - point.y;
  }

  private measureTile(firstX: number, firstZ: number): void {
    const { world } = this;
    for (let z = firstZ; z < firstZ + TILE_COLUMNS; z++) {
      for (let x = firstX; x < firstX + TILE_COLUMNS; x++) {
        let top = surfaceHeight(world, x, z);
        while (top > 1 && !this.isGround[world.voxel(x, top - 1, z) - FIRST_SOLID]) {
          top = floorBelow(world, x, top - 2, z);
        }
        this.tops.data[4 * (z * world.size.x + x)] = Math.min(255, top);
      }
    }
    this.tops.touch(firstX, firstZ, TILE_COLUMNS, TILE_COLUMNS);
  }

  private heightAt(x: number, z: number): number {
    const { size } = this.world;
    return this.tops.data[4 * (clamp(z, 0, size.z - 1) * size.x + clamp(x, 0, size.x - 1))];
  }

  private smoothTile(firstX: number, firstZ: number): void {
    const { sums } = this;
    const originX = firstX - WIDE_RADIUS;
    const originZ = firstZ - WIDE_RADIUS;
    for (let row = 1; row < SUMS_SIDE; row++) {
      for (let i = 1, rowSum = 0; i < SUMS_SIDE; i++) {
        rowSum += this.heightAt(originX + i - 1, originZ + row - 1);
        sums[row * SUMS_SIDE + i] = sums[(row - 1) * SUMS_SIDE + i] + rowSum;
      }
    }
    const mean = (x: number, z: number, radius: number): number => {
      const side = 2 * radius + 1;
      const near = (z - originZ - radius) * SUMS_SIDE + x - originX - radius;
      const far = near + side * SUMS_SIDE;
      return (sums[far + side] - sums[far] - sums[near + side] + sums[near]) / (side * side);
    };

    const { data } = this.texels;
    const reach = SLOPE_RADIUS;
    for (let z = firstZ; z < firstZ + TILE_COLUMNS; z++) {
      for (let x = firstX; x < firstX + TILE_COLUMNS; x++) {
        const fallX = (mean(x - reach, z, reach) - mean(x + reach, z, reach)) / (2 * reach);
        const fallZ = (mean(x, z - reach, reach) - mean(x, z + reach, reach)) / (2 * reach);
        const toUnit = 1 / Math.sqrt(1 + fallX * fallX + fallZ * fallZ);
        const wide = mean(x, z, WIDE_RADIUS);
        const crest = clamp((mean(x, z, reach) - wide) / DEEPEST_HOLLOW, -1, 1);
        const texel = 4 * (z * this.world.size.x + x);
        data[texel] = 128 + 127 * fallX * toUnit;
        data[texel + 1] = 128 + 127 * fallZ * toUnit;
        // The wide mean lets daylight fade along a tunnel; the lowest neighbour keeps cliffs from counting as cover.
        data[texel + 2] = Math.min(255, wide, this.lowestAround(x, z));
        data[texel + 3] = 128 + 127 * crest;
      }
    }
    this.texels.touch(firstX, firstZ, TILE_COLUMNS, TILE_COLUMNS);
  }

  private lowestAround(x: number, z: number): number {
    let lowest = Infinity;
    for (let dz = -1; dz <= 1; dz++) {
      for (let dx = -1; dx <= 1; dx++) lowest = Math.min(lowest, this.heightAt(x + dx, z + dz));
    }
    return lowest;
  }
}
