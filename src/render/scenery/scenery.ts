import { CustomToneMapping, Group, type PerspectiveCamera, type Scene, Vector2, type WebGLRenderer } from 'three';
import type { ClimateId } from '../../content/climates.ts';
import { type Graphics, SHADOW_DETAILS, TERRAIN_DETAILS } from '../../content/quality.ts';
import type { Vec3 } from '../../core/vec3.ts';
import type { MeshService } from '../../meshing/meshService.ts';
import type { TeamView } from '../../protocol/view.ts';
import type { EditResult } from '../../voxel/edit.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import type { FallingPiece } from '../falling/fallingPieces.ts';
import { shineHeadlights } from './light/headlights.ts';
import { LightGrid } from './light/lightGrid.ts';
import { Lights } from './light/lights.ts';
import { shadowLookupGlsl } from './light/shadowLookup.ts';
import { Sun } from './light/sun.ts';
import { Outdoors } from './outdoors.ts';
import type { SharedShading } from './sharedShading.ts';
import { Terrain, type TerrainStats } from './terrain/terrain.ts';

/** Terrain, water, sky and light. Stock three materials in the same scene are lit, shadowed and hazed to match. */
export class Scenery {
  readonly lights = new Lights();
  readonly shading: SharedShading;
  private readonly lightGrid: LightGrid;
  private readonly root = new Group();
  readonly outdoors: Outdoors;
  private readonly sun: Sun;
  private readonly terrain: Terrain;
  private readonly fullDetailM: number;
  private readonly viewHeightPx = { value: 1 };
  private isDisposed = false;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly scene: Scene,
    readonly world: VoxelWorld,
    meshes: MeshService,
    options: { graphics: Graphics; hour: number; climate?: ClimateId },
  ) {
    const quality = SHADOW_DETAILS[options.graphics.shadows];
    this.fullDetailM = 2 * TERRAIN_DETAILS[options.graphics.terrain].fullDetailM;
    this.lightGrid = new LightGrid(world.sizeM);
    renderer.toneMapping = CustomToneMapping;
    this.outdoors = new Outdoors(world, options);
    this.sun = new Sun(renderer, this.outdoors.daylight, quality, world.sizeM);
    const perMapM = { value: new Vector2(1 / world.sizeM.x, 1 / world.sizeM.z) };
    const shared: SharedShading = {
      uniforms: {
        ...this.outdoors.uniforms,
        ...this.sun.uniforms,
        ...this.lightGrid.uniforms,
        perMapM,
        viewHeightPx: this.viewHeightPx,
        fullDetailM: { value: this.fullDetailM },
      },
      defines: { RICH_SHADING: options.graphics.water !== 'plain' },
      shadowLookupGlsl: shadowLookupGlsl(quality),
    };
    this.shading = shared;
    this.terrain = new Terrain(world, meshes, shared, this.sun.terrainLight);
    this.outdoors.build(shared, this.terrain.relief.texels.texture);
    scene.add(this.root.add(this.sun.lights, this.terrain.mesh, this.terrain.falling.mesh, this.outdoors.object));
    scene.fog = this.outdoors.fog;
    renderer.domElement.addEventListener('webglcontextrestored', this.onContextRestored);
  }

  /** Meshes the map, near chunks first, and draws its shadows. */
  async load(near: Vec3, onProgress: (share: number) => void): Promise<void> {
    await this.terrain.load(near, onProgress);
    if (!this.isDisposed) this.refresh();
  }

  /** To be called after an edit was applied to the world. */
  terrainChanged(result: EditResult): void {
    this.terrain.changed(result);
    this.outdoors.terrainChanged(result);
  }

  advance(view: TeamView, dtS: number): void {
    this.lights.advance(dtS);
    this.outdoors.advance(view, dtS);
    shineHeadlights(
      this.lights,
      view.tanks,
      (point) => this.terrain.relief.coverM(point),
      this.outdoors.daylight.night,
    );
  }

  scorch(position: Vec3, radiusM: number): void {
    this.terrain.stains.scorch(position, radiusM);
  }

  showFalling(pieces: readonly FallingPiece[]): void {
    this.terrain.falling.show(pieces);
  }

  /** Resolves when the next draw will show every edit so far. */
  settled(): Promise<void> {
    return this.terrain.settled();
  }

  /** To be called before each draw, with a camera that has no parent. It may draw into the terrain's shadow map. */
  update(camera: PerspectiveCamera): void {
    this.refresh();
    this.lightGrid.show(this.lights.burning());
    camera.updateMatrixWorld();
    this.outdoors.update(camera);
    this.sun.follow(camera);
    this.viewHeightPx.value = this.renderer.domElement.height;
    this.terrain.showTo(camera, this.fullDetailM);
  }

  stats(): TerrainStats {
    return this.terrain.stats();
  }

  dispose(): void {
    this.isDisposed = true;
    this.renderer.domElement.removeEventListener('webglcontextrestored', this.onContextRestored);
    this.scene.remove(this.root);
    this.scene.fog = null;
    for (const part of [this.terrain, this.outdoors, this.sun, this.lightGrid]) part.dispose();
  }

  private refresh(): void {
    this.terrain.refresh(this.renderer);
  }

  private readonly onContextRestored = (): void => {
    this.terrain.contextRestored();
    this.outdoors.contextRestored();
  };
}
