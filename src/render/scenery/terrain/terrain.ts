import { Group, type IUniform, type Vector3, type WebGLRenderer } from 'three';
import { type Graphics, SHADOW_DETAILS, TERRAIN_DETAILS } from '../../../content/quality.ts';
import { VOXEL_M } from '../../../content/units.ts';
import { addScaled, distance, scale, type Vec3, vec3 } from '../../../core/vec3.ts';
import { chunksAffectedBy, meshJobFor } from '../../../meshing/meshJob.ts';
import type { MeshService } from '../../../meshing/meshService.ts';
import type { EditResult } from '../../../voxel/edit.ts';
import { CHUNK_M } from '../../../voxel/octree.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import { PieceMeshes } from '../../falling/pieceMeshes.ts';
import type { SharedShading } from '../sharedShading.ts';
import { GlowingSpots } from './glowingSpots.ts';
import { GroundMap } from './groundMap.ts';
import { MeshQueue } from './meshQueue.ts';
import { paletteTexture } from './paletteTexture.ts';
import { Pieces } from './pieces.ts';
import { QuadPool } from './quadPool.ts';
import { ReliefMap } from './reliefMap.ts';
import { SCORCH_REACH, StainMap } from './stainMap.ts';
import { terrainMaterial } from './terrainMaterial.ts';
import { TerrainShadow } from './terrainShadow.ts';
import { TerrainView } from './terrainView.ts';

const UPLOAD_QUADS_PER_FRAME = 24_000;
/** How far an edit changes the smooth hill around it. */
const RELIEF_REACH_M = 4;

export interface TerrainStats {
  /** Chunks that have faces. */
  readonly chunks: number;
  readonly visibleChunks: number;
  /** Of the whole map, at full detail. */
  readonly quads: number;
  /** Meshes that are out of date. */
  readonly pending: number;
}

/** Keeps the voxels' meshes, maps and shadows up to date. */
export class Terrain {
  readonly object = new Group();
  /** What lies under the ground or in its shadow is lit from these. */
  readonly shading: SharedShading;
  readonly view: TerrainView;
  readonly shadow: TerrainShadow;
  readonly falling: PieceMeshes;
  readonly glowing: GlowingSpots;
  readonly relief: ReliefMap;
  private readonly stains: StainMap;
  private readonly ground: GroundMap;
  private readonly pool = new QuadPool();
  private readonly pieces = new Pieces(this.pool);
  private readonly palette;
  private readonly queue: MeshQueue;

  constructor(
    private readonly world: VoxelWorld,
    meshes: MeshService,
    shadingWith: (uniforms: Record<string, IUniform>) => SharedShading,
  ) {
    this.relief = new ReliefMap(world);
    this.stains = new StainMap(world.size);
    this.glowing = new GlowingSpots(world.palette);
    this.palette = paletteTexture(world.palette);
    this.shadow = new TerrainShadow(world, this.pieces, this.pool);
    this.shading = shadingWith({ ...this.shadow.uniforms, hillMap: { value: this.relief.texels.texture } });
    const stainMap = { value: this.stains.texels.texture };
    const topMap = { value: this.relief.tops.texture };
    this.ground = new GroundMap(world.sizeM, { ...this.shading.uniforms, stainMap, topMap });
    const maps = { palette: { value: this.palette }, stainMap, groundMap: { value: this.ground.texture } };
    this.view = new TerrainView(world, this.pieces, this.pool, this.shading, maps);
    this.falling = new PieceMeshes(terrainMaterial(this.shading, this.view.uniforms, 'falling'));
    this.object.add(this.view.object, this.falling.mesh);
    this.queue = new MeshQueue(meshes, {
      jobFor: (chunk) => meshJobFor(world, chunk),
      install: (chunk, levels) => {
        this.shadow.changed(this.pieces.replace(chunk, levels));
        this.glowing.replace(chunk, levels?.levels[0]);
      },
    });
  }

  configure({ terrain, shadows }: Graphics): void {
    this.view.configure(TERRAIN_DETAILS[terrain]);
    this.shadow.configure(SHADOW_DETAILS[shadows]);
    this.ground.configure(SHADOW_DETAILS[shadows].groundTexelsPerM);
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
    if (!result.changedGround) return;
    this.queue.remesh(chunksAffectedBy(this.world, result));
    this.relief.changed(result.changedVoxels);
    for (const corner of Object.values(result.changedVoxels))
      this.ground.changed(scale(corner, VOXEL_M), RELIEF_REACH_M);
  }

  scorch(position: Vec3, radiusM: number): void {
    this.stains.scorch(position, radiusM);
    this.ground.changed(position, SCORCH_REACH * radiusM);
  }

  settled(): Promise<void> {
    return this.queue.settled();
  }

  /** Once a frame. It draws into the shadow maps and the ground map. */
  refresh(renderer: WebGLRenderer, toSun: Vector3): void {
    this.queue.installReady(UPLOAD_QUADS_PER_FRAME);
    this.relief.refresh();
    this.shadow.refresh(renderer, toSun);
    this.ground.refresh(renderer, toSun);
  }

  /** Draws at once what `refresh` would spread over many frames. */
  catchUp(renderer: WebGLRenderer, toSun: Vector3): void {
    if (this.shadow.catchUp(renderer, toSun)) this.ground.allChanged();
  }

  contextRestored(): void {
    for (const texels of this.patchedTextures()) texels.uploadWhole();
    this.falling.contextRestored();
    this.shadow.allChanged();
    this.ground.allChanged();
  }

  stats(): TerrainStats {
    const pieces = this.pieces.all();
    const quads = pieces.reduce((sum, { quadCount }) => sum + quadCount, 0);
    return { chunks: pieces.length, visibleChunks: this.view.visibleCount, quads, pending: this.queue.pending };
  }

  dispose(): void {
    this.queue.stop();
    for (const part of [this.view, this.falling, this.shadow, this.ground, this.palette]) part.dispose();
    for (const texels of this.patchedTextures()) texels.texture.dispose();
  }

  private patchedTextures() {
    return [this.pool.storage, this.relief.texels, this.relief.tops, this.stains.texels];
  }
}
