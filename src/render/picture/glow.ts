import {
  CustomBlending,
  HalfFloatType,
  type IUniform,
  OneMinusSrcAlphaFactor,
  type Texture,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { GLOW } from '../../content/lights.ts';
import { lerp } from '../../core/scalar.ts';
import { ScreenPass } from './screenPass.ts';

/** The first level's height, whatever the picture's: so the glow is as wide, and as cheap, on any screen. */
const FIRST_HEIGHT = 180;
const LEVELS = 4;

const CORNERS = /* glsl */ `
#define CORNERS(read, at, reach) (0.25 * (read(at + reach) + read(at - reach) + read(at + vec2(reach.x, -reach.y)) + read(at + vec2(-reach.x, reach.y))))`;

/** The tone curve never reaches white, so how near a pixel comes to it tells how bright it was. */
const GATHER_SHADER = /* glsl */ `${CORNERS}
uniform sampler2D picture;
uniform vec2 drawnShare;
uniform float from;
uniform vec2 reach;

vec3 bright(vec2 at) {
  vec3 colour = textureLod(picture, at * drawnShare, 0.0).rgb;
  float over = max(0.0, max(colour.r, max(colour.g, colour.b)) - from) / (1.0 - from);
  return colour * colour * (over * over);
}

void main() {
  gl_FragColor = vec4(CORNERS(bright, vAt, reach), 1.0);
}`;

const BLUR_SHADER = /* glsl */ `${CORNERS}
uniform sampler2D source;
uniform vec2 reach;
uniform float cover;

vec3 read(vec2 at) {
  return textureLod(source, at, 0.0).rgb;
}

void main() {
  gl_FragColor = vec4(CORNERS(read, vAt, reach), cover);
}`;

/** Bloom: the brightest pixels, blurred down through ever smaller pictures and back up. */
export class Glow {
  private readonly levels = Array.from(
    { length: LEVELS },
    () => new WebGLRenderTarget(1, 1, { depthBuffer: false, type: HalfFloatType }),
  );
  private readonly reach = { value: new Vector2() };
  private readonly source: IUniform<Texture | null> = { value: null };
  private readonly from = { value: 1 };
  private readonly cover = { value: 1 };
  private readonly gather: ScreenPass;
  private readonly blur = new ScreenPass(BLUR_SHADER, { source: this.source, reach: this.reach, cover: this.cover });

  constructor(pictureUniforms: Record<'picture' | 'drawnShare', IUniform>) {
    this.gather = new ScreenPass(GATHER_SHADER, { ...pictureUniforms, reach: this.reach, from: this.from });
    Object.assign(this.blur.material, { blending: CustomBlending, blendDst: OneMinusSrcAlphaFactor });
  }

  get texture(): Texture {
    return this.levels[0].texture;
  }

  resize(widthPx: number, heightPx: number): void {
    const shrink = Math.min(0.5, FIRST_HEIGHT / Math.min(widthPx, heightPx));
    this.levels.forEach((level, index) => {
      level.setSize(Math.ceil((widthPx * shrink) / 2 ** index), Math.ceil((heightPx * shrink) / 2 ** index));
    });
  }

  /** `night` runs from 0 to 1. */
  draw(renderer: WebGLRenderer, night: number): void {
    const { levels } = this;
    this.from.value = lerp(GLOW.from.day, GLOW.from.night, night);
    this.reach.value.set(0.25 / levels[0].width, 0.25 / levels[0].height);
    this.gather.draw(renderer, levels[0]);
    for (let level = 1; level < LEVELS; level++) this.spread(renderer, levels[level - 1], levels[level], 1);
    for (let level = LEVELS - 1; level > 0; level--)
      this.spread(renderer, levels[level], levels[level - 1], GLOW.spread);
  }

  dispose(): void {
    for (const part of [...this.levels, this.gather, this.blur]) part.dispose();
  }

  private spread(renderer: WebGLRenderer, from: WebGLRenderTarget, to: WebGLRenderTarget, cover: number): void {
    this.source.value = from.texture;
    this.reach.value.set(0.9 / from.width, 0.9 / from.height);
    this.cover.value = cover;
    this.blur.draw(renderer, to);
  }
}
