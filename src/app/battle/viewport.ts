import type { Point } from '../../input/controls.ts';
import { releaseWebGl2 } from '../../platform/graphicsSupport.ts';
import type { BattleRenderer } from '../../render/battleRenderer.ts';
import type { Lens } from './lens.ts';

/** The canvas, which fills the window, and the renderer that draws on it. */
export class Viewport {
  private sizePx: Point = { x: 0, y: 0 };
  private resized = true;
  private readonly observer = new ResizeObserver(() => {
    this.resized = true;
  });

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly renderer: BattleRenderer,
  ) {
    this.observer.observe(canvas);
  }

  lens(player: number): Lens {
    return {
      ray: (at) => this.renderer.aimRay(player, at.x, at.y),
      project: (point) => this.renderer.project(player, point),
      sizePx: () => this.sizePx,
    };
  }

  /** Resizing blanks the canvas, so it waits for a frame that will draw. */
  fit(): void {
    if (!this.resized) return;
    this.resized = false;
    this.sizePx = { x: Math.max(1, window.innerWidth), y: Math.max(1, window.innerHeight) };
    this.renderer.resize(this.sizePx.x, this.sizePx.y);
  }

  dispose(): void {
    this.observer.disconnect();
    this.renderer.dispose();
    releaseWebGl2(this.canvas);
    this.canvas.remove();
  }
}
