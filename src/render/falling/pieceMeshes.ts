import { type Mesh, ShaderMaterial } from 'three';
import { VOXEL_M } from '../../content/units.ts';
import { toWorld } from '../../core/pose.ts';
import { add, scale, vec3 } from '../../core/vec3.ts';
import { CHUNK_SIZE } from '../../voxel/chunk.ts';
import { QUAD_CORNER_GLSL, QuadBatch } from '../scenery/terrain/quadBatch.ts';
import { QuadPool } from '../scenery/terrain/quadPool.ts';
import { CARRIED_CORNER_GLSL, VECTORS_PER_PIECE } from './carriedCorner.ts';
import { type FallingPiece, MAX_SHOWN_PIECES } from './fallingPieces.ts';
import { quadsOfLump } from './lumpMesh.ts';

const SHADOW_SHADERS = {
  vertexShader: /* glsl */ `${QUAD_CORNER_GLSL}${CARRIED_CORNER_GLSL}
    void main() {
      QuadCorner corner = quadCorner();
      carry(corner);
      gl_Position = projectionMatrix * viewMatrix * vec4(corner.position, 1.0);
    }`,
  fragmentShader: 'void main() { gl_FragColor = vec4(0.0); }',
};

/** Draws all falling ground in one draw, and its shadow in another. */
export class PieceMeshes {
  readonly mesh: Mesh;
  private readonly pool = new QuadPool();
  private readonly batch: QuadBatch;
  private readonly shadowMaterial: ShaderMaterial;
  private readonly carriers = new Float32Array(4 * VECTORS_PER_PIECE * MAX_SHOWN_PIECES);
  private readonly freeSlots = Array.from({ length: MAX_SHOWN_PIECES }, (_, slot) => slot);
  private readonly meshed = new Map<FallingPiece, { slot: number; pages: Uint32Array }>();

  /** `material` is the terrain's, in its falling form. */
  constructor(material: ShaderMaterial) {
    material.uniforms.carriers = { value: this.carriers };
    this.batch = new QuadBatch(this.pool, material);
    this.shadowMaterial = new ShaderMaterial({ ...SHADOW_SHADERS, uniforms: material.uniforms });
    this.mesh = Object.assign(this.batch.mesh, { castShadow: true, customDepthMaterial: this.shadowMaterial });
    this.batch.rehearse();
  }

  show(pieces: readonly FallingPiece[]): void {
    for (const [piece, { slot, pages }] of this.meshed) {
      if (pieces.includes(piece)) continue;
      this.pool.release(pages);
      this.freeSlots.push(slot);
      this.meshed.delete(piece);
    }
    for (const piece of pieces) this.batch.list.addAll(this.carry(piece));
    this.batch.flush();
  }

  dispose(): void {
    this.batch.dispose();
    this.shadowMaterial.dispose();
    this.pool.storage.texture.dispose();
  }

  /** Meshes a piece if it is new and notes its pose. Returns its pages. */
  private carry(piece: FallingPiece): Uint32Array {
    let entry = this.meshed.get(piece);
    if (!entry) {
      const slot = this.freeSlots.pop() as number;
      entry = { slot, pages: this.pool.store(quadsOfLump(piece.lump, vec3(slot * CHUNK_SIZE, 0, 0))) };
      this.meshed.set(piece, entry);
    }
    const toCorner = scale(piece.lump.size, -VOXEL_M / 2);
    const now = toWorld(piece.pose, scale(toCorner, piece.size));
    const home = add(piece.home, toCorner);
    const { x, y, z, w } = piece.pose.rotation;
    const vectors = [now.x, now.y, now.z, piece.size, x, y, z, w, home.x, home.y, home.z, 0];
    this.carriers.set(vectors, entry.slot * vectors.length);
    return entry.pages;
  }
}
