import { Color, FogExp2, type IUniform, Matrix3, Matrix4, Vector3 } from 'three';
import type { Climate } from '../../../content/climates.ts';
import { MAP_SIDE } from '../../../content/maps.ts';
import { VOXEL_M } from '../../../content/units.ts';
import { lerp } from '../../../core/scalar.ts';
import type { Vec3 } from '../../../core/vec3.ts';
import { tilingNoiseTexture } from '../sky/tilingNoise.ts';
import { type Daylight, SKY_COLOURS } from './daylight.ts';
import { TONE_GLSL } from './toneCurve.ts';

/** On a standard map. Over a larger one the air is clearer, by this power of its size. */
const HAZE_PER_M = 0.0028;
const CLEARING = 0.3;
/** Seen from higher than this the haze thins, so that the whole map stays clear from above. */
const THIN_AIR_M = 55;
/** An eye under water sees this many times as far as one that looks in, or nobody could fight there. */
const DIVER_SIGHT = 4.5;
/** Anything brighter on the screen glows, which is left to the sun and the moon. */
const BRIGHTEST_SKY = 0.93;
/** The billows' height above which there is cloud, for a clear sky and for a covered one. */
const CLOUD_FROM = [0.78, 0.36] as const;
const POLE = new Vector3(0.3, 0.6, 0.74).normalize();
const WHITE = new Color(1, 1, 1);

/** For both stages of the scenery's shaders. Sky and haze colours are in sRGB, where three also mixes its fog. */
export const ATMOSPHERE_GLSL = /* glsl */ `
uniform vec3 toSun;
uniform vec3 sunLight;
uniform vec3 skyLight;
uniform vec3 groundLight;
${SKY_COLOURS.map((name) => `uniform vec3 ${name}Colour;`).join('\n')}
uniform vec3 toGlow;
uniform float hazePerM;
uniform float night;
// 0 for an eye under water.
uniform float inAir;
uniform float cloudFrom;
uniform float surfaceM;
uniform float timeS;
uniform sampler2D cloudNoise;
${TONE_GLSL}
float hazeAt(float distanceM) {
  float depth = hazePerM * distanceM;
  return 1.0 - exp(-depth * depth);
}

// 1 toward the sun or the moon, and almost 0 away from it. Rays have a length of 1.
float glowToward(vec3 ray) {
  float toward = max(0.0, 0.5 + 0.5 * dot(ray, toGlow));
  toward *= toward;
  return toward * toward;
}

vec3 hazeToward(vec3 ray) {
  return mix(hazeColour, glowColour, glowToward(ray));
}

vec3 clearSky(vec3 ray) {
  float low = 1.0 - clamp(ray.y, 0.0, 1.0);
  low *= low;
  low *= low;
  float glow = glowToward(ray);
  vec3 sky = mix(zenithColour, mix(lowSkyColour, glowColour, 0.4 * glow * glow), min(1.0, 1.5 * low));
  return mix(sky, mix(hazeColour, glowColour, glow), low * mix(low * low, 1.0, 0.7 * glow));
}

// The share of the sun that the clouds let through.
float cloudShade(vec3 position) {
  float cloud = textureLod(cloudNoise, position.xz * 0.0016 + timeS * vec2(0.005, 0.002), 0.0).r;
  return 1.0 - 0.5 * smoothstep(cloudFrom, cloudFrom + 0.14, cloud);
}

// What the waves make of the sun on the bed: a drifting net of light. It is 1 above the water.
float caustics(vec3 position) {
  vec2 at = 2.9 * position.xz + 0.9 * sin(1.9 * position.zx + vec2(0.9, 1.2) * timeS);
  vec3 waves = sin(vec3(at, 0.7 * (at.x + at.y)) + vec3(0.7, -0.6, 1.0) * timeS);
  float net = max(0.0, 1.0 - 1.5 * abs(waves.x + waves.y + waves.z));
  return 1.0 + clamp(1.5 * (surfaceM - position.y), 0.0, 1.0) * (1.5 * net * net - 0.25);
}
`;

