import { VOXEL_M, VOXELS_PER_M } from '../content/units.ts';
import { bitRange, lowestBit } from '../core/bits.ts';
import { clamp } from '../core/scalar.ts';
import { CHUNK_MASK, CHUNK_SIZE, type Chunk, columnIndex, solidOf, voxelIn } from './chunk.ts';
import { boundsOf, crossing, type Volume } from './volume.ts';
import type { VoxelWorld } from './world.ts';

/** The first voxel whose centre is at or past a coordinate in metres. */
export function firstCentreFrom(metres: number): number {
  return Math.ceil(metres * VOXELS_PER_M - 0.5);
}

export function centreM(voxelCoordinate: number): number {
  return (voxelCoordinate + 0.5) * VOXEL_M;
}

function hasCrushable(world: VoxelWorld, chunk: Chunk, column: number, solidBits: number): boolean {
  for (let bits = solidBits; bits !== 0; bits &= bits - 1) {
    if (world.isCrushable(voxelIn(chunk, column, lowestBit(bits)))) return true;
  }
  return false;
}

/**
 * Walks a volume as upright runs of voxels, `fromY` to `toY - 1`, each within one chunk.
 * With `scope` 'ground', chunks and columns that hold nothing solid at its height are left out, and with 'crushable'
 * those that hold nothing which a tank drives through.
 */
export function forEachRun(
  world: VoxelWorld,
  volume: Volume,
  scope: 'crushable' | 'ground' | 'all',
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
    if (scope !== 'all' && chunk.solidCount === 0) return;
    const layers = bitRange(Math.max(0, startY - floor), Math.min(CHUNK_SIZE, endY - floor));
    for (let z = Math.max(cornerZ, startZ); z < Math.min(cornerZ + CHUNK_SIZE, endZ); z++) {
      for (let x = Math.max(cornerX, startX); x < Math.min(cornerX + CHUNK_SIZE, endX); x++) {
        const column = columnIndex(x, z);
        const solid = solidOf(chunk, column) & layers;
        if (scope !== 'all' && solid === 0) continue;
        if (scope === 'crushable' && !hasCrushable(world, chunk, column, solid)) continue;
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
