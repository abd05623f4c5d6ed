import { Scene, WebGLRenderer } from 'three';
import type { ClimateId } from '../content/climates.ts';
import { MAX_PIXEL_RATIOS } from '../content/quality.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { MeshService } from '../meshing/meshService.ts';
import type { MatchEvent } from '../protocol/event.ts';
import type { MatchDebug } from '../protocol/frame.ts';
import type { TeamView } from '../protocol/view.ts';
import type { EditResult } from '../voxel/edit.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import { battleLayers } from './battleLayers.ts';
import { CameraRig } from './camera/rig.ts';
import { type DebugLayers, DebugLines } from './debugLines.ts';
import type { Layer, PictureOptions } from './layer.ts';
import type { LocalSight } from './localSight.ts';
import { Scenery } from './scenery/scenery.ts';

/** Of the last picture, over all its passes. */
export interface RenderStats extends ReturnType<Scenery['stats']> {
  readonly drawCalls: number;
  readonly triangles: number;
  /** Shader programs compiled so far. */
  readonly programs: number;
}

export interface BattleRendererOptions extends PictureOptions {
  /** When the match starts. */
  readonly hour: number;
  readonly climate?: ClimateId;
}

/** The picture of one battle, in a pane for each local player. */
export class BattleRenderer {
  readonly rig: CameraRig;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly scenery: Scenery;
  private readonly debugLines: DebugLines;
  private readonly layers: readonly Layer[];
  private maxPixelRatio = 1;
  private sizeCss = { width: 1, height: 1 };
  private view: TeamView | null = null;
  private timeS = 0;
  private isDisposed = false;

  constructor(canvas: HTMLCanvasElement, world: VoxelWorld, meshes: MeshService, options: BattleRendererOptions) {
    this.renderer = new WebGLRenderer({ canvas, antialias: options.graphics.antialias !== 'off' });
    this.renderer.info.autoReset = false;
    this.scenery = new Scenery(this.renderer, this.scene, world, meshes, options);
    this.rig = new CameraRig(world);
    this.debugLines = new DebugLines(world);
    this.layers = [...battleLayers(this.scenery), this.debugLines];
    for (const { object } of this.layers) this.scene.add(object);
    this.configure(options);
  }

  /** Takes changed settings. It may compile shaders, so it is for a paused battle. */
  configure(options: PictureOptions): void {
    this.rig.comfort.reducedMotion = options.comfort.reducedMotion;
    this.scenery.lights.isCalm = options.comfort.reducedFlashing;
    this.maxPixelRatio = MAX_PIXEL_RATIOS[options.graphics.resolution];
    this.resize(this.sizeCss.width, this.sizeCss.height);
    for (const layer of this.layers) layer.configure?.(options);
  }

  /** Meshes the map. Then it draws everything once into one pixel, since drivers finish a shader only at its first use. */
  async load(near: Vec3, onProgress: (share: number) => void): Promise<void> {
    await this.scenery.load(near, onProgress);
    if (this.isDisposed) return;
    const camera = this.rig.eyeOf(0).forDrawing();
    this.scenery.update(camera);
    this.renderer.compile(this.scene, camera);
    this.renderer.setViewport(0, 0, 1, 1);
    this.renderer.render(this.scene, camera);
  }

  terrainChanged(result: EditResult): void {
    this.scenery.terrainChanged(result);
    for (const layer of this.layers) layer.terrainChanged?.(result);
  }

  settled(): Promise<void> {
    return this.scenery.settled();
  }

  /** Call it when the events' tick is shown. */
  play(events: readonly MatchEvent[]): void {
    for (const event of events) {
      this.scenery.outdoors.play(event);
      for (const layer of this.layers) layer.play?.(event);
      this.rig.feel(event);
    }
  }

  /** Moves cameras, models and particles, and touches no WebGL. `view` is already interpolated. */
  advance(view: TeamView, sights: readonly LocalSight[], dtS: number): void {
    this.timeS += dtS;
    this.view = view;
    this.scenery.advance(view, dtS);
    for (const layer of this.layers) layer.advance?.(view, dtS);
    this.rig.advance(view, sights, dtS);
  }

  draw(): void {
    const { renderer, view, timeS, sizeCss } = this;
    if (!view) return;
    renderer.info.reset();
    const takes = this.rig.takes(view, timeS);
    for (const { camera, shot, pane } of takes) {
      for (const layer of this.layers) layer.update?.(camera, shot);
      this.scenery.update(camera);
      const { x, y, width, height } = pane;
      const area = [
        x * sizeCss.width,
        (1 - y - height) * sizeCss.height,
        width * sizeCss.width,
        height * sizeCss.height,
      ] as const;
      renderer.setViewport(...area);
      renderer.setScissor(...area);
      renderer.setScissorTest(takes.length > 1);
      renderer.render(this.scene, camera);
    }
  }

  resize(widthCss: number, heightCss: number): void {
    this.sizeCss = { width: Math.max(1, widthCss), height: Math.max(1, heightCss) };
    const pixelRatio = Math.min(devicePixelRatio, this.maxPixelRatio);
    this.renderer.setDrawingBufferSize(this.sizeCss.width, this.sizeCss.height, pixelRatio);
  }

  showDebug(debug: MatchDebug | null, layers: DebugLayers): void {
    this.debugLines.show(debug, layers);
  }

  stats(): RenderStats {
    const { calls, triangles } = this.renderer.info.render;
    return { drawCalls: calls, triangles, programs: this.renderer.info.programs?.length ?? 0, ...this.scenery.stats() };
  }

  dispose(): void {
    this.isDisposed = true;
    for (const layer of this.layers) layer.dispose();
    this.scenery.dispose();
    this.renderer.dispose();
  }
}
