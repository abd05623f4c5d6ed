import { Group, type PerspectiveCamera, type Texture, Vector2, type Vector3, type WebGLRenderer } from 'three';
import type { ClimateId } from '../../content/climates.ts';
import { type Graphics, SHADOW_DETAILS } from '../../content/quality.ts';
import type { Pose } from '../../core/pose.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { MeshService } from '../../meshing/meshService.ts';
import type { MatchEvent } from '../../protocol/event.ts';
import type { TeamView } from '../../protocol/view.ts';
import type { EditResult } from '../../voxel/edit.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { FallingPiece } from '../falling/fallingPieces.ts';
import { rehearseBatch } from '../instanceBatch.ts';
import type { Layer, PictureOptions, Stage } from '../layer.ts';
import type { PaneSize } from '../picture/picture.ts';
import { CasterShades } from './light/casterShades.ts';
import { FarShadows } from './light/farShadows.ts';
import { shineHeadlights } from './light/headlights.ts';
import { LightGrid } from './light/lightGrid.ts';
import { lightingAliases } from './light/lighting.ts';
import { Lights } from './light/lights.ts';
import { MoverShadow } from './light/moverShadow.ts';
import { Outdoors } from './outdoors.ts';
import { definesFor, type SharedShading } from './sharedShading.ts';
import { Terrain, type TerrainStats } from './terrain/terrain.ts';

const LARGE_TEXTURE_BYTES = 8 << 20;

export interface SceneryOptions {
  readonly graphics: Graphics;
  /** When the match starts. */
  readonly hour: number;
  readonly climate?: ClimateId;
}

export interface SceneryStats extends TerrainStats {
  /** Dynamic lights. */
  readonly lights: number;
}

/** Terrain, water, sky and light: the first layer, and the stage of the others. */
export class Scenery implements Layer, Stage {
  readonly object = new Group();
  readonly lights = new Lights();
  readonly shading: SharedShading;
  readonly outdoors: Outdoors;
  private readonly lightGrid: LightGrid;
  private readonly moverShadow = new MoverShadow();
  private readonly farShadows: FarShadows;
  private readonly shades: CasterShades;
  private readonly terrain: Terrain;
  private hulls: readonly Pose[] = [];

  constructor(
    readonly world: VoxelWorld,
    meshes: MeshService,
    options: SceneryOptions,
  ) {
    this.lightGrid = new LightGrid(world.sizeM);
    this.shades = new CasterShades(world);
    this.outdoors = new Outdoors(world, options);
    const perMapM = { value: new Vector2(1 / world.sizeM.x, 1 / world.sizeM.z) };
    this.terrain = new Terrain(world, meshes, (terrainUniforms) => ({
      uniforms: {
        ...this.outdoors.uniforms,
        ...lightingAliases({ ...this.outdoors.uniforms, perMapM }),
        ...terrainUniforms,
        ...this.moverShadow.uniforms,
        ...this.lightGrid.uniforms,
        perMapM,
      },
      defines: definesFor(options.graphics),
    }));
    this.shading = this.terrain.shading;
    this.farShadows = new FarShadows(this.shading);
    this.outdoors.build(this.shading, this.terrain.relief.texels.texture);
    this.object.add(this.moverShadow.object, this.terrain.object, this.farShadows.object, this.outdoors.object);
  }

  configure(options: PictureOptions): void {
    const { graphics, comfort } = options;
    this.lights.isCalm = comfort.reducedFlashing;
    this.terrain.configure(graphics);
    this.moverShadow.configure(SHADOW_DETAILS[graphics.shadows]);
    this.outdoors.configure(options);
  }

  /** Meshes the map, near chunks first. */
  async load(near: Vec3, onProgress: (share: number) => void): Promise<void> {
    await Promise.all([this.terrain.load(near, onProgress), this.outdoors.settled()]);
  }

  /** Those that are each worth a task of their own to upload. */
  largeTextures(): Texture[] {
    return this.terrain
      .patchedTextures()
      .filter(({ data }) => data.byteLength > LARGE_TEXTURE_BYTES)
      .map(({ texture }) => texture);
  }

  play(event: MatchEvent): void {
    this.outdoors.play(event);
  }

  jump(marks?: readonly MatchEvent[]): void {
    if (marks) this.terrain.wipeSoot();
  }

  terrainChanged(result: EditResult): void {
    this.terrain.changed(result);
    this.outdoors.terrainChanged(result);
  }

  advance(view: TeamView, dtS: number): void {
    const { lights, terrain, outdoors } = this;
    this.hulls = [...view.tanks, ...view.wrecks];
    lights.advance(dtS);
    outdoors.advance(view, dtS);
    terrain.shadow.advance(dtS);
    this.shades.follow(view, outdoors.daylight.toSun);
    shineHeadlights(lights, view.tanks, (point) => terrain.relief.coverM(point), outdoors.daylight.night);
  }

  scorch(position: Vec3, radiusM: number): () => void {
    return this.terrain.scorch(position, radiusM);
  }

  showFalling(pieces: readonly FallingPiece[]): void {
    this.terrain.falling.show(pieces);
  }

  /** Resolves when the meshes and the maps hold every edit so far. */
  async settled(): Promise<void> {
    await Promise.all([this.terrain.settled(), this.outdoors.settled()]);
  }

  /** Draws at once what `refresh` would spread over many frames. */
  catchUp(renderer: WebGLRenderer, eyes: readonly Vector3[]): void {
    this.terrain.catchUp(renderer, this.outdoors.daylight.toSun, eyes);
  }

  /** Once a frame, before its panes. */
  refresh(renderer: WebGLRenderer, eyes: readonly Vector3[]): void {
    const { toSun, night } = this.outdoors.daylight;
    const glowing = new Lights();
    this.outdoors.refresh(renderer, eyes);
    this.terrain.refresh(renderer, toSun, eyes);
    if (night > 0 && this.shading.defines.RICH_TERRAIN) this.terrain.glowing.shine(glowing, eyes, night);
    this.lightGrid.show([...this.lights.burning(), ...glowing.burning()]);
    this.lightGrid.upload(renderer);
  }

  /** Before each pane. The camera has no parent. */
  showTo(camera: PerspectiveCamera, pane: PaneSize): void {
    this.outdoors.update(camera);
    this.moverShadow.follow(camera, this.outdoors.daylight.toSun);
    this.farShadows.show(this.hulls, this.world, this.moverShadow);
    this.terrain.view.showTo(camera, pane, this.lightGrid, this.shades);
  }

  /** After `showTo`: gives every shader something to draw. */
  rehearse(): void {
    this.terrain.view.rehearse();
    this.outdoors.rehearse();
    rehearseBatch(this.farShadows.object);
  }

  contextRestored(): void {
    this.terrain.contextRestored();
  }

  stats(): SceneryStats {
    return { ...this.terrain.stats(), lights: this.lightGrid.count };
  }

  dispose(): void {
    for (const part of [this.terrain, this.outdoors, this.moverShadow, this.farShadows, this.lightGrid]) part.dispose();
  }
}
