import { Box2, type IUniform, Vector2, Vector3, type WebGLRenderer, WebGLRenderTarget } from 'three';
import type { Vec3 } from '../../../core/vec3.ts';
import { ScreenPass } from '../../picture/screenPass.ts';
import { LIGHTING_GLSL } from '../light/lighting.ts';

/** The tone of plain ground. Down to 0.16 below it is mottling, and the rest is soot. */
export const CLEAN_TONE = 0.75;
/** One is redrawn each frame, in turn. */
const STRIPS = 12;

const SHADER = /* glsl */ `
#define SOFT_SHADOWS
${LIGHTING_GLSL}
uniform vec3 bakedToSun;
uniform sampler2D topMap;
uniform sampler2D stainMap;

void main() {
  vec4 relief = textureLod(hillMap, vAt, 0.0);
  vec4 stain = textureLod(stainMap, vAt, 0.0);
  vec2 lean = relief.rg * 2.0 - 1.0;
  vec3 normal = vec3(lean.x, sqrt(max(0.0, 1.0 - dot(lean, lean))), lean.y);
  vec3 top = vec3(vAt / perHillMapM, textureLod(topMap, vAt, 0.0).r * FULL_BYTE_M).xzy;

  // What is painted from above would run down a cliff in streaks.
  float level = min(1.0, 2.0 * normal.y * normal.y);
  float tone = ${CLEAN_TONE} + level * (0.2 * (stain.a - 0.5) + 0.24 * (relief.a - 0.5));
  float nearBlast = clamp(2.5 - 0.4 * abs(stain.b * FULL_BYTE_M - top.y), 0.0, 1.0);
  tone *= 1.0 - stain.g * (2.0 - stain.g) * nearBlast;
  // Looked up from above the steps, so that they cast no shadows of their own.
  gl_FragColor = vec4(max(0.0, dot(normal, bakedToSun)), terrainSunlight(top + 0.55 * normal), relief.b, tone);
}`;

/**
 * The open ground's light, seen from above, so that a pixel reads it all in one sample: r is how squarely the smooth
 * hill faces the sun; g is the share of the sun that gets there; b is the relief map's; a is the ground's tone.
 */
export class GroundMap {
  private readonly target = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  readonly texture = this.target.texture;
  private readonly pass: ScreenPass;
  /** From 0 to 1 across the map. */
  private readonly stale = new Box2();
  private readonly toSun = new Vector3();
  private nextStrip = 0;

  constructor(
    private readonly sizeM: Vec3,
    uniforms: Record<string, IUniform>,
  ) {
    this.pass = new ScreenPass(SHADER, { ...uniforms, bakedToSun: { value: this.toSun } });
  }

  configure(texelsPerM: number): void {
    this.target.setSize(this.sizeM.x * texelsPerM, this.sizeM.z * texelsPerM);
    this.allChanged();
  }

  changed(centre: Vec3, reachM: number): void {
    for (const offM of [-reachM, reachM]) {
      this.stale.expandByPoint(new Vector2((centre.x + offM) / this.sizeM.x, (centre.z + offM) / this.sizeM.z));
    }
  }

  allChanged(): void {
    this.stale.set(new Vector2(0, 0), new Vector2(1, 1));
  }

  /** Redraws what changed, and one strip for the sun's sake. */
  refresh(renderer: WebGLRenderer, toSun: Vector3): void {
    const { stale } = this;
    this.toSun.copy(toSun);
    if (!stale.isEmpty()) this.draw(renderer, stale.min.x, stale.min.y, stale.max.x, stale.max.y);
    stale.makeEmpty();
    this.draw(renderer, 0, this.nextStrip / STRIPS, 1, (this.nextStrip + 1) / STRIPS);
    this.nextStrip = (this.nextStrip + 1) % STRIPS;
  }

  dispose(): void {
    this.target.dispose();
    this.pass.dispose();
  }

  private draw(renderer: WebGLRenderer, west: number, north: number, east: number, south: number): void {
    const { target } = this;
    const [left, bottom] = [Math.floor(west * target.width), Math.floor(north * target.height)];
    target.scissor.set(left, bottom, Math.ceil(east * target.width) - left, Math.ceil(south * target.height) - bottom);
    target.scissorTest = true;
    this.pass.draw(renderer, target);
  }
}
