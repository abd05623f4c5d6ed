import { type Box3, type IUniform, Vector2, Vector4, type WebGLRenderer } from 'three';
import { BRIGHTEST_LAMPLIGHT } from '../../../content/lights.ts';
import { clamp } from '../../../core/scalar.ts';
import { addScaled, type Vec3 } from '../../../core/vec3.ts';
import { PatchedTexture } from '../patchedTexture.ts';
import type { Light } from './lights.ts';

/** A cell has a bit for each light, in the four words of a texel. */
export const MAX_LIGHTS = 128;
const CELLS = 64;
const TEXELS_PER_LIGHT = 3;

const texel = new Vector4();

export const LIGHT_GRID_GLSL = /* glsl */ `
uniform highp usampler2D lightGrid;
uniform highp sampler2D lightList;
uniform vec2 lightCellsPerM;

// What the dynamic lights give a surface. A normal of zero takes light from every side, as smoke does.
vec3 lampLight(vec3 position, vec3 normal) {
  uvec4 bits = texelFetch(lightGrid, ivec2(clamp(position.xz * lightCellsPerM, 0.0, ${CELLS - 1}.0)), 0);
  float wrap = 0.6 - 0.35 * dot(normal, normal);
  vec3 sum = vec3(0.0);
  int first = 0;
  while (bits != uvec4(0)) {
    if (bits.x == 0u) {
      bits = uvec4(bits.yzw, 0);
      first += 32;
      continue;
    }
    uint lowest = bits.x & (~bits.x + 1u);
    bits.x ^= lowest;
    // A power of two's exponent is the bit's number.
    int light = first + int(floatBitsToUint(float(lowest)) >> 23) - 127;
    vec4 place = texelFetch(lightList, ivec2(0, light), 0);
    vec3 toLight = place.xyz - position;
    float squared = dot(toLight, toLight) + 0.01;
    float spent = squared * place.w;
    if (spent >= 1.0) continue;
    vec4 colour = texelFetch(lightList, ivec2(1, light), 0);
    toLight *= inversesqrt(squared);
    float inBeam = clamp(colour.w - dot(toLight, texelFetch(lightList, ivec2(2, light), 0).xyz), 0.0, 1.0);
    float left = (1.0 - spent) * inBeam;
    sum += colour.rgb * (left * left / (1.0 + 7.0 * spent) * max(0.0, wrap + 0.75 * dot(toLight, normal)));
  }
  // Left to the tone curve, strong light would bleach whatever it fell on. Held back here, it keeps its colour.
  return sum * inversesqrt(1.0 + dot(sum, sum) * ${(1 / BRIGHTEST_LAMPLIGHT ** 2).toFixed(3)});
}
`;

/** Which lights reach each square of the map, so that a pixel pays only for those. */
export class LightGrid {
  readonly uniforms: Record<string, IUniform>;
  private readonly bits = new Uint32Array(4 * CELLS * CELLS);
  private readonly list = new Float32Array(4 * TEXELS_PER_LIGHT * MAX_LIGHTS);
  private readonly gridTexels = new PatchedTexture(this.bits, CELLS);
  private readonly listTexels = new PatchedTexture(this.list, TEXELS_PER_LIGHT);
  private shownCount = 0;

  constructor(private readonly sizeM: Vec3) {
    this.uniforms = {
      lightGrid: { value: this.gridTexels.texture },
      lightList: { value: this.listTexels.texture },
      lightCellsPerM: { value: new Vector2(CELLS / sizeM.x, CELLS / sizeM.z) },
    };
  }

  get count(): number {
    return this.shownCount;
  }

  /** If there are too many, the faintest are left out. */
  show(lights: Light[]): void {
    if (lights.length === 0 && this.shownCount === 0) return;
    if (lights.length > MAX_LIGHTS) lights.sort((a, b) => powerOf(b) - powerOf(a));
    this.shownCount = Math.min(lights.length, MAX_LIGHTS);
    this.bits.fill(0);
    for (let index = 0; index < this.shownCount; index++) {
      this.describe(lights[index], index);
      this.mark(lights[index], index);
    }
    this.gridTexels.touch(0, 0, CELLS, CELLS);
    this.listTexels.touch(0, 0, TEXELS_PER_LIGHT, MAX_LIGHTS);
  }

  upload(renderer: WebGLRenderer): void {
    this.gridTexels.uploadPatches(renderer);
    this.listTexels.uploadPatches(renderer);
  }

  /** Whether any light may reach a box. */
  reaches({ min, max }: Box3): boolean {
    if (this.shownCount === 0) return false;
    const { bits, sizeM } = this;
    const firstX = cellOf(min.x, sizeM.x);
    const lastX = cellOf(max.x, sizeM.x);
    for (let z = cellOf(min.z, sizeM.z), lastZ = cellOf(max.z, sizeM.z); z <= lastZ; z++) {
      for (let word = 4 * (z * CELLS + firstX); word < 4 * (z * CELLS + lastX + 1); word++) {
        if (bits[word] !== 0) return true;
      }
    }
    return false;
  }

  dispose(): void {
    for (const { texture } of [this.gridTexels, this.listTexels]) texture.dispose();
  }

  private describe({ position, colour, reachM, beam, strength }: Light, index: number): void {
    // The share of the beam is a line in the cosine off its axis: 0 at the rim, and 1 from well inside.
    const rim = beam ? Math.cos(beam.halfAngle) : 0;
    const slope = beam ? 1.15 / (1 - rim) : 0;
    const axis = beam?.direction ?? position;
    const { list } = this;
    const at = 4 * TEXELS_PER_LIGHT * index;
    texel.set(position.x, position.y, position.z, 1 / (reachM * reachM)).toArray(list, at);
    texel
      .set(colour.r * strength, colour.g * strength, colour.b * strength, beam ? -rim * slope : 1)
      .toArray(list, at + 4);
    texel.set(axis.x * slope, axis.y * slope, axis.z * slope, 0).toArray(list, at + 8);
  }

  private mark({ position, reachM, beam }: Light, index: number): void {
    // A narrow beam fits in the ball through its tip and its rim.
    const isNarrow = beam !== undefined && beam.halfAngle < Math.PI / 3;
    const radiusM = isNarrow ? reachM / (2 * Math.cos(beam.halfAngle)) : reachM;
    const centre = isNarrow ? addScaled(position, beam.direction, radiusM) : position;
    const { sizeM } = this;
    const cellM = sizeM.z / CELLS;
    for (let z = cellOf(centre.z - radiusM, sizeM.z), lastZ = cellOf(centre.z + radiusM, sizeM.z); z <= lastZ; z++) {
      const offM = centre.z - clamp(centre.z, z * cellM, (z + 1) * cellM);
      const halfM = Math.sqrt(Math.max(0, radiusM * radiusM - offM * offM));
      for (let x = cellOf(centre.x - halfM, sizeM.x), lastX = cellOf(centre.x + halfM, sizeM.x); x <= lastX; x++) {
        this.bits[4 * (z * CELLS + x) + (index >> 5)] |= 1 << (index & 31);
      }
    }
  }
}

function cellOf(placeM: number, sideM: number): number {
  return clamp(Math.floor((placeM / sideM) * CELLS), 0, CELLS - 1);
}

function powerOf({ colour, reachM, strength }: Light): number {
  return (colour.r + colour.g + colour.b) * strength * reachM;
}
