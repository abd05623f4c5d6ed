import { SRGBColorSpace, Vector2, Vector4, type WebGLRenderer, WebGLRenderTarget } from 'three';
import type { Graphics } from '../../content/quality.ts';
import { clamp } from '../../core/scalar.ts';
import type { Pane } from '../pane.ts';
import { FINISH_SHADER } from './finishShader.ts';
import { Glow } from './glow.ts';
import { ScreenPass } from './screenPass.ts';

const FULL_SAMPLES = 4;
const LEAST_SCALE = 0.25;

export interface PaneSize {
  readonly heightPx: number;
  /** Of the whole picture's height. */
  readonly heightShare: number;
}

/**
 * Where the panes are drawn, and how they reach the canvas. Materials tone-map for themselves, so the picture is
 * plain bytes; and with nothing to add to it, it is the canvas itself.
 */
export class Picture {
  /** three tone-maps into a target only if it is marked as a headset's; so both ways share their shaders. */
  private readonly target = Object.assign(
    new WebGLRenderTarget(1, 1, { colorSpace: SRGBColorSpace, internalFormat: 'RGBA8', resolveDepthBuffer: false }),
    { isXRRenderTarget: true },
  );
  private readonly uniforms = {
    picture: { value: this.target.texture },
    drawnShare: { value: new Vector2(1, 1) },
    texel: { value: new Vector2(1, 1) },
  };
  private readonly glow = new Glow(this.uniforms);
  private readonly finish = new ScreenPass(FINISH_SHADER, { ...this.uniforms, glow: { value: this.glow.texture } });
  private hasGlow = false;
  private needsTarget = false;
  private scale = 1;

  constructor(private readonly renderer: WebGLRenderer) {}

  configure({ antialias, bloom, water }: Graphics): void {
    const samples = antialias === 'full' ? FULL_SAMPLES : 0;
    if (samples !== this.target.samples) this.target.dispose();
    this.target.samples = samples;
    this.hasGlow = bloom === 'on';
    this.needsTarget = this.hasGlow || antialias !== 'off' || water !== 'plain';
    this.finish.material.defines = { SMOOTH_EDGES: antialias === 'fast', GLOW: this.hasGlow };
    this.finish.material.needsUpdate = true;
  }

  resize(widthPx: number, heightPx: number): void {
    const { domElement } = this.renderer;
    if (widthPx !== domElement.width || heightPx !== domElement.height) this.renderer.setSize(widthPx, heightPx, false);
    this.target.setSize(widthPx, heightPx);
    this.renderer.initRenderTarget(this.target);
    this.glow.resize(widthPx, heightPx);
    this.uniforms.texel.value.set(1 / widthPx, 1 / heightPx);
  }

  /** Only a corner of the target is drawn into, so this allocates nothing and may change with every frame. */
  setScale(scale: number): void {
    this.scale = clamp(scale, LEAST_SCALE, 1);
  }

  /** Directs drawing at a pane. */
  openPane({ x, y, width, height }: Pane): PaneSize {
    const { renderer, target } = this;
    const drawn = this.drawnSize();
    const [left, right] = [x, x + width].map((share) => Math.round(share * drawn.x));
    const [bottom, top] = [y + height, y].map((share) => Math.round((1 - share) * drawn.y));
    const area = new Vector4(left, bottom, right - left, top - bottom);
    const isPart = area.z < target.width || area.w < target.height;
    if (this.isDirect()) {
      renderer.setRenderTarget(null);
      renderer.setViewport(area);
      renderer.setScissor(area);
      renderer.setScissorTest(isPart);
    } else {
      target.viewport.copy(area);
      target.scissor.copy(area);
      target.scissorTest = isPart;
      renderer.setRenderTarget(target);
    }
    return { heightPx: Math.max(1, area.w), heightShare: height };
  }

  /** After the last pane. `night` runs from 0 to 1. */
  present(night: number): void {
    if (!this.isDirect()) this.finishOnCanvas(night);
  }

  /** Compiles what `present` may come to need. */
  rehearse(): void {
    this.finishOnCanvas(0);
  }

  dispose(): void {
    for (const part of [this.target, this.glow, this.finish]) part.dispose();
  }

  private isDirect(): boolean {
    return !this.needsTarget && this.scale === 1;
  }

  private drawnSize(): Vector2 {
    return new Vector2(this.target.width, this.target.height).multiplyScalar(this.scale).ceil();
  }

  private finishOnCanvas(night: number): void {
    const { renderer, target, uniforms } = this;
    uniforms.drawnShare.value.copy(this.drawnSize()).multiply(uniforms.texel.value);
    if (this.hasGlow) this.glow.draw(renderer, night);
    renderer.setViewport(0, 0, target.width, target.height);
    renderer.setScissorTest(false);
    this.finish.draw(renderer, null);
  }
}
