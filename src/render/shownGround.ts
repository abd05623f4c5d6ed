import { AIR } from '../content/palette.ts';
import { type Bounds, intersectionOf } from '../core/box.ts';
import { add, scale, subtract, type Vec3, vec3 } from '../core/vec3.ts';
import { CHUNK_SIZE, type Chunk, columnIndex, shareChunk, uniformChunk, writeRun } from '../voxel/chunk.ts';
import type { EditResult } from '../voxel/edit.ts';
import { crossing, type Volume } from '../voxel/volume.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { VoxelWorld } from '../voxel/world.ts';

const WHOLE_CHUNK: Bounds = { min: vec3(0, 0, 0), max: vec3(CHUNK_SIZE, CHUNK_SIZE, CHUNK_SIZE) };

/** In voxels, `max` left out. */
export interface Cut extends Bounds {
  /** Only the columns that cross this are cut, so that the cut's face can slant. */
  readonly within?: Volume;
}

function cellCount({ min, max }: Bounds): number {
  return Math.max(0, max.x - min.x) * Math.max(0, max.y - min.y) * Math.max(0, max.z - min.z);
}

function withoutPart(source: Chunk, { min, max, within }: Cut, origin: Vec3): Chunk {
  if (!within && cellCount({ min, max }) === cellCount(WHOLE_CHUNK)) return uniformChunk(AIR);
  const chunk = shareChunk(source);
  for (let z = min.z; z < max.z; z++) {
    for (let x = min.x; x < max.x; x++) {
      const span = within && crossing(within, centreM(origin.x + x), centreM(origin.z + z));
      if (!span || span.enter < span.exit) writeRun(chunk, columnIndex(x, z), min.y, max.y, AIR);
    }
  }
  return chunk;
}

/**
 * The ground as the editor, a replay or a kill cam shows it: a second world, which has the very chunks of the first
 * but for those that the cutaway opens. So a cut has real faces, with strata, light and shadow, and the pointer finds
 * what is seen.
 */
export class ShownGround {
  readonly world: VoxelWorld;
  private cut: Cut | null = null;

  constructor(private source: VoxelWorld) {
    this.world = new VoxelWorld(source);
  }

  /** Call it after each edit of the source. */
  follow({ chunks }: EditResult): void {
    this.world.waterLevel = this.source.waterLevel;
    for (const index of chunks) this.copy(index);
  }

  /** Shows `source`, which differs from what was shown only in the `changed` chunks. Returns what that changed. */
  show(source: VoxelWorld, changed: Iterable<number>): EditResult[] {
    const isAnother = source !== this.source;
    const indices = [...new Set(changed)];
    this.source = source;
    this.world.waterLevel = source.waterLevel;
    if (isAnother) {
      // The voxels are the same, but the last source may go on to write to its own chunks.
      for (let index = 0; index < source.chunks.length; index++) this.world.chunks[index] = source.chunks[index];
      for (const index of this.chunksOf(this.cut)) this.copy(index);
    }
    for (const index of indices) this.copy(index);
    return indices.map((index) => this.wholeChunk(index));
  }

  /** Leaves out the voxels of the cut. Returns what that changed, chunk by chunk. */
  cutAway(cut: Cut | null): EditResult[] {
    const before = this.cut;
    this.cut = cut;
    const results: EditResult[] = [];
    for (const index of new Set([...this.chunksOf(before), ...this.chunksOf(cut)])) {
      const [was, is] = [this.partCut(index, before), this.partCut(index, cut)];
      if (was === is || JSON.stringify(was) === JSON.stringify(is)) continue;
      this.copy(index);
      results.push(this.wholeChunk(index));
    }
    return results;
  }

  private *chunksOf(cut: Cut | null): Iterable<number> {
    if (!cut) return;
    const { min, max } = intersectionOf(cut, { min: WHOLE_CHUNK.min, max: this.world.size });
    const first = (axis: keyof Vec3): number => min[axis] - (min[axis] % CHUNK_SIZE);
    for (let z = first('z'); z < max.z; z += CHUNK_SIZE) {
      for (let x = first('x'); x < max.x; x += CHUNK_SIZE) {
        for (let y = first('y'); y < max.y; y += CHUNK_SIZE) yield this.world.chunkIndexAt(x, y, z);
      }
    }
  }

  private originOf(index: number): Vec3 {
    return scale(this.world.chunkCoordinates(index), CHUNK_SIZE);
  }

  private wholeChunk(index: number): EditResult {
    const min = this.originOf(index);
    const changedVoxels = { min, max: add(min, subtract(WHOLE_CHUNK.max, vec3(1, 1, 1))) };
    return { changedCount: cellCount(WHOLE_CHUNK), changedGround: true, changedVoxels, chunks: [index] };
  }

  private copy(index: number): void {
    const [chunk, part] = [this.source.chunks[index], this.partCut(index, this.cut)];
    this.world.chunks[index] = part ? withoutPart(chunk, part, this.originOf(index)) : chunk;
    this.world.noteWritten(index);
  }

  /** In the chunk's own coordinates; null where there is nothing to cut. */
  private partCut(index: number, cut: Cut | null): Cut | null {
    if (!cut) return null;
    const { source } = this;
    const origin = this.originOf(index);
    if (source.chunks[index].solidCount === 0 && origin.y >= source.waterLevel) return null;
    const part = intersectionOf(WHOLE_CHUNK, { min: subtract(cut.min, origin), max: subtract(cut.max, origin) });
    return cellCount(part) > 0 ? { ...part, within: cut.within } : null;
  }
}
