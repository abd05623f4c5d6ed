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
import type { PictureOptions } from './layer.ts';
import type { LocalSight } from './localSight.ts';
import { Painter, type RenderStats } from './painter.ts';
import { Scenery, type SceneryOptions } from './scenery/scenery.ts';

type BattleRendererOptions = PictureOptions & SceneryOptions;

/** The picture of one battle, in a pane for each local player. */
export class BattleRenderer {
  readonly rig: CameraRig;
  private readonly painter: Painter;
  private readonly debugLines: DebugLines;
  private view: TeamView | null = null;
  private timeS = 0;

  constructor(canvas: HTMLCanvasElement, world: VoxelWorld, meshes: MeshService, options: BattleRendererOptions) {
    const scenery = new Scenery(world, meshes, options);
    this.rig = new CameraRig(world);
    this.rig.comfort.reducedMotion = options.comfort.reducedMotion;
    this.debugLines = new DebugLines(world);
    this.painter = new Painter(canvas, scenery, [...battleLayers(scenery), this.debugLines], options);
  }

  /** Takes changed settings. It may compile shaders, so it is for a paused battle. */
  configure(options: PictureOptions): void {
    this.rig.comfort.reducedMotion = options.comfort.reducedMotion;
    this.painter.configure(options);
  }

  load(near: Vec3, onProgress: (share: number) => void): Promise<void> {
    return this.painter.load(near, this.rig.eyeOf(0).forDrawing(), onProgress);
  }

  terrainChanged(result: EditResult): void {
    for (const layer of this.painter.layers) layer.terrainChanged?.(result);
  }

  settled(): Promise<void> {
    return this.painter.settled();
  }

  /** Call it when the events' tick is shown. */
  play(events: readonly MatchEvent[]): void {
    for (const event of events) {
      for (const layer of this.painter.layers) layer.play?.(event);
      this.rig.feel(event);
    }
  }

  jump(marks?: readonly MatchEvent[]): void {
    for (const layer of this.painter.layers) layer.jump?.(marks);
    this.rig.jump();
  }

  showSoot(events: readonly MatchEvent[], isShown: boolean): void {
    for (const layer of this.painter.layers) layer.showSoot?.(events, isShown);
  }

  /** Moves cameras, models and particles, and touches no WebGL. `view` is already interpolated. */
  advance(view: TeamView, sights: readonly LocalSight[], dtS: number): void {
    this.timeS += dtS;
    this.view = view;
    for (const layer of this.painter.layers) layer.advance?.(view, dtS);
    this.rig.advance(view, sights, dtS);
  }

  draw(): void {
    if (this.view) this.painter.paint(this.rig.takes(this.view, this.timeS));
  }

  resize(widthCss: number, heightCss: number): void {
    this.painter.resize(widthCss, heightCss);
  }

  /** The share of the resolution that is drawn, along one side. It may change with every frame. */
  setResolutionScale(scale: number): void {
    this.painter.setResolutionScale(scale);
  }

  showDebug(debug: MatchDebug | null, layers: DebugLayers): void {
    this.debugLines.show(debug, layers);
  }

  stats(): RenderStats {
    return this.painter.stats();
  }

  dispose(): void {
    this.painter.dispose();
  }
}
