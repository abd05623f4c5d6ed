import { AIR } from '../content/palette.ts';
import {
  CHUNK_COLUMNS,
  CHUNK_MASK,
  CHUNK_SHIFT,
  CHUNK_SIZE,
  type Chunk,
  chunkOfVoxels,
  uniformChunk,
} from './chunk.ts';
import { MOST_PATTERNS } from './patterns.ts';

const LAYER_VOXELS = MOST_PATTERNS * CHUNK_SIZE;

/**
 * Makes stacks of packed chunks, one after another. Its patterns are as tall as the world,
 * so columns that are alike need be drawn only once. Whatever lies outside the stack is left out.
 */
export class StackDraft {
  /** Layer after layer, each as a chunk's `patternVoxels`. */
  private readonly voxels: Uint8Array;
  private readonly patternOf = new Uint16Array(CHUNK_COLUMNS);
  private readonly isOwn = new Uint8Array(CHUNK_COLUMNS);
  private patternCount = 1;
  /** All is air from here up. */
  private topY = 0;

  constructor(private readonly height: number) {
    this.voxels = new Uint8Array((height >> CHUNK_SHIFT) * LAYER_VOXELS);
  }

  /** A new pattern of air. A stack may have as many of these as it has columns. */
  addPattern(): number {
    return this.patternCount++;
  }

  writePattern(pattern: number, fromY: number, toY: number, voxel: number): void {
    const { voxels } = this;
    const end = Math.min(toY, this.height);
    for (let y = Math.max(fromY, 0); y < end; y++) {
      voxels[(y >> CHUNK_SHIFT) * LAYER_VOXELS + ((pattern << CHUNK_SHIFT) | (y & CHUNK_MASK))] = voxel;
    }
    if (voxel !== AIR && fromY < end && end > this.topY) this.topY = end;
  }

  /** For a column that has not been written to. */
  usePattern(column: number, pattern: number): void {
    this.patternOf[column] = pattern;
  }

  /** Sets voxels `fromY` to `toY - 1` of one column. */
  write(column: number, fromY: number, toY: number, voxel: number): void {
    if (!this.isOwn[column]) {
      const [shared, own] = [this.patternOf[column] << CHUNK_SHIFT, this.addPattern()];
      for (let y = 0, layer = 0; shared > 0 && y < this.topY; y += CHUNK_SIZE, layer += LAYER_VOXELS) {
        this.voxels.copyWithin(layer + (own << CHUNK_SHIFT), layer + shared, layer + shared + CHUNK_SIZE);
      }
      this.patternOf[column] = own;
      this.isOwn[column] = 1;
    }
    this.writePattern(this.patternOf[column], fromY, toY, voxel);
  }

  /** The chunks, bottom first. The draft is all air again afterwards. */
  finish(): Chunk[] {
    const stack = Array.from({ length: this.height >> CHUNK_SHIFT }, (_, cy) => {
      if (cy << CHUNK_SHIFT >= this.topY) return uniformChunk(AIR);
      const layer = this.voxels.subarray(cy * LAYER_VOXELS, cy * LAYER_VOXELS + (this.patternCount << CHUNK_SHIFT));
      const chunk = chunkOfVoxels(layer, this.patternOf);
      layer.fill(AIR);
      return chunk;
    });
    this.patternOf.fill(0);
    this.isOwn.fill(0);
    this.patternCount = 1;
    this.topY = 0;
    return stack;
  }
}
