import { Group, type IUniform, type Vector3, type WebGLRenderer } from 'three';
import { type Graphics, SHADOW_DETAILS, TERRAIN_DETAILS } from '../../../content/quality.ts';
import { VOXEL_M } from '../../../content/units.ts';
import { flatDistance, scale, type Vec3, vec3, ZERO } from '../../../core/vec3.ts';
import { meshShaded } from '../../../meshing/chunkLevels.ts';
import { chunksAffectedBy, meshJobFor } from '../../../meshing/meshJob.ts';
import type { MeshService } from '../../../meshing/meshService.ts';
import type { EditResult } from '../../../voxel/edit.ts';
import { CHUNK_M } from '../../../voxel/octree.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';
import { PieceMeshes } from '../../falling/pieceMeshes.ts';
import { refreshInSlices, TILES_AT_ONCE } from '../columnTiles.ts';
import type { PatchedTexture } from '../patchedTexture.ts';
import type { SharedShading } from '../sharedShading.ts';
import { GlowingSpots } from './glowingSpots.ts';
import { GroundMap } from './groundMap.ts';
import { MeshQueue } from './meshQueue.ts';
import { fillPalette, paletteTexture } from './paletteTexture.ts';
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
/** With all their levels, the shipped maps have up to about this many. */
const QUADS_PER_COLUMN = 2;
/** Half an hour of battle adds fewer than this. A pool that has to grow is uploaded whole, in the middle of a frame. */
const SCAR_QUADS = { perColumn: 3, most: 800_000 };
/** Loading waits for this many stacks of chunks, which is a standard map and more. The rest come as it is played. */
const AWAITED_STACKS = 400;
const WARM_UP_STACKS = 8;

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
  private readonly pool: QuadPool;
  private readonly pieces: Pieces;
  private readonly palette;
  private readonly queue: MeshQueue;
  /** Since the last `catchUp`. The ground map follows them only a strip a frame, and an idle picture has no frames. */
  private hasNewShadows = false;

  constructor(
    private readonly world: VoxelWorld,
    meshes: MeshService,
    shadingWith: (uniforms: Record<string, IUniform>) => SharedShading,
  ) {
    const columns = world.size.x * world.size.z;
    this.pool = new QuadPool(QUADS_PER_COLUMN * columns + Math.min(SCAR_QUADS.perColumn * columns, SCAR_QUADS.most));
    this.pieces = new Pieces(world, this.pool);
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
    this.view = new TerrainView(world, this.pieces, this.pool, this.relief.footing, this.shading, maps);
    this.falling = new PieceMeshes(terrainMaterial(this.shading, this.view.uniforms, 'falling'));
    this.object.add(this.view.object, this.falling.mesh);
    this.queue = new MeshQueue(meshes, {
      jobFor: (chunk) => meshJobFor(world, chunk),
      meshQuickly: meshShaded,
      install: (chunk, made, isEdit) => {
        const changed = this.pieces.replace(chunk, made);
        if (isEdit) this.shadow.changed(changed);
        this.glowing.replace(chunk, made?.shaded);
      },
    });
  }

  configure({ terrain, shadows }: Graphics): void {
    this.view.configure(TERRAIN_DETAILS[terrain]);
    this.shadow.configure(SHADOW_DETAILS[shadows]);
    this.ground.configure(SHADOW_DETAILS[shadows].groundTexelsPerM);
  }

  async load(near: Vec3, onProgress: (share: number) => void): Promise<void> {
    const { world, queue } = this;
    const { x: stacksWide, y: high, z: stacksDeep } = world.chunkCounts;
    const chunks = Array.from({ length: stacksWide * stacksDeep }, (_, stack) => {
      const [cx, cz] = [stack % stacksWide, Math.floor(stack / stacksWide)];
      return { cx, cz, distanceM: flatDistance(near, scale(vec3(cx + 0.5, 0, cz + 0.5), CHUNK_M)) };
    })
      .sort((a, b) => a.distanceM - b.distanceM)
      .flatMap(({ cx, cz }) => Array.from({ length: high }, (_, cy) => world.chunkIndex(cx, cy, cz)));
    const awaited = chunks.splice(0, AWAITED_STACKS * high);
    const loading = queue.load(awaited, onProgress);
    // The page's own mesher has its code compiled now, and not by the first crater.
    for (const job of awaited.slice(0, WARM_UP_STACKS * high).map((chunk) => meshJobFor(world, chunk)))
      if (job) meshShaded(job);
    await Promise.all([loading, this.surveyRelief()]);
    if (chunks.length === 0) return;
    // Whoever owns the workers reports their failure.
    queue.load(chunks, (share) => share === 1 && this.relight(), false).catch(() => {});
  }

  changed(result: EditResult): void {
    if (!result.changedGround) return;
    this.queue.remesh(chunksAffectedBy(this.world, result));
    this.hasNewShadows = true;
    this.relief.changed(result.changedVoxels);
    const { min, max } = result.changedVoxels;
    this.ground.changed({ min: scale(min, VOXEL_M), max: scale(max, VOXEL_M) }, RELIEF_REACH_M);
  }

  scorch(position: Vec3, radiusM: number): () => void {
    const takeBack = this.stains.scorch(position, radiusM);
    const repaint = (): void => this.ground.changed({ min: position, max: position }, SCORCH_REACH * radiusM);
    repaint();
    return () => {
      takeBack();
      repaint();
    };
  }

  wipeSoot(): void {
    this.stains.wipeSoot();
    this.ground.allChanged();
  }

  async settled(): Promise<void> {
    this.followPalette();
    await Promise.all([this.queue.settled(), this.surveyRelief()]);
  }

  /** Once a frame. It draws into the shadow maps and the ground map. */
  refresh(renderer: WebGLRenderer, toSun: Vector3, eyes: readonly Vector3[]): void {
    this.followPalette();
    this.queue.installReady(UPLOAD_QUADS_PER_FRAME);
    this.relief.refresh(TILES_AT_ONCE);
    for (const texels of this.patchedTextures()) texels.uploadPatches(renderer);
    if (this.shadow.refresh(renderer, toSun, eyes)) this.ground.changed(this.shadow.focus);
    this.ground.refresh(renderer, toSun, this.shadow.focus);
  }

  /** Draws at once what `refresh` would spread over many frames. */
  catchUp(renderer: WebGLRenderer, toSun: Vector3, eyes: readonly Vector3[]): void {
    if (this.shadow.catchUp(renderer, toSun, eyes) || this.hasNewShadows) this.ground.allChanged();
    this.hasNewShadows = false;
  }

  patchedTextures(): PatchedTexture<Uint8Array | Uint32Array>[] {
    return [this.pool.storage, this.relief.texels, this.relief.tops, this.stains.texels];
  }

  contextRestored(): void {
    this.relight();
  }

  stats(): TerrainStats {
    const { count: chunks, quadCount: quads } = this.pieces;
    return { chunks, visibleChunks: this.view.visibleCount, quads, pending: this.queue.pending };
  }

  dispose(): void {
    this.queue.stop();
    for (const part of [this.view, this.falling, this.shadow, this.ground, this.palette]) part.dispose();
    for (const texels of this.patchedTextures()) texels.texture.dispose();
  }

  /** The editor adds entries and changes them. Only a changed material, or a lamp's, outdates more than the colours. */
  private followPalette(): void {
    const { world, glowing } = this;
    const [old, { palette }] = [glowing.palette, world];
    if (palette === old) return;
    glowing.palette = palette;
    fillPalette(this.palette, palette);
    this.relief.readPalette();
    const isOutdated = old.some(({ material, glow, colour }, index) => {
      const entry = palette[index] ?? old[index];
      return entry.material !== material || entry.glow !== glow || (glow && entry.colour !== colour);
    });
    if (!isOutdated) return;
    this.queue.remesh([...world.chunks.keys()].filter((chunk) => this.pieces.get(chunk)));
    this.relief.changed({ min: ZERO, max: world.size });
    this.ground.allChanged();
  }

  private surveyRelief(): Promise<void> {
    return refreshInSlices((mostTiles) => this.relief.refresh(mostTiles));
  }

  private relight(): void {
    this.shadow.allChanged();
    this.ground.allChanged();
  }
}
