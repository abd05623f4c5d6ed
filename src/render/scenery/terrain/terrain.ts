import { type Camera, type DirectionalLight, Frustum, Matrix4, type Mesh, type WebGLRenderer } from 'three';
import { addScaled, distance, scale, type Vec3, vec3 } from '../../../core/vec3.ts';
import { chunksAffectedBy, meshJobFor } from '../../../meshing/meshJob.ts';
import type { MeshService } from '../../../meshing/meshService.ts';
import type { EditResult } from '../../../voxel/edit.ts';
import { CHUNK_M } from '../../../voxel/octree.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import { PieceMeshes } from '../../falling/pieceMeshes.ts';
import type { SharedShading } from '../sharedShading.ts';
import { coarseMeshOf } from './coarseMesh.ts';
import { facingPages, visiblePieces } from './culling.ts';
import { MeshQueue } from './meshQueue.ts';
import { Pieces } from './pieces.ts';
import { QuadBatch } from './quadBatch.ts';
import { QuadPool } from './quadPool.ts';
import { ReliefMap } from './reliefMap.ts';
import { StainMap } from './stainMap.ts';
import { terrainMaterial } from './terrainMaterial.ts';
import { TerrainShadow } from './terrainShadow.ts';

const UPLOAD_QUADS_PER_FRAME = 24_000;

export interface TerrainStats {
  /** Chunks that have faces. */
  readonly chunks: number;
  readonly visibleChunks: number;
  /** Of the whole map, at full detail. */
  readonly quads: number;
  /** Meshes that are out of date. */
  readonly pending: number;
}

/** Keeps the voxels' meshes up to date, and draws those in view. */
export class Terrain {
  readonly mesh: Mesh;
  readonly falling: PieceMeshes;
  readonly stains: StainMap;
  private readonly pool = new QuadPool();
  private readonly fine = new Pieces(this.pool);
  private readonly coarse = new Pieces(this.pool);
  readonly relief: ReliefMap;
  private readonly batch: QuadBatch;
  private readonly shadow: TerrainShadow;
  private readonly queue: MeshQueue;
  private visibleCount = 0;

  constructor(
    private readonly world: VoxelWorld,
    meshes: MeshService,
    shared: SharedShading,
    sun: DirectionalLight,
  ) {
    this.relief = new ReliefMap(world);
    this.stains = new StainMap(world.size);
    const maps = [this.relief.texels.texture, this.stains.texels.texture] as const;
    this.batch = new QuadBatch(this.pool, terrainMaterial(shared, world.palette, ...maps, 'standing'));
    this.falling = new PieceMeshes(terrainMaterial(shared, world.palette, ...maps, 'falling'));
    this.mesh = this.batch.mesh;
    this.shadow = new TerrainShadow(this.pool, sun);
    this.queue = new MeshQueue(meshes, {
      jobFor: (chunk) => meshJobFor(world, chunk),
      install: (chunk, mesh) => {
        this.shadow.changed(this.fine.replace(chunk, mesh));
        this.coarse.replace(chunk, mesh && coarseMeshOf(world, chunk));
      },
    });
  }

  async load(near: Vec3, onProgress: (share: number) => void): Promise<void> {
    const { world } = this;
    const distancesM = world.chunks.map((_, index) =>
      distance(near, addScaled(scale(world.chunkCoordinates(index), CHUNK_M), vec3(1, 1, 1), CHUNK_M / 2)),
    );
    const loading = this.queue.load(
      [...distancesM.keys()].sort((a, b) => distancesM[a] - distancesM[b]),
      onProgress,
    );
    this.relief.refresh();
    await loading;
  }

  changed(result: EditResult): void {
    this.queue.remesh(chunksAffectedBy(this.world, result));
    this.relief.changed(result.changedVoxels);
  }

  settled(): Promise<void> {
    return this.queue.settled();
  }

  /** Brings the textures and the shadow map up to date. */
  refresh(renderer: WebGLRenderer): void {
    this.queue.installReady(UPLOAD_QUADS_PER_FRAME);
    this.relief.refresh();
    this.shadow.redraw(renderer, (viewpoint) => visiblePieces(this.world, this.fine, this.coarse, viewpoint));
  }

  showTo(camera: Camera, fullDetailM: number): void {
    const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    const frustum = new Frustum().setFromProjectionMatrix(toClip);
    const visible = visiblePieces(this.world, this.fine, this.coarse, { frustum, eye: camera.position, fullDetailM });
    this.visibleCount = visible.length;
    this.batch.show(facingPages(visible, camera.position));
  }

  contextRestored(): void {
    for (const texels of [this.pool.storage, this.relief.texels, this.stains.texels]) texels.uploadWhole();
    this.falling.contextRestored();
    this.shadow.allChanged();
  }

  stats(): TerrainStats {
    const pieces = this.fine.all();
    const quads = pieces.reduce((sum, { quadCount }) => sum + quadCount, 0);
    return { chunks: pieces.length, visibleChunks: this.visibleCount, quads, pending: this.queue.pending };
  }

  dispose(): void {
    this.queue.stop();
    this.batch.dispose();
    this.falling.dispose();
    this.shadow.dispose();
    for (const texels of [this.pool.storage, this.relief.texels, this.stains.texels]) texels.texture.dispose();
  }
}
