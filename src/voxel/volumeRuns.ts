import { VOXEL_M, VOXELS_PER_M } from '../content/units.ts';
import { bitRange } from '../core/bits.ts';
import { boundsOverlap } from '../core/box.ts';
import { CHUNK_SIZE, columnIndex, solidOf } from './chunk.ts';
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
 * With `scope` 'ground', nodes and columns that hold nothing solid are left out.
 */
export function forEachRun(
  world: VoxelWorld,
  volume: Volume,
  scope: 'ground' | 'all',
  onRun: (x: number, z: number, fromY: number, toY: number) => void,
): void {
  const bounds = boundsOf(volume);
  world.octree.visit(
    scope,
    (node) => boundsOverlap(node, bounds),
    (cx, cy, cz) => {
      const floor = cy * CHUNK_SIZE;
      const lowY = Math.max(floor, firstCentreFrom(bounds.min.y));
      const highY = Math.min(floor + CHUNK_SIZE, firstCentreFrom(bounds.max.y));
      if (lowY >= highY) return;
      const layers = bitRange(lowY - floor, highY - floor);
      const chunk = world.chunks[world.chunkIndex(cx, cy, cz)];
      const startX = Math.max(cx * CHUNK_SIZE, firstCentreFrom(bounds.min.x));
      const endX = Math.min((cx + 1) * CHUNK_SIZE, firstCentreFrom(bounds.max.x));
      const endZ = Math.min((cz + 1) * CHUNK_SIZE, firstCentreFrom(bounds.max.z));
      for (let z = Math.max(cz * CHUNK_SIZE, firstCentreFrom(bounds.min.z)); z < endZ; z++) {
        for (let x = startX; x < endX; x++) {
          if (scope === 'ground' && (solidOf(chunk, columnIndex(x, z)) & layers) === 0) continue;
          const { enter, exit } = crossing(volume, centreM(x), centreM(z));
          const fromY = Math.max(floor, firstCentreFrom(enter));
          const toY = Math.min(floor + CHUNK_SIZE, firstCentreFrom(exit));
          if (fromY < toY) onRun(x | 0, z | 0, fromY | 0, toY | 0);
        }
      }
    },
  );
}

/** How many of a volume's voxels are not solid. */
export function countEmpty(world: VoxelWorld, volume: Volume): number {
  let count = 0;
  forEachRun(world, volume, 'all', (x, z, fromY, toY) => {
    for (let y = fromY; y < toY; y++) if (!world.isSolid(x, y, z)) count++;
  });
  return count;
}
