import { Box3, Vector3 } from 'three';
import { VOXEL_M } from '../../../content/units.ts';
import { type ChunkMesh, FACES, LOOK_SHIFT, PLACE_SHIFT, QUAD_WORDS } from '../../../meshing/quad.ts';
import type { QuadPool } from './quadPool.ts';

/** A mesh in the pool. */
export interface Piece {
  readonly pages: Uint32Array;
  readonly faceCounts: readonly number[];
  readonly quadCount: number;
  /** Tight around the quads, in metres. */
  readonly bounds: Box3;
}

/** The chunks' meshes at one level of detail. A chunk with no faces has no piece. */
export class Pieces {
  private readonly byChunk = new Map<number, Piece>();

  constructor(private readonly pool: QuadPool) {}

  get(chunk: number): Piece | undefined {
    return this.byChunk.get(chunk);
  }

  all(): Piece[] {
    return [...this.byChunk.values()];
  }

  /** Returns the bounds of the old mesh and the new together. */
  replace(chunk: number, mesh: ChunkMesh | null): Box3 {
    const changed = new Box3();
    const old = this.byChunk.get(chunk);
    if (old) {
      changed.union(old.bounds);
      this.pool.release(old.pages);
      this.byChunk.delete(chunk);
    }
    if (!mesh || mesh.quads.length === 0) return changed;
    const { quads, faceCounts } = mesh;
    const bounds = boundsOfQuads(quads);
    this.byChunk.set(chunk, {
      pages: this.pool.store(quads),
      faceCounts,
      quadCount: quads.length / QUAD_WORDS,
      bounds,
    });
    return changed.union(bounds);
  }
}

function boundsOfQuads(quads: Uint32Array): Box3 {
  const bounds = new Box3();
  const corner = new Vector3();
  for (let i = 0; i < quads.length; i += QUAD_WORDS) {
    const place = quads[i];
    const look = quads[i + 1];
    const { axis, sign, u, v } = FACES[(look >>> LOOK_SHIFT.face) & 7];
    corner.set((place >>> PLACE_SHIFT.x) & 2047, (place >>> PLACE_SHIFT.y) & 255, (place >>> PLACE_SHIFT.z) & 2047);
    if (sign > 0) corner.setComponent(axis, corner.getComponent(axis) + 1);
    bounds.expandByPoint(corner);
    corner.setComponent(u, corner.getComponent(u) + ((look >>> LOOK_SHIFT.width) & 31) + 1);
    corner.setComponent(v, corner.getComponent(v) + ((look >>> LOOK_SHIFT.height) & 31) + 1);
    bounds.expandByPoint(corner);
  }
  bounds.min.multiplyScalar(VOXEL_M);
  bounds.max.multiplyScalar(VOXEL_M);
  return bounds;
}
