import type { Bounds } from '../../core/box.ts';
import { voxelsOfCell } from '../../rules/surveyCells.ts';
import { CHUNK_MASK, CHUNK_SHIFT, columnIndex, writeRun } from '../../voxel/chunk.ts';
import { VoxelWorld } from '../../voxel/world.ts';

/** The terrain as one team knows it: the map as it began, and those changes that the team has surveyed. */
export class KnownTerrain {
  readonly world: VoxelWorld;

  /** `truth` is as yet unchanged. The two share each chunk until one of them writes to it. */
  constructor(private readonly truth: VoxelWorld) {
    this.world = new VoxelWorld(truth.snapshot());
  }

  /** Copies survey cells from the true terrain. Returns the voxels of those that were different. */
  learn(cells: readonly number[]): Bounds[] {
    return cells.map((cell) => voxelsOfCell(this.world.size, cell)).filter((voxels) => this.copy(voxels));
  }

  /** A cell lies within one chunk. */
  private copy({ min, max }: Bounds): boolean {
    const index = this.world.chunkIndexAt(min.x, min.y, min.z);
    const { voxels } = this.truth.chunks[index];
    const known = this.world.chunks[index];
    const versionBefore = known.version;
    for (let z = min.z; z <= max.z; z++) {
      for (let x = min.x; x <= max.x; x++) {
        const column = columnIndex(x, z);
        for (let y = min.y & CHUNK_MASK; y <= (max.y & CHUNK_MASK); y++) {
          const at = (column << CHUNK_SHIFT) | y;
          if (known.voxels[at] !== voxels[at]) writeRun(known, column, y, y + 1, voxels[at]);
        }
      }
    }
    this.world.noteWritten(index);
    return known.version !== versionBefore;
  }
}
