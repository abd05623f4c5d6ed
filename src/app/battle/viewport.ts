import type { Point } from '../../input/controls.ts';
import { releaseWebGl2 } from '../../platform/graphicsSupport.ts';
import type { BattleRenderer } from '../../render/battleRenderer.ts';
import type { Lens } from './lens.ts';

/** The canvas, which fills the window, and the renderer that draws on it. */
export class Viewport {
  private sizePx: Point = { x: 0, y: 0 };
  private pixelRatio = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly renderer: BattleRenderer,
  ) {}

  lens(player: number): Lens {
    return {
      ray: (at) => this.renderer.aimRay(player, at.x, at.y),
      project: (point) => this.renderer.project(player, point),
      sizePx: () => this.sizePx,
    };
  }

  /** Resizing blanks the canvas, so it waits for a frame that will draw. */
  fit(): void {
    const { innerWidth, innerHeight, devicePixelRatio } = window;
    if (innerWidth === this.sizePx.x && innerHeight === this.sizePx.y && devicePixelRatio === this.pixelRatio) return;
    this.sizePx = { x: innerWidth, y: innerHeight };
    this.pixelRatio = devicePixelRatio;
    this.renderer.resize(innerWidth, innerHeight);
  }

  dispose(): void {
    this.renderer.dispose();
    releaseWebGl2(this.canvas);
    this.canvas.remove();
  }
}
