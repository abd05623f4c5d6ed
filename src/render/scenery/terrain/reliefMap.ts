import { FIRST_SOLID } from '../../../content/palette.ts';
import { SURFACE_LOOKS } from '../../../content/surfaces.ts';
import { VOXEL_M } from '../../../content/units.ts';
import type { Bounds } from '../../../core/box.ts';
import { clamp } from '../../../core/scalar.ts';
import type { Vec3 } from '../../../core/vec3.ts';
import { firstAbove, floorBelow, surfaceHeight } from '../../../voxel/columns.ts';
import { cellOf, type VoxelWorld } from '../../../voxel/world.ts';
import { ColumnTiles, TILE_COLUMNS } from '../columnTiles.ts';
import { PatchedTexture } from '../patchedTexture.ts';
import { Footing } from './footing.ts';

const SLOPE_RADIUS = 2;
const WIDE_RADIUS = 7;
const SUMS_SIDE = TILE_COLUMNS + 2 * WIDE_RADIUS + 1;
/** Ground this many voxels below its surroundings is as dark as a hollow gets. */
const DEEPEST_HOLLOW = 3;

/** The heights round one tile, and their running sums, by which any square's mean is four look-ups. */
const heights = new Uint8Array(SUMS_SIDE * SUMS_SIDE);
const sums = new Int32Array(SUMS_SIDE * SUMS_SIDE);

function meanAround(at: number, radius: number): number {
  const side = 2 * radius + 1;
  const far = at + radius * (SUMS_SIDE + 1);
  const near = far - side * SUMS_SIDE;
  return (sums[far] - sums[far - side] - sums[near] + sums[near - side]) / (side * side);
}

function lowestOfThree(at: number): number {
  return Math.min(heights[at - 1], heights[at], heights[at + 1]);
}

/**
 * The hills without their steps, trees and buildings, a texel a column:
 * r and g are the smooth normal's x and z; b is the height, in voxels, under which a place counts as underground;
 * a runs from a hollow (0) to a crest (1).
 */
export class ReliefMap {
  readonly texels: PatchedTexture<Uint8Array>;
  /** One channel: the height of the ground's top, in voxels. */
  readonly tops: PatchedTexture<Uint8Array>;
  readonly footing: Footing;
  private readonly solidTops = new Uint8Array(TILE_COLUMNS * TILE_COLUMNS);
  private readonly width: number;
  private readonly depth: number;
  private isGround: boolean[] = [];
  private readonly staleHeights: ColumnTiles;
  private readonly staleTexels: ColumnTiles;

  constructor(private readonly world: VoxelWorld) {
    const { size } = world;
    this.width = size.x | 0;
    this.depth = size.z | 0;
    this.texels = new PatchedTexture(new Uint8Array(4 * size.x * size.z), size.x);
    this.tops = new PatchedTexture(new Uint8Array(size.x * size.z), size.x, 1);
    this.footing = new Footing(size);
    this.staleHeights = new ColumnTiles(size);
    this.staleTexels = new ColumnTiles(size);
    this.readPalette();
  }

  readPalette(): void {
    this.isGround = this.world.palette.map(({ material }) => SURFACE_LOOKS[material].isGround);
  }

  changed(voxels: Bounds): void {
    this.staleHeights.mark(voxels, 0);
    this.staleTexels.mark(voxels, WIDE_RADIUS);
  }

  /** Returns whether it is up to date. */
  refresh(mostTiles = Infinity): boolean {
    return (
      this.staleHeights.drain((x, z) => this.measureTile(x, z), mostTiles) &&
      this.staleTexels.drain((x, z) => this.smoothTile(x, z), mostTiles)
    );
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
        this.tops.data[z * this.width + x] = Math.min(255, top);
        this.solidTops[(z - firstZ) * TILE_COLUMNS + x - firstX] = Math.min(
          255,
          top,
          firstAbove(world, x, 0, z, 'empty'),
        );
      }
    }
    this.footing.setTile(firstX, firstZ, this.solidTops);
    this.tops.touch(firstX, firstZ, TILE_COLUMNS, TILE_COLUMNS);
  }

  private heightAt(x: number, z: number): number {
    return this.tops.data[clamp(z, 0, this.depth - 1) * this.width + clamp(x, 0, this.width - 1)];
  }

  private smoothTile(firstX: number, firstZ: number): void {
    const margin = WIDE_RADIUS + 1;
    for (let row = 1; row < SUMS_SIDE; row++) {
      for (let i = 1, at = row * SUMS_SIDE + 1, rowSum = 0; i < SUMS_SIDE; i++, at++) {
        heights[at] = this.heightAt(firstX - margin + i, firstZ - margin + row);
        rowSum += heights[at];
        sums[at] = sums[at - SUMS_SIDE] + rowSum;
      }
    }
    const { data } = this.texels;
    const reach = SLOPE_RADIUS;
    for (let row = 0; row < TILE_COLUMNS; row++) {
      let texel = 4 * ((firstZ + row) * this.width + firstX);
      for (let i = 0, at = (row + margin) * SUMS_SIDE + margin; i < TILE_COLUMNS; i++, at++, texel += 4) {
        const fallX = (meanAround(at - reach, reach) - meanAround(at + reach, reach)) / (2 * reach);
        const fallZ =
          (meanAround(at - reach * SUMS_SIDE, reach) - meanAround(at + reach * SUMS_SIDE, reach)) / (2 * reach);
        const toUnit = 1 / Math.sqrt(1 + fallX * fallX + fallZ * fallZ);
        const wide = meanAround(at, WIDE_RADIUS);
        const crest = clamp((meanAround(at, reach) - wide) / DEEPEST_HOLLOW, -1, 1);
        data[texel] = 128 + 127 * fallX * toUnit;
        data[texel + 1] = 128 + 127 * fallZ * toUnit;
        // The wide mean lets daylight fade along a tunnel; the lowest neighbour keeps cliffs from counting as cover.
        data[texel + 2] = Math.min(
          wide | 0,
          lowestOfThree(at - SUMS_SIDE),
          lowestOfThree(at),
          lowestOfThree(at + SUMS_SIDE),
        );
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