/** The light in the shade and the haze: as uniforms for the scenery, and as fog for stock materials. */
export class Atmosphere {
  readonly uniforms: Record<string, IUniform>;
  readonly fog = new FogExp2(0);
  private readonly noise = tilingNoiseTexture();
  private readonly hazePerM: number;
  private readonly murk: Color;
  private readonly wetTint: Color;
  private shown: { daylight: Daylight; isUnderwater: boolean } | null = null;

  constructor(
    private readonly climate: Climate,
    sizeM: Vec3,
  ) {
    this.hazePerM =
      (HAZE_PER_M * climate.haziness) / Math.max(1, Math.max(sizeM.x, sizeM.z) / (MAP_SIDE * VOXEL_M)) ** CLEARING;
    const shallows = new Color(climate.shallows);
    this.murk = new Color(climate.depths).lerp(shallows, 0.12);
    this.wetTint = shallows.clone().lerp(WHITE, 0.1).multiplyScalar(0.85);
    const each = (names: string[], make: () => unknown) => names.map((name) => [name, { value: make() }]);
    const colours = ['sunLight', 'skyLight', 'groundLight', 'waterTint', ...SKY_COLOURS.map((name) => `${name}Colour`)];
    this.uniforms = {
      ...Object.fromEntries([
        ...each(['toSun', 'toSunDisc', 'toMoonDisc', 'toGlow', 'toGlint'], () => new Vector3()),
        ...each(colours, () => new Color()),
        ...each(['hazePerM', 'night', 'inAir', 'surfaceM', 'timeS', 'twinkle'], () => 0),
      ]),
      starTurn: { value: new Matrix3() },
      aurora: { value: climate.aurora ?? 0 },
      cloudFrom: { value: lerp(...CLOUD_FROM, climate.cloudCover) },
      cloudNoise: { value: this.noise },
    };
  }

  update(daylight: Daylight, hour: number, eyeHeightM: number, isUnderwater: boolean): void {
    const { fog, uniforms, climate, shown } = this;
    fog.density = isUnderwater
      ? 1 / (DIVER_SIGHT * climate.clarityM)
      : this.hazePerM / Math.max(1, eyeHeightM / THIN_AIR_M);
    uniforms.hazePerM.value = fog.density;
    if (shown?.daylight === daylight && shown.isUnderwater === isUnderwater) return;
    this.shown = { daylight, isUnderwater };
    for (const name of ['toSun', 'toSunDisc', 'toMoonDisc', 'skyLight', 'groundLight'] as const) {
      uniforms[name].value.copy(daylight[name]);
    }
    uniforms.sunLight.value.copy(daylight.sun);
    uniforms.night.value = daylight.night;
    // The glow fades under the set sun, and grows again round the moon.
    const moonShare = Math.max(0, daylight.night - 0.45) / 0.55;
    uniforms.toGlow.value.lerpVectors(daylight.toSunDisc, daylight.toMoonDisc, moonShare);
    uniforms.toGlint.value.copy(daylight.toSun.dot(daylight.toSunDisc) > 0 ? daylight.toSunDisc : daylight.toMoonDisc);
    uniforms.starTurn.value.setFromMatrix4(new Matrix4().makeRotationAxis(POLE, (Math.PI * hour) / 12));

    const murk = daylight.sun.clone().multiplyScalar(daylight.toSun.y).add(daylight.skyLight).multiply(this.murk);
    for (const name of SKY_COLOURS) {
      uniforms[`${name}Colour`].value
        .copyLinearToSRGB(isUnderwater ? murk : daylight[name])
        .multiplyScalar(BRIGHTEST_SKY);
    }
    fog.color.copySRGBToLinear(uniforms.hazeColour.value);
    uniforms.inAir.value = Number(!isUnderwater);
    uniforms.waterTint.value.copy(isUnderwater ? this.wetTint : WHITE);
  }

  dispose(): void {
    this.noise.dispose();
  }
}
