import { Box3 } from 'three';
import { VOXEL_M } from '../../../content/units.ts';
import { type Vec3, vec3 } from '../../../core/vec3.ts';
import { type ChunkLevels, meshesOf } from '../../../meshing/chunkLevels.ts';
import { type ChunkMesh, QUAD_WORDS } from '../../../meshing/quad.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import type { QuadPool } from './quadPool.ts';

export interface StoredMesh {
  readonly pages: Uint32Array;
  readonly faceCounts: readonly number[];
}

/** A chunk's meshes in the pool: see `ChunkLevels`. One that was just edited has no levels yet. */
export interface Piece {
  readonly shaded: StoredMesh;
  readonly levels: readonly StoredMesh[];
  readonly quadCount: number;
  /** Tight around the quads, in metres. */
  readonly bounds: Box3;
}

/** The meshes of a world's chunks, and the box round those under each node of its octree. No faces, no piece. */
export class Pieces {
  /** At full detail. */
  quadCount = 0;
  private readonly byChunk = new Map<number, Piece>();
  /** By the octree's level, and then by `chunkIndex` of a node's own coordinates. */
  private readonly nodeBounds: Map<number, Box3>[] = [];

  constructor(
    private readonly world: VoxelWorld,
    private readonly pool: QuadPool,
  ) {
    const { x, y, z } = world.chunkCounts;
    for (let side = 1; side < 2 * Math.max(x, y, z); side *= 2) this.nodeBounds.push(new Map());
  }

  get count(): number {
    return this.byChunk.size;
  }

  get(chunk: number): Piece | undefined {
    return this.byChunk.get(chunk);
  }

  boundsUnder(level: number, x: number, y: number, z: number): Box3 | undefined {
    return this.nodeBounds[level].get(this.world.chunkIndex(x, y, z));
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
    const piece = made?.shaded.quads.length ? this.store(made) : undefined;
    if (piece) this.byChunk.set(chunk, piece);
    this.quadCount += (piece?.quadCount ?? 0) - (old?.quadCount ?? 0);
    if (old || piece) this.refit(0, this.world.chunkCoordinates(chunk), piece?.bounds ?? new Box3());
    return piece ? changed.union(piece.bounds) : changed;
  }

  private store(made: ChunkLevels): Piece {
    const bounds = new Box3();
    bounds.min.copy(made.bounds.min).multiplyScalar(VOXEL_M);
    bounds.max.copy(made.bounds.max).multiplyScalar(VOXEL_M);
    const [shaded, ...levels] = meshesOf(made).map(
      ({ quads, faceCounts }: ChunkMesh): StoredMesh => ({ pages: this.pool.store(quads), faceCounts }),
    );
    return { shaded, levels, quadCount: made.shaded.quads.length / QUAD_WORDS, bounds };
  }

  private refit(level: number, { x, y, z }: Vec3, bounds: Box3): void {
    const node = this.world.chunkIndex(x, y, z);
    if (this.nodeBounds[level].get(node)?.equals(bounds)) return;
    if (bounds.isEmpty()) this.nodeBounds[level].delete(node);
    else this.nodeBounds[level].set(node, bounds);
    if (level + 1 === this.nodeBounds.length) return;
    const counts = this.world.chunkCounts;
    const joined = new Box3();
    for (let child = 0; child < 8; child++) {
      const at = vec3((x & ~1) + (child & 1), (y & ~1) + ((child >> 1) & 1), (z & ~1) + (child >> 2));
      const isInside = at.x < counts.x && at.y < counts.y && at.z < counts.z;
      const sibling = isInside && this.boundsUnder(level, at.x, at.y, at.z);
      if (sibling) joined.union(sibling);
    }
    this.refit(level + 1, { x: x >> 1, y: y >> 1, z: z >> 1 }, joined);
  }
}
