import { type Object3D, Scene, WebGLRenderer } from 'three';
import { FLASH_REACH } from '../content/effects.ts';
import { FIRST_SOLID } from '../content/palette.ts';
import { QUALITIES, type Quality } from '../content/quality.ts';
import { WEAPONS } from '../content/weapons.ts';
import { addScaled, type Vec3 } from '../core/vec3.ts';
import type { MeshService } from '../meshing/meshService.ts';
import type { MatchEvent } from '../protocol/event.ts';
import type { MatchDebug } from '../protocol/frame.ts';
import type { TeamView } from '../protocol/view.ts';
import type { EditResult } from '../voxel/edit.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { PlayerCamera } from './camera/playerCamera.ts';
import { type DebugLayers, DebugLines } from './debugLines.ts';
import { BattleEffects } from './effects/battleEffects.ts';
import { ParticleMeshes } from './effects/particleMeshes.ts';
import { RutMesh } from './effects/rutMesh.ts';
import { FixtureMeshes } from './fixtures/fixtureMeshes.ts';
import { Guides } from './guides/guides.ts';
import type { LocalSight } from './localSight.ts';
import { Scenery } from './scenery/scenery.ts';
import { Cast } from './tanks/cast.ts';
import { TankMeshes } from './tanks/tankMeshes.ts';

/** Of the last picture, over all its passes. */
export interface RenderStats extends ReturnType<Scenery['stats']> {
  readonly drawCalls: number;
  readonly triangles: number;
}

const KILL_SCORCH_M = 5;

