import { VOXEL_M } from '../content/units.ts';
import { type Vec3, vec3 } from '../core/vec3.ts';
import { CHUNK_SIZE } from './chunk.ts';

export const CHUNK_M = CHUNK_SIZE * VOXEL_M;

interface Level {
  /** In nodes. A `Vec3`'s fields would be boxed floats. */
  readonly width: number;
  readonly height: number;
  /** How many chunks under each node hold anything solid. */
  readonly occupied: Int32Array;
}

/**
 * Which parts of the world hold ground. Level 0 is the chunks, and each level above joins eight nodes into one.
 * Nodes are found by arithmetic, not by pointers, so a ray can enter the tree at any chunk.
 */
export class Octree {
  private readonly levels: Level[] = [];

  constructor(chunkCounts: Vec3) {
    for (let size = chunkCounts; ; size = vec3((size.x + 1) >> 1, (size.y + 1) >> 1, (size.z + 1) >> 1)) {
      const nodeCount = size.x * size.y * size.z;
      this.levels.push({
        width: size.x | 0,
        height: size.y | 0,
        occupied: new Int32Array(nodeCount),
      });
      if (nodeCount === 1) break;
    }
  }

  setOccupied(cx: number, cy: number, cz: number, isOccupied: boolean): void {
    const leaves = this.levels[0];
    const change = Number(isOccupied) - leaves.occupied[nodeIndex(leaves, cx, cy, cz)];
    if (change === 0) return;
    this.levels.forEach((level, depth) => {
      level.occupied[nodeIndex(level, cx >> depth, cy >> depth, cz >> depth)] += change;
    });
  }

  /** The level of the largest empty node around a chunk, or -1 if the chunk holds ground. */
  emptyLevelAt(cx: number, cy: number, cz: number): number {
    let depth = 0;
    for (; depth < this.levels.length; depth++) {
      const level = this.levels[depth];
      if (level.occupied[nodeIndex(level, cx >> depth, cy >> depth, cz >> depth)] > 0) break;
    }
    return depth - 1;
  }
}

function nodeIndex(level: Level, x: number, y: number, z: number): number {
  return (z * level.width + x) * level.height + y;
}
