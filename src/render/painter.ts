import { CustomToneMapping, type PerspectiveCamera, Scene, Vector2, WebGLRenderer } from 'three';
import { MAX_PIXEL_RATIOS } from '../content/quality.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { Take } from './camera/rig.ts';
import type { Layer, PictureOptions } from './layer.ts';
import { nextTask } from './nextTask.ts';
import { type Pane, WHOLE_PICTURE } from './pane.ts';
import { Picture } from './picture/picture.ts';
import { lightStockMaterials, materialsUnder } from './scenery/light/lighting.ts';
import type { Scenery, SceneryStats } from './scenery/scenery.ts';
import { definesFor } from './scenery/sharedShading.ts';

/** Of the last picture, over all its passes. */
export interface RenderStats extends SceneryStats {
  readonly drawCalls: number;
  readonly triangles: number;
  /** The shader programs that exist. */
  readonly programs: number;
}

/** A corner so small that drawing into it costs nothing. */
const REHEARSAL_PANE: Pane = { ...WHOLE_PICTURE, width: 0.01, height: 0.01 };

/** Draws the scenery and the layers on it to a canvas. It alone holds the WebGL context. */
export class Painter {
  /** The scenery first. */
  readonly layers: readonly Layer[];
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly picture: Picture;
  private readonly sizeCss = new Vector2(1, 1);
  private maxPixelRatio = 1;
  /** The camera of the loading draw, for any that has to follow it. */
  private rehearsalCamera: PerspectiveCamera | null = null;
  private lastTakes: readonly Take[] = [];
  /** The next picture leaves nothing for later frames. */
  private isAwaited = false;
  private isDisposed = false;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly scenery: Scenery,
    layers: readonly Layer[],
    options: PictureOptions,
  ) {
    this.renderer = new WebGLRenderer({ canvas });
    this.renderer.info.autoReset = false;
    this.renderer.shadowMap.enabled = true;
    this.renderer.toneMapping = CustomToneMapping;
    this.picture = new Picture(this.renderer);
    this.layers = [scenery, ...layers];
    this.scene.add(...this.layers.map(({ object }) => object));
    this.scene.updateMatrixWorld();
    this.scene.matrixWorldAutoUpdate = false;
    this.scene.fog = scenery.outdoors.fog;
    lightStockMaterials(this.scene, scenery.shading);
    this.configure(options);
    canvas.addEventListener('webglcontextrestored', this.onContextRestored);
  }

  /** It may compile shaders, so it is for a paused battle. */
  configure(options: PictureOptions): void {
    const { graphics } = options;
    const defines = Object.assign(this.scenery.shading.defines, definesFor(graphics));
    for (const material of materialsUnder(this.scene)) {
      if (!material.defines || !('RICH_SHADING' in material.defines)) continue;
      Object.assign(material.defines, defines);
      material.needsUpdate = true;
    }
    for (const layer of this.layers) layer.configure?.(options);
    this.picture.configure(graphics);
    this.maxPixelRatio = MAX_PIXEL_RATIOS[graphics.resolution];
    this.resize(this.sizeCss.x, this.sizeCss.y);
    if (this.rehearsalCamera) this.rehearse(this.rehearsalCamera);
  }

  /** Meshes the map, near chunks first, and compiles every shader. */
  async load(near: Vec3, camera: PerspectiveCamera, onProgress: (share: number) => void): Promise<void> {
    await this.scenery.load(near, onProgress);
    for (const texture of this.scenery.largeTextures()) {
      if (this.isDisposed) return;
      this.renderer.initTexture(texture);
      await nextTask();
    }
    if (!this.isDisposed) this.rehearse(camera.clone());
  }

  /** Resolves when the next picture will show every edit so far. */
  async settled(): Promise<void> {
    await this.scenery.settled();
    this.isAwaited = true;
  }

  resize(widthCss: number, heightCss: number): void {
    const pixelRatio = Math.min(devicePixelRatio, this.maxPixelRatio);
    const { x, y } = this.sizeCss.set(widthCss, heightCss).clone().multiplyScalar(pixelRatio).floor();
    this.picture.resize(Math.max(1, x), Math.max(1, y));
  }

  /** The share of the resolution that is drawn, along one side. It may change with every frame. */
  setResolutionScale(scale: number): void {
    this.picture.setScale(scale);
  }

  paint(takes: readonly Take[]): void {
    const { renderer, scenery, picture } = this;
    this.lastTakes = takes;
    const eyes = takes.map(({ camera }) => camera.position);
    if (this.isAwaited) scenery.catchUp(renderer, eyes);
    this.isAwaited = false;
    renderer.info.reset();
    scenery.refresh(renderer, eyes);
    for (const { camera, pane, shot } of takes) {
      camera.updateMatrixWorld();
      scenery.showTo(camera, picture.openPane(pane));
      for (const layer of this.layers) layer.update?.(camera, shot);
      renderer.render(this.scene, camera);
    }
    picture.present(scenery.outdoors.daylight.night);
  }

  stats(): RenderStats {
    const { render, programs } = this.renderer.info;
    const counts = { drawCalls: render.calls, triangles: render.triangles, programs: programs?.length ?? 0 };
    return { ...counts, ...this.scenery.stats() };
  }

  dispose(): void {
    this.isDisposed = true;
    this.renderer.domElement.removeEventListener('webglcontextrestored', this.onContextRestored);
    for (const part of [...this.layers, this.picture, this.renderer]) part.dispose();
  }

  /** Draws everything once, since drivers finish a shader only at its first use. */
  private rehearse(camera: PerspectiveCamera): void {
    const { renderer, scenery, picture } = this;
    this.rehearsalCamera = camera;
    scenery.refresh(renderer, [camera.position]);
    scenery.showTo(camera, picture.openPane(REHEARSAL_PANE));
    scenery.rehearse();
    renderer.compile(this.scene, camera);
    renderer.render(this.scene, camera);
    picture.rehearse();
    // Behind a pause menu no next frame is coming to cover the rehearsal.
    if (this.lastTakes.length > 0) this.paint(this.lastTakes);
  }

  private readonly onContextRestored = (): void => {
    for (const layer of this.layers) layer.contextRestored?.();
    if (this.rehearsalCamera) this.rehearse(this.rehearsalCamera);
  };
}
