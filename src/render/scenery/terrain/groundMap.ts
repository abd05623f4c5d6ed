import { Box2, type Box3, type IUniform, Vector2, Vector3, type WebGLRenderer, WebGLRenderTarget } from 'three';
import type { Bounds } from '../../../core/box.ts';
import { lerp } from '../../../core/scalar.ts';
import { type Vec3, ZERO } from '../../../core/vec3.ts';
import { ScreenPass } from '../../picture/screenPass.ts';
import { LIGHTING_GLSL } from '../light/lighting.ts';

/** The tone of plain ground. Down to 0.16 below it is mottling, and the rest is soot. */
export const CLEAN_TONE = 0.75;
/** One of the ground near the eyes is redrawn each frame, in turn. */
const STRIPS = 12;
/** And of a larger map, this much of the rest. */
const FAR_TEXELS_PER_FRAME = 16_000;
const MOST_TEXELS = 4096;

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
  private stale: Box2[] = [];
  private readonly toSun = new Vector3();
  private nextStrip = 0;
  private nextFarRow = 0;

  constructor(
    private readonly sizeM: Vec3,
    uniforms: Record<string, IUniform>,
  ) {
    this.pass = new ScreenPass(SHADER, { ...uniforms, bakedToSun: { value: this.toSun } });
  }

  configure(texelsPerM: number): void {
    const { x, z } = this.sizeM;
    const perM = Math.min(texelsPerM, Math.floor(MOST_TEXELS / Math.max(x, z)));
    this.target.setSize(x * perM, z * perM);
    this.allChanged();
  }

  /** Of the bounds, only x and z count. */
  changed({ min, max }: Bounds, reachM = 0): void {
    const { x, z } = this.sizeM;
    const patch = new Box2(
      new Vector2((min.x - reachM) / x, (min.z - reachM) / z),
      new Vector2((max.x + reachM) / x, (max.z + reachM) / z),
    );
    this.stale = this.stale.filter((other) => !(other.intersectsBox(patch) && patch.union(other)));
    this.stale.push(patch);
  }

  allChanged(): void {
    this.changed({ min: ZERO, max: this.sizeM });
  }

  /** Redraws what changed, and a little more for the sun's sake. */
  refresh(renderer: WebGLRenderer, toSun: Vector3, near: Box3): void {
    const { sizeM, target } = this;
    this.toSun.copy(toSun);
    for (const { min, max } of this.stale.splice(0)) this.draw(renderer, min.x, min.y, max.x, max.y);
    const northOf = (strip: number): number => lerp(near.min.z, near.max.z, strip / STRIPS) / sizeM.z;
    this.draw(
      renderer,
      near.min.x / sizeM.x,
      northOf(this.nextStrip),
      near.max.x / sizeM.x,
      northOf(this.nextStrip + 1),
    );
    this.nextStrip = (this.nextStrip + 1) % STRIPS;
    if (near.max.x - near.min.x >= sizeM.x && near.max.z - near.min.z >= sizeM.z) return;
    const endRow = this.nextFarRow + Math.ceil(FAR_TEXELS_PER_FRAME / target.width);
    this.draw(renderer, 0, this.nextFarRow / target.height, 1, endRow / target.height);
    this.nextFarRow = endRow < target.height ? endRow : 0;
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
