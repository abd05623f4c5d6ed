import { Box3 } from 'three';
import { VOXEL_M } from '../../../content/units.ts';
import { type ChunkLevels, meshesOf } from '../../../meshing/chunkLevels.ts';
import { type ChunkMesh, QUAD_WORDS } from '../../../meshing/quad.ts';
import type { QuadPool } from './quadPool.ts';

export interface StoredMesh {
  readonly pages: Uint32Array;
  readonly faceCounts: readonly number[];
}

/** A chunk's meshes in the pool: see `ChunkLevels`. */
export interface Piece {
  readonly shaded: StoredMesh;
  readonly levels: readonly StoredMesh[];
  readonly quadCount: number;
  /** Tight around the quads, in metres. */
  readonly bounds: Box3;
}

/** A chunk with no faces has no piece. */
export class Pieces {
  private readonly byChunk = new Map<number, Piece>();

  constructor(private readonly pool: QuadPool) {}

  get(chunk: number): Piece | undefined {
    return this.byChunk.get(chunk);
  }

  all(): Piece[] {
    return [...this.byChunk.values()];
  }

  /** Returns the bounds of the old piece and the new together. */
  replace(chunk: number, made: ChunkLevels | null): Box3 {
    const changed = new Box3();
    const old = this.byChunk.get(chunk);
    if (old) {
      changed.union(old.bounds);
      for (const { pages } of [old.shaded, ...old.levels].reverse()) this.pool.release(pages);
      this.byChunk.delete(chunk);
    }
    if (!made || made.shaded.quads.length === 0) return changed;
    const bounds = new Box3();
    bounds.min.copy(made.bounds.min).multiplyScalar(VOXEL_M);
    bounds.max.copy(made.bounds.max).multiplyScalar(VOXEL_M);
    const [shaded, ...levels] = meshesOf(made).map((mesh) => this.store(mesh));
    this.byChunk.set(chunk, { shaded, levels, quadCount: made.shaded.quads.length / QUAD_WORDS, bounds });
    return changed.union(bounds);
  }

  private store({ quads, faceCounts }: ChunkMesh): StoredMesh {
    return { pages: this.pool.store(quads), faceCounts };
  }
}
