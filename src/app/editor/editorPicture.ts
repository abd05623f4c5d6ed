import { signal } from '@preact/signals';
import type { ClimateId } from '../../content/climates.ts';
import { ALLOWANCES } from '../../content/power.ts';
import type { Settings } from '../../content/settings.ts';
import type { MeshService } from '../../meshing/meshService.ts';
import { releaseWebGl2 } from '../../platform/graphicsSupport.ts';
import { ResolutionGovernor } from '../../platform/resolutionGovernor.ts';
import { EditorRenderer } from '../../render/editor/editorRenderer.ts';
import type { OrbitCamera } from '../../render/editor/orbitCamera.ts';
import type { Sketch } from '../../render/editor/sketch.ts';
import { nextTask } from '../../render/nextTask.ts';
import type { RenderStats } from '../../render/painter.ts';
import type { EditResult } from '../../voxel/edit.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { drawnShareOf, pictureOf } from '../battle/viewport.ts';

interface Plate {
  readonly canvas: HTMLCanvasElement;
  readonly renderer: EditorRenderer;
  readonly dropped: AbortController;
  /** What it was last set to. */
  settings: Settings;
  size: string;
  hour: number;
}

/** The editor's canvas. A new sea, climate or context takes a new one, and the old stays on show until that is ready. */
export class EditorPicture {
  /** How much of the coming picture is made; null while none is. */
  readonly progress = signal<number | null>(null);
  private shown: Plate | null = null;
  private coming: Plate | null = null;
  private loading: Promise<void> = Promise.resolve();
  private governor: ResolutionGovernor | null = null;

  constructor(
    private readonly camera: OrbitCamera,
    private readonly meshes: MeshService,
    private readonly onLost: () => void,
  ) {}

  /** Starts on a picture of `world`. */
  make(world: VoxelWorld, settings: Settings, climate: ClimateId | undefined, hour: number): void {
    const canvas = document.createElement('canvas');
    const renderer = new EditorRenderer(canvas, world, this.meshes, { ...pictureOf(settings), climate });
    const plate: Plate = { canvas, renderer, dropped: new AbortController(), settings, size: '', hour };
    this.drop(this.coming);
    this.coming = plate;
    this.progress.value = 0;
    canvas.addEventListener('webglcontextlost', () => this.lose(plate), { signal: plate.dropped.signal });
    renderer.setHour(hour);
    const onProgress = (share: number): void => {
      if (this.coming === plate) this.progress.value = share;
    };
    const load = async (): Promise<void> => {
      if (this.coming !== plate) return;
      await renderer.painter.load(this.camera.viewpoint.focus, this.camera.forDrawing(), onProgress);
      if (this.coming !== plate) return;
      this.drop(this.shown);
      [this.shown, this.coming] = [plate, null];
      this.progress.value = null;
    };
    this.loading = nextTask().then(load);
  }

  terrainChanged(results: readonly EditResult[]): void {
    for (const result of results) (this.coming ?? this.shown)?.renderer.terrainChanged(result);
  }

  /** Resolves when the next picture will show every change so far. */
  async settled(): Promise<void> {
    for (let awaited: Promise<void> | null = null; awaited !== this.loading; await awaited) awaited = this.loading;
    await this.shown?.renderer.painter.settled();
  }

  /** Returns whether that changed it. */
  setHour(hour: number): boolean {
    const plate = this.coming ?? this.shown;
    if (!plate || plate.hour === hour) return false;
    plate.hour = hour;
    plate.renderer.setHour(hour);
    return true;
  }

  /** `dtS` is the time since the last frame, or 0 for a picture that will stand still, which gets every pixel. */
  draw(stage: HTMLElement, sketch: Sketch, settings: Settings, dtS: number): boolean {
    const plate = this.shown;
    if (!plate) return false;
    const { painter } = plate.renderer;
    const allowance = ALLOWANCES[settings.quality];
    const share = drawnShareOf(settings);
    const size = `${innerWidth * share} ${innerHeight * share} ${devicePixelRatio}`;
    if (plate.settings !== settings) painter.configure(pictureOf(settings));
    if (plate.size !== size) painter.resize(innerWidth * share, innerHeight * share);
    Object.assign(plate, { settings, size });
    if (this.governor?.allowance !== allowance) this.governor = new ResolutionGovernor(allowance);
    if (dtS > 0) this.governor.note(dtS);
    painter.setResolutionScale(dtS > 0 ? this.governor.scale : 1);
    if (!plate.canvas.isConnected) stage.prepend(plate.canvas);
    plate.renderer.draw(this.camera, sketch);
    return true;
  }

  /** Makes room on the stage for a battle's canvas, until the next `draw`. */
  hide(): void {
    this.shown?.canvas.remove();
  }

  stats(): RenderStats | undefined {
    return this.shown?.renderer.painter.stats();
  }

  dispose(): void {
    for (const plate of [this.shown, this.coming]) this.drop(plate);
    this.shown = this.coming = null;
  }

  /** The browser may never give a context back, so it isn't waited for. */
  private lose(plate: Plate): void {
    this.drop(plate);
    if (this.shown === plate) this.shown = null;
    if (this.coming === plate) this.dispose();
    this.onLost();
  }

  private drop(plate: Plate | null): void {
    if (!plate) return;
    plate.dropped.abort();
    plate.renderer.painter.dispose();
    releaseWebGl2(plate.canvas);
    plate.canvas.remove();
  }
}