/** The picture of one battle. Local players share the canvas side by side. */
export class BattleRenderer {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly scenery: Scenery;
  private readonly cast = new Cast();
  private readonly effects: BattleEffects;
  private readonly tankMeshes = new TankMeshes();
  private readonly particleMeshes = new ParticleMeshes();
  private readonly rutMesh = new RutMesh();
  private readonly fixtureMeshes: FixtureMeshes;
  private readonly guides: Guides;
  private readonly debugLines: DebugLines;
  private readonly layers: readonly { readonly object: Object3D; dispose(): void }[];
  private readonly cameras: PlayerCamera[] = [];
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly maxPixelRatio: number;
  private sizeCss = { width: 1, height: 1 };
  private sights: readonly LocalSight[] = [];
  private view: TeamView | null = null;
  private timeS = 0;
  private isDisposed = false;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly world: VoxelWorld,
    meshes: MeshService,
    options: { quality: Quality; hour: number },
  ) {
    const { antialias, maxPixelRatio } = QUALITIES[options.quality];
    this.maxPixelRatio = maxPixelRatio;
    this.renderer = new WebGLRenderer({ canvas, antialias });
    this.renderer.info.autoReset = false;
    this.scenery = new Scenery(this.renderer, this.scene, world, meshes, options);
    this.effects = new BattleEffects(world);
    this.fixtureMeshes = new FixtureMeshes(world);
    this.guides = new Guides(world);
    this.debugLines = new DebugLines(world);
    this.layers = [
      this.tankMeshes,
      this.fixtureMeshes,
      this.particleMeshes,
      this.rutMesh,
      this.guides,
      this.debugLines,
    ];
    for (const { object } of this.layers) this.scene.add(object);
  }

  /** Meshes the map. Then it draws everything once into one pixel, since drivers finish a shader only at its first use. */
  async load(near: Vec3, onProgress: (share: number) => void): Promise<void> {
    await this.scenery.load(near, onProgress);
    if (this.isDisposed) return;
    const camera = this.cameraOf(0).forDrawing();
    this.scenery.update(camera, 0);
    this.renderer.compile(this.scene, camera);
    this.renderer.setViewport(0, 0, 1, 1);
    this.renderer.render(this.scene, camera);
  }

  terrainChanged(result: EditResult): void {
    this.scenery.terrainChanged(result);
  }

  settled(): Promise<void> {
    return this.scenery.settled();
  }

  /** Call it when the events' tick is shown. */
  play(events: readonly MatchEvent[]): void {
    for (const event of events) {
      this.cast.play(event);
      this.effects.play(event);
      this.guides.play(event, this.timeS);
      for (const camera of this.cameras) camera.feel(event);
      if (event.type === 'blast' && event.voxel >= FIRST_SOLID) {
        const { craterRadiusM } = WEAPONS[event.weapon].blast;
        this.scenery.scorch(event.position, craterRadiusM);
        this.scenery.lamps.flash(addScaled(event.position, event.normal, 1), FLASH_REACH * craterRadiusM);
      }
      if (event.type === 'killed' && event.cause !== 'drowned') this.scenery.scorch(event.position, KILL_SCORCH_M);
    }
  }

  /** Moves cameras, models and particles, and touches no WebGL. `view` is already interpolated. */
  advance(view: TeamView, sights: readonly LocalSight[], dtS: number): void {
    this.timeS += dtS;
    this.sights = sights;
    this.view = view;
    this.scenery.lamps.advance(dtS);
    this.cast.follow(view, dtS);
    this.effects.advance(view, this.cast, dtS);
    sights.forEach((sight, player) => {
      this.cameraOf(player).advance(view, sight.tank, sight.look, dtS);
    });
  }

  draw(): void {
    const { renderer, cast, view, timeS } = this;
    if (!view) return;
    const widthCss = this.sizeCss.width / this.sights.length;
    renderer.info.reset();
    this.scenery.showFalling(this.effects.pieces.shown());
    this.sights.forEach((sight, player) => {
      const camera = this.cameraOf(player).forDrawing();
      const own = cast.tanks.get(sight.tank);
      if (own) this.scenery.lamps.carryOn(own.pose);
      this.tankMeshes.update(cast.figures(), own, camera, timeS);
      this.fixtureMeshes.update(view, cast.emplacements(), camera, timeS);
      this.particleMeshes.update(this.effects.pool, this.effects.tracers.values(), camera);
      this.rutMesh.update(this.effects.ruts, camera);
      this.guides.update(sight, view, timeS);
      this.scenery.update(camera, timeS);
      renderer.setViewport(player * widthCss, 0, widthCss, this.sizeCss.height);
      renderer.setScissor(player * widthCss, 0, widthCss, this.sizeCss.height);
      renderer.setScissorTest(this.sights.length > 1);
      renderer.render(this.scene, camera);
    });
  }

  resize(widthCss: number, heightCss: number): void {
    this.sizeCss = { width: Math.max(1, widthCss), height: Math.max(1, heightCss) };
    const pixelRatio = Math.min(devicePixelRatio, this.maxPixelRatio);
    this.renderer.setDrawingBufferSize(this.sizeCss.width, this.sizeCss.height, pixelRatio);
  }

  /**
   * Screen places run from 0 to 1, from the top left of the player's view. The ray starts beside the tank, so that
   * nothing behind it is aimed at.
   */
  aimRay(player: number, screenX: number, screenY: number): { origin: Vec3; direction: Vec3 } {
    return this.cameraOf(player).aimRay(screenX, screenY);
  }

  project(player: number, point: Vec3): { x: number; y: number; inFront: boolean } {
    return this.cameraOf(player).project(point);
  }

  showDebug(debug: MatchDebug | null, layers: DebugLayers): void {
    this.debugLines.show(debug, layers);
  }

  stats(): RenderStats {
    const { calls, triangles } = this.renderer.info.render;
    return { drawCalls: calls, triangles, ...this.scenery.stats() };
  }

  dispose(): void {
    this.isDisposed = true;
    for (const layer of this.layers) layer.dispose();
    this.scenery.dispose();
    this.renderer.dispose();
  }

  private cameraOf(player: number): PlayerCamera {
    this.cameras[player] ??= new PlayerCamera(this.world, this.reducedMotion);
    this.cameras[player].setAspect(this.sizeCss.width / Math.max(1, this.sights.length) / this.sizeCss.height);
    return this.cameras[player];
  }
}
