import { AIR } from '../../content/palette.ts';
import { type Bounds, intersectionOf } from '../../core/box.ts';
import { add, scale, subtract, vec3 } from '../../core/vec3.ts';
import { CHUNK_SIZE, type Chunk, columnIndex, shareChunk, uniformChunk, writeRun } from '../../voxel/chunk.ts';
import type { EditResult } from '../../voxel/edit.ts';
import { VoxelWorld } from '../../voxel/world.ts';

const WHOLE_CHUNK: Bounds = { min: vec3(0, 0, 0), max: vec3(CHUNK_SIZE, CHUNK_SIZE, CHUNK_SIZE) };

function cellCount({ min, max }: Bounds): number {
  return Math.max(0, max.x - min.x) * Math.max(0, max.y - min.y) * Math.max(0, max.z - min.z);
}

function withoutPart(source: Chunk, part: Bounds | null): Chunk {
  if (part && cellCount(part) === cellCount(WHOLE_CHUNK)) return uniformChunk(AIR);
  const chunk = shareChunk(source);
  if (!part) return chunk;
  const { min, max } = part;
  for (let z = min.z; z < max.z; z++) {
    for (let x = min.x; x < max.x; x++) writeRun(chunk, columnIndex(x, z), min.y, max.y, AIR);
  }
  return chunk;
}

/**
 * The map as the editor shows it: a second world, which shares the map's chunks but for those that the cutaway opens.
 * So a cut has real faces, with strata, light and shadow, and the pointer finds what is seen.
 */
export class ShownGround {
  readonly world: VoxelWorld;
  /** In voxels, `max` left out. */
  private cut: Bounds | null = null;

  constructor(private readonly source: VoxelWorld) {
    this.world = new VoxelWorld(source.snapshot());
  }

  /** Call it after each edit of the map. */
  follow({ chunks }: EditResult): void {
    for (const index of chunks) this.copy(index);
  }

  /** Leaves out the voxels from `cut.min` up to `cut.max`. Returns what that changed, chunk by chunk. */
  cutAway(cut: Bounds | null): EditResult[] {
    const before = this.cut;
    this.cut = cut;
    const results: EditResult[] = [];
    for (let index = 0; index < this.world.chunks.length; index++) {
      const [was, is] = [this.partCut(index, before), this.partCut(index, cut)];
      if (was === is || JSON.stringify(was) === JSON.stringify(is)) continue;
      this.copy(index);
      const min = scale(this.world.chunkCoordinates(index), CHUNK_SIZE);
      const changedVoxels = { min, max: add(min, subtract(WHOLE_CHUNK.max, vec3(1, 1, 1))) };
      results.push({ changedCount: cellCount(WHOLE_CHUNK), changedGround: true, changedVoxels, chunks: [index] });
    }
    return results;
  }

  private copy(index: number): void {
    this.world.chunks[index] = withoutPart(this.source.chunks[index], this.partCut(index, this.cut));
    this.world.noteWritten(index);
  }

  /** In the chunk's own coordinates; null where there is nothing to cut. */
  private partCut(index: number, cut: Bounds | null): Bounds | null {
    const { source } = this;
    const origin = scale(source.chunkCoordinates(index), CHUNK_SIZE);
    if (!cut || (source.chunks[index].solidCount === 0 && origin.y >= source.waterLevel)) return null;
    const part = intersectionOf(WHOLE_CHUNK, { min: subtract(cut.min, origin), max: subtract(cut.max, origin) });
    return cellCount(part) > 0 ? part : null;
  }
}
