import { Box3 } from 'three';
import { VOXEL_M } from '../../../content/units.ts';
import type { Vec3 } from '../../../core/vec3.ts';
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

/** A node of the octree that has pieces under it. Level 0 is a chunk. */
export interface PieceNode {
  readonly level: number;
  /** In nodes of its level. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Tight around the quads under it, in metres. */
  readonly bounds: Box3;
  readonly children: PieceNode[];
  pieceCount: number;
  /** Of a chunk. */
  piece: Piece | undefined;
  /** The pages that were last listed for all under it at once, until any of that changes: see `listPages`. */
  joined: Map<number, Uint32Array> | undefined;
}

function emptyNode(level: number, x: number, y: number, z: number): PieceNode {
  return { level, x, y, z, bounds: new Box3(), children: [], pieceCount: 0, piece: undefined, joined: undefined };
}

/** Puts a chunk's piece, or none, in its place under a node. */
function place(node: PieceNode, chunk: Vec3, piece: Piece | undefined): void {
  const { level, bounds, children } = node;
  node.joined = undefined;
  bounds.makeEmpty();
  if (level === 0) {
    node.piece = piece;
    node.pieceCount = piece ? 1 : 0;
    if (piece) bounds.copy(piece.bounds);
    return;
  }
  const [x, y, z] = [chunk.x >> (level - 1), chunk.y >> (level - 1), chunk.z >> (level - 1)];
  let index = children.findIndex((child) => child.x === x && child.y === y && child.z === z);
  if (index < 0) index = children.push(emptyNode(level - 1, x, y, z)) - 1;
  place(children[index], chunk, piece);
  if (children[index].pieceCount === 0) children.splice(index, 1);
  node.pieceCount = children.reduce((count, child) => count + child.pieceCount, 0);
  for (const child of children) bounds.union(child.bounds);
}

/** The meshes of a world's chunks, in an octree. No faces, no piece. */
export class Pieces {
  /** At full detail. */
  quadCount = 0;
  readonly root: PieceNode;
  private readonly byChunk = new Map<number, Piece>();

  constructor(
    private readonly world: VoxelWorld,
    private readonly pool: QuadPool,
  ) {
    const { x, y, z } = world.chunkCounts;
    this.root = emptyNode(32 - Math.clz32(Math.max(x, y, z) - 1), 0, 0, 0);
  }

  get count(): number {
    return this.byChunk.size;
  }

  get(chunk: number): Piece | undefined {
    return this.byChunk.get(chunk);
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
    if (old || piece) place(this.root, this.world.chunkCoordinates(chunk), piece);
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
}
