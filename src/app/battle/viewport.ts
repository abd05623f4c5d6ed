import { signal } from '@preact/signals';
import { ALLOWANCES, type Allowance } from '../../content/power.ts';
import { QUALITIES } from '../../content/quality.ts';
import type { CameraId, Settings } from '../../content/settings.ts';
import type { Point } from '../../input/controlSample.ts';
import { releaseWebGl2 } from '../../platform/graphicsSupport.ts';
import type { BattleRenderer } from '../../render/battleRenderer.ts';
import type { PictureOptions } from '../../render/layer.ts';
import { type Pane, WHOLE_PICTURE } from '../../render/pane.ts';
import type { HudLayout } from '../../ui/hud/battleHud.tsx';
import type { Lens } from './lens.ts';
import { splitScreen } from './panes.ts';

export function pictureOf(settings: Settings): PictureOptions {
  return { graphics: settings.graphics, comfort: settings };
}

/** Of the window's CSS pixels, along one side. */
export function drawnShareOf({ quality, graphics }: Pick<Settings, 'quality' | 'graphics'>): number {
  const isUsual = graphics.resolution === QUALITIES[quality].graphics.resolution;
  // On a dense display the resolution's own limit is the lower one.
  return isUsual ? Math.min(1, ALLOWANCES[quality].displayShare * Math.max(1, devicePixelRatio)) : 1;
}

/** The canvas, which fills the window, the renderer that draws on it, and each player's part of it. */
export class Viewport {
  readonly layout = signal<HudLayout>({ panes: [], isShared: false });
  allowance: Allowance = ALLOWANCES.balanced;
  private settings: Settings | null = null;
  private camera: CameraId = 'chase';
  private sizePx: Point = { x: 0, y: 0 };
  private pixelRatio = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly renderer: BattleRenderer,
    private readonly players: number,
  ) {
    this.fit();
  }

  /** Until the browser gives the graphics back, which it may never do. */
  get isLost(): boolean {
    return this.canvas.getContext('webgl2')?.isContextLost() ?? true;
  }

  lens(player: number): Lens {
    const { rig } = this.renderer;
    return {
      ray: (at) => rig.eyeOf(player).aimRay(at.x, at.y),
      project: (point) => rig.eyeOf(player).project(point),
      sizePx: () => {
        const { width, height } = this.paneOf(player);
        return { x: width * this.sizePx.x, y: height * this.sizePx.y };
      },
      overheadYaw: () => (this.camera === 'overhead' ? rig.overhead.yaw : null),
    };
  }

  /** Where the player's picture is. */
  paneOf(player: number): Pane {
    return this.layout.peek().panes[player];
  }

  use(settings: Settings): void {
    this.settings = settings;
    this.camera = settings.camera;
    this.allowance = ALLOWANCES[settings.quality];
    this.pixelRatio = 0;
    this.fit();
  }

  /** Resizing blanks the canvas, so it waits for a frame that will draw. */
  fit(): void {
    const { innerWidth, innerHeight, devicePixelRatio } = window;
    if (innerWidth === this.sizePx.x && innerHeight === this.sizePx.y && devicePixelRatio === this.pixelRatio) return;
    this.sizePx = { x: innerWidth, y: innerHeight };
    this.pixelRatio = devicePixelRatio;
    const aspect = Math.max(1, innerWidth) / Math.max(1, innerHeight);
    const isOverhead = this.camera === 'overhead';
    const panes = isOverhead ? new Array(this.players).fill(WHOLE_PICTURE) : splitScreen(this.players, aspect);
    this.layout.value = { panes, isShared: isOverhead && this.players > 1 };
    this.renderer.rig.arrange(this.camera, panes, aspect);
    const share = this.settings ? drawnShareOf(this.settings) : 1;
    this.renderer.resize(innerWidth * share, innerHeight * share);
  }

  dispose(): void {
    this.renderer.dispose();
    releaseWebGl2(this.canvas);
    this.canvas.remove();
  }
}
