import { Color, FogExp2, HemisphereLight, type IUniform, NeutralToneMapping, type WebGLRenderer } from 'three';
import { cloudNoiseTexture } from '../cloudNoise.ts';
import type { Daylight } from './daylight.ts';

const HAZE_PER_M = 0.0032;
const UNDERWATER_HAZE_PER_M = 0.05;
const UNDERWATER_TINT = new Color(0x3f8f98);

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
    renderer.toneMapping = NeutralToneMapping;
    // three divides a surface's colour by π.
    this.shade = new HemisphereLight(daylight.skyLight, daylight.groundLight, Math.PI);
    this.underwaterHaze = daylight.haze.clone().multiply(UNDERWATER_TINT);
    this.uniforms = {
      toSun: { value: daylight.toSun },
      sunLight: { value: daylight.sun },
      skyLight: { value: daylight.skyLight },
      groundLight: { value: daylight.groundLight },
      zenithColour: { value: daylight.zenith.clone().convertLinearToSRGB() },
      cloudColour: { value: daylight.cloud.clone().convertLinearToSRGB() },
      hazeColour: { value: new Color() },
      hazePerM: { value: 0 },
      timeS: { value: 0 },
      cloudNoise: { value: this.cloudNoise },
    };
  }

  update(timeS: number, isUnderwater: boolean): void {
    const { fog, uniforms } = this;
    fog.color.copy(isUnderwater ? this.underwaterHaze : this.daylight.haze);
    fog.density = isUnderwater ? UNDERWATER_HAZE_PER_M : HAZE_PER_M;
    uniforms.hazeColour.value.copyLinearToSRGB(fog.color);
    uniforms.hazePerM.value = fog.density;
    uniforms.timeS.value = timeS;
  }

  dispose(): void {
    this.cloudNoise.dispose();
  }
}
