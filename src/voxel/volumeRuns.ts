import { VOXEL_M, VOXELS_PER_M } from '../content/units.ts';
import { bitRange } from '../core/bits.ts';
import { clamp } from '../core/scalar.ts';
import { CHUNK_MASK, CHUNK_SIZE, columnIndex, solidOf } from './chunk.ts';
import { boundsOf, crossing, type Volume } from './volume.ts';
import type { VoxelWorld } from './world.ts';

/** The first voxel whose centre is at or past a coordinate in metres. */
export function firstCentreFrom(metres: number): number {
  return Math.ceil(metres * VOXELS_PER_M - 0.5);
}

export function centreM(voxelCoordinate: number): number {
  return (voxelCoordinate + 0.5) * VOXEL_M;
}

/**
 * Walks a volume as upright runs of voxels, `fromY` to `toY - 1`, each within one chunk.
 * With `scope` 'ground', chunks and columns that hold nothing solid are left out.
 */
export function forEachRun(
  world: VoxelWorld,
  volume: Volume,
  scope: 'ground' | 'all',
  onRun: (x: number, z: number, fromY: number, toY: number) => void,
): void {
  const { min, max } = boundsOf(volume);
  const { size } = world;
  const from = (metres: number, limit: number): number => clamp(firstCentreFrom(metres), 0, limit) | 0;
  const [startX, endX] = [from(min.x, size.x), from(max.x, size.x)];
  const [startY, endY] = [from(min.y, size.y), from(max.y, size.y)];
  const [startZ, endZ] = [from(min.z, size.z), from(max.z, size.z)];
  const walkChunk = (cornerX: number, floor: number, cornerZ: number): void => {
    const chunk = world.chunks[world.chunkIndexAt(cornerX, floor, cornerZ)];
    if (scope === 'ground' && chunk.solidCount === 0) return;
    const layers = bitRange(Math.max(0, startY - floor), Math.min(CHUNK_SIZE, endY - floor));
    for (let z = Math.max(cornerZ, startZ); z < Math.min(cornerZ + CHUNK_SIZE, endZ); z++) {
      for (let x = Math.max(cornerX, startX); x < Math.min(cornerX + CHUNK_SIZE, endX); x++) {
        if (scope === 'ground' && (solidOf(chunk, columnIndex(x, z)) & layers) === 0) continue;
        const { enter, exit } = crossing(volume, centreM(x), centreM(z));
        const fromY = Math.max(floor, firstCentreFrom(enter));
        const toY = Math.min(floor + CHUNK_SIZE, firstCentreFrom(exit));
        if (fromY < toY) onRun(x, z, fromY | 0, toY | 0);
      }
    }
  };
  if (startY >= endY) return;
  for (let z = startZ & ~CHUNK_MASK; z < endZ; z += CHUNK_SIZE) {
    for (let y = startY & ~CHUNK_MASK; y < endY; y += CHUNK_SIZE) {
      for (let x = startX & ~CHUNK_MASK; x < endX; x += CHUNK_SIZE) walkChunk(x, y, z);
    }
  }
}

/** How many of a volume's voxels are not solid. */
export function countEmpty(world: VoxelWorld, volume: Volume): number {
  let count = 0;
  forEachRun(world, volume, 'all', (x, z, fromY, toY) => {
    for (let y = fromY; y < toY; y++) if (!world.isSolid(x, y, z)) count++;
  });
  return count;
}
