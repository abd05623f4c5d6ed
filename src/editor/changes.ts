import { type Bounds, type GrowingBounds, growOverRun } from '../core/box.ts';
import { CHUNK_SHIFT, CHUNK_SIZE } from '../voxel/chunk.ts';
import type { EditResult } from '../voxel/edit.ts';
import type { VoxelWorld } from '../voxel/world.ts';

interface Tally extends GrowingBounds {
  count: number;
  /** A bit for each chunk of the stack. */
  layers: number;
}

/** What has been written since it was last asked, stack by stack: a stroke and its mirror image may lie far apart. */
export class Changes {
  private readonly stacks = new Map<number, Tally>();

  constructor(private readonly world: VoxelWorld) {}

  noteRun(x: number, z: number, fromY: number, toY: number): void {
    const bottom = this.world.chunkIndexAt(x, 0, z);
    let tally = this.stacks.get(bottom);
    if (!tally) {
      tally = { count: 0, layers: 0, min: { x, y: fromY, z }, max: { x, y: fromY, z } };
      this.stacks.set(bottom, tally);
    }
    tally.count += toY - fromY;
    tally.layers |= (2 << ((toY - 1) >> CHUNK_SHIFT)) - (1 << (fromY >> CHUNK_SHIFT));
    growOverRun(tally, x, z, fromY, toY);
  }

  noteChunk(index: number): void {
    const { x, y, z } = this.world.chunkCoordinates(index);
    for (const inward of [0, CHUNK_SIZE - 1]) {
      this.noteRun(x * CHUNK_SIZE + inward, z * CHUNK_SIZE + inward, y * CHUNK_SIZE, (y + 1) * CHUNK_SIZE);
    }
  }

  bounds(): Bounds[] {
    return [...this.stacks.values()].map(({ min, max }) => ({ min: { ...min }, max: { ...max } }));
  }

  /** Also brings the world's octree up to date. */
  take(): EditResult[] {
    const { world } = this;
    const results = [...this.stacks].map(([bottom, { count, layers, min, max }]): EditResult => {
      const chunks: number[] = [];
      for (let layer = 0; layers >> layer !== 0; layer++) if ((layers >> layer) & 1) chunks.push(bottom + layer);
      for (const index of chunks) world.noteWritten(index);
      return { changedCount: count, changedGround: true, changedVoxels: { min, max }, chunks };
    });
    this.stacks.clear();
    return results;
  }
}
