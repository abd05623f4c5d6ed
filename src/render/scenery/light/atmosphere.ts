import {
  Color,
  CustomToneMapping,
  FogExp2,
  HemisphereLight,
  type IUniform,
  ShaderChunk,
  type WebGLRenderer,
} from 'three';
import { cloudNoiseTexture } from '../cloudNoise.ts';
import type { Daylight } from './daylight.ts';

const HAZE_PER_M = 0.0028;
/** Seen from higher than this the haze thins, so that the whole map stays clear from above. */
const THIN_AIR_M = 55;
const UNDERWATER_HAZE_PER_M = 0.07;
const UNDERWATER_TINT = new Color(0x2c7f94);
/** What is left of the light under water, and out of it. */
const LIGHT_KEPT = { wet: new Color(0.25, 0.95, 1.5), dry: new Color(1, 1, 1) };

/** Leaves dark and middle tones as the palette has them, and rounds off the brightest. */
const TONE_CURVE = 'color * inversesqrt(0.9 + 0.62 * color * color)';
ShaderChunk.tonemapping_pars_fragment = ShaderChunk.tonemapping_pars_fragment.replace(
  'vec3 CustomToneMapping( vec3 color ) { return color; }',
  `vec3 CustomToneMapping( vec3 color ) { return ${TONE_CURVE}; }`,
);

/** For both stages of the scenery's shaders. Sky and haze colours are in sRGB, where three also mixes its fog. */
export const ATMOSPHERE_GLSL = /* glsl */ `
uniform vec3 toSun;
uniform vec3 sunLight;
uniform vec3 skyLight;
uniform vec3 groundLight;
uniform vec3 zenithColour;
uniform vec3 hazeColour;
uniform vec3 cloudColour;
uniform float hazePerM;
uniform float timeS;
uniform sampler2D cloudNoise;

float hazeAt(float distanceM) {
  float depth = hazePerM * distanceM;
  return 1.0 - exp(-depth * depth);
}

// Linear light to the screen. The sRGB curve is fitted with a square root, since pow is dear on a software renderer.
vec3 toScreen(vec3 color) {
  vec3 root = sqrt(${TONE_CURVE});
  return root * (1.13 - 0.13 * root);
}

vec3 clearSky(float sinElevation) {
  float nearHorizon = 1.0 - clamp(sinElevation, 0.0, 1.0);
  nearHorizon *= nearHorizon;
  return mix(zenithColour, hazeColour, nearHorizon * nearHorizon);
}
`;

/** The light in the shade and the haze: as uniforms for the scenery, and as a light and fog for stock materials. */
export class Atmosphere {
  readonly uniforms: Record<string, IUniform>;
  readonly shade: HemisphereLight;
  readonly fog = new FogExp2(0);
  private readonly cloudNoise = cloudNoiseTexture();
  private readonly underwaterHaze: Color;

  constructor(
    renderer: WebGLRenderer,
    private readonly daylight: Daylight,
  ) {
    renderer.toneMapping = CustomToneMapping;
    // three divides a surface's colour by π.
    this.shade = new HemisphereLight(daylight.skyLight, daylight.groundLight, Math.PI);
    this.underwaterHaze = daylight.haze.clone().multiply(UNDERWATER_TINT);
    this.uniforms = {
      toSun: { value: daylight.toSun },
      sunLight: { value: daylight.sun },
      skyLight: { value: daylight.skyLight },
      groundLight: { value: daylight.groundLight },
      zenithColour: { value: new Color() },
      cloudColour: { value: new Color() },
      hazeColour: { value: new Color() },
      waterTint: { value: LIGHT_KEPT.dry },
      hazePerM: { value: 0 },
      timeS: { value: 0 },
      cloudNoise: { value: this.cloudNoise },
    };
  }

  update(timeS: number, eyeHeightM: number, isUnderwater: boolean): void {
    const { fog, uniforms } = this;
    fog.color.copy(isUnderwater ? this.underwaterHaze : this.daylight.haze);
    fog.density = isUnderwater ? UNDERWATER_HAZE_PER_M : HAZE_PER_M / Math.max(1, eyeHeightM / THIN_AIR_M);
    uniforms.hazeColour.value.copyLinearToSRGB(fog.color);
    uniforms.zenithColour.value.copyLinearToSRGB(isUnderwater ? fog.color : this.daylight.zenith);
    uniforms.cloudColour.value.copyLinearToSRGB(isUnderwater ? fog.color : this.daylight.cloud);
    uniforms.hazePerM.value = fog.density;
    uniforms.timeS.value = timeS;
    uniforms.waterTint.value = isUnderwater ? LIGHT_KEPT.wet : LIGHT_KEPT.dry;
    this.shade.color.copy(this.daylight.skyLight).multiply(uniforms.waterTint.value);
  }

  dispose(): void {
    this.cloudNoise.dispose();
  }
}
