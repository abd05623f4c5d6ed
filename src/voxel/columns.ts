import { WATER } from '../content/palette.ts';
import { VOXEL_M } from '../content/units.ts';
import { bitRange, highestBit, lowestBit } from '../core/bits.ts';
import type { Vec3 } from '../core/vec3.ts';
import { CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, columnIndex, solidOf } from './chunk.ts';
import { cellOf, type VoxelWorld } from './world.ts';

/** The y just above the highest solid voxel at or below (x, y, z); 0 if there is none. */
export function floorBelow(world: VoxelWorld, x: number, y: number, z: number): number {
  if (!world.contains(x, 0, z)) return 0;
  const top = world.surface === null ? -1 : world.surface[z * world.width + x] - 1;
  return top >= 0 && top <= y + 1 ? top : seekFloor(world, x, y, z, top < 0);
}

function seekFloor(world: VoxelWorld, x: number, y: number, z: number, isUnknown: boolean): number {
  if (isUnknown && world.surface) {
    const top = scanDown(world, x, world.height, z);
    world.surface[z * world.width + x] = top + 1;
    if (top <= y + 1) return top;
  }
  return scanDown(world, x, y, z);
}

function scanDown(world: VoxelWorld, x: number, y: number, z: number): number {
  const stack = world.chunkIndexAt(x, 0, z);
  const column = columnIndex(x, z);
  const top = y < world.height ? y | 0 : world.height - 1;
  let keep = bitRange(0, (top & CHUNK_MASK) + 1);
  for (let cy = top >> CHUNK_SHIFT; cy >= 0; cy--) {
    const word = solidOf(world.chunks[stack + cy], column) & keep;
    if (word !== 0) return (cy << CHUNK_SHIFT) + highestBit(word) + 1;
    keep = -1;
  }
  return 0;
}

/** Goes down from a column's floor past whatever a tank drives through, to one that it would stand on. */
export function underTrees(world: VoxelWorld, x: number, floor: number, z: number): number {
  let firm = floor;
  while (firm > 0 && world.isCrushable(world.voxel(x, firm - 1, z))) firm = floorBelow(world, x, firm - 2, z);
  return firm;
}

/** The y of the lowest voxel at or above (x, y, z) that is solid, or that is not; the world's height if there is none. */
export function firstAbove(world: VoxelWorld, x: number, y: number, z: number, wanted: 'solid' | 'empty'): number {
  const flip = wanted === 'solid' ? 0 : -1;
  const bottom = Math.max(y, 0);
  let keep = -1 << (bottom & CHUNK_MASK);
  for (let cy = bottom >> CHUNK_SHIFT; cy < world.chunkCounts.y; cy++) {
    const word = (world.solidWord(x, cy, z) ^ flip) & keep;
    if (word !== 0) return (cy << CHUNK_SHIFT) + lowestBit(word);
    keep = -1;
  }
  return world.size.y;
}

/** The y just above the column's highest solid voxel. */
export function surfaceHeight(world: VoxelWorld, x: number, z: number): number {
  return floorBelow(world, x, world.size.y - 1, z);
}

/** Copies a whole column of the world into `voxels`, from the floor up. */
export function readColumn(world: VoxelWorld, x: number, z: number, voxels: Uint8Array): void {
  const bottom = world.chunkIndexAt(x, 0, z);
  for (let cy = 0; cy < world.chunkCounts.y; cy++) {
    const { patternOf, patternVoxels } = world.chunks[bottom + cy];
    const from = patternOf[columnIndex(x, z)] << CHUNK_SHIFT;
    for (let y = 0; y < CHUNK_SIZE; y++) voxels[(cy << CHUNK_SHIFT) | y] = patternVoxels[from | y];
  }
}

/** The height of the floor under a point, in metres. */
export function floorHeightM(world: VoxelWorld, point: Vec3): number {
  const { x, y, z } = cellOf(point);
  return floorBelow(world, x, y, z) * VOXEL_M;
}

/** How much water stands over a point; 0 where it is dry. */
export function waterDepthM(world: VoxelWorld, point: Vec3): number {
  return world.voxelAt(point) === WATER ? world.waterLevel * VOXEL_M - point.y : 0;
}
