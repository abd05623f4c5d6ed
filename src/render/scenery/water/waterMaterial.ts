import { DoubleSide, ShaderMaterial, type Texture } from 'three';
import { VOXEL_M } from '../../../content/units.ts';
import { ATMOSPHERE_GLSL } from '../light/atmosphere.ts';
import type { SharedShading } from '../sharedShading.ts';
import { FULL_DEPTH } from './waterMap.ts';

const VERTEX_SHADER = /* glsl */ `
varying vec3 vPosition;

void main() {
  vPosition = position;
  gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
}`;

const FRAGMENT_SHADER = /* glsl */ `
${ATMOSPHERE_GLSL}
uniform sampler2D waterMap;
uniform sampler2D reliefMap;
uniform vec2 perMapM;
uniform float surfaceM;
varying vec3 vPosition;

// In sRGB, like the sky that is mixed with them.
const vec3 SHALLOW = vec3(0.27, 0.68, 0.66);
const vec3 DEEP = vec3(0.06, 0.33, 0.46);
const vec3 MIRRORED_BANK = vec3(0.13, 0.26, 0.2);

// 1 where a mirrored ray is inside the hills by the time that it has gone this far.
float hitsBank(vec3 ray, float distanceM) {
  vec3 at = vPosition + ray * distanceM;
  return clamp(0.5 + 0.7 * (textureLod(reliefMap, at.xz * perMapM, 0.0).b * ${255 * VOXEL_M} - at.y), 0.0, 1.0);
}

// Colours are premultiplied.
vec4 over(vec4 under, vec3 colour, float cover) {
  return mix(under, vec4(colour, 1.0), cover);
}

vec3 ripples() {
  vec3 noise = textureLod(cloudNoise, vPosition.xz * vec2(0.045, 0.06) + timeS * vec2(0.016, 0.011), 0.0).rgb - 0.5;
#ifdef RICH_SHADING
  noise = 0.7 * (noise + textureLod(cloudNoise, vPosition.zx * 0.083 - timeS * vec2(0.013, 0.024), 0.0).rbg - 0.5);
#endif
  return noise;
}

void main() {
  vec3 water = textureLod(waterMap, vPosition.xz * perMapM, 0.0).rgb;
  // A wet column's outer corner filters to a quarter.
  if (water.r < 0.2) discard;

  vec3 toEye = cameraPosition - vPosition;
  float distanceM = length(toEye);
  toEye /= distanceM;
  float belowM = surfaceM - vPosition.y;
  float sunlight = terrainSunlight(vPosition + vec3(0.0, belowM + 0.3, 0.0));
  vec3 light = min(sqrt(skyLight + sunLight * (toSun.y * sunlight)), 1.05);
  float coverM = textureLod(reliefMap, vPosition.xz * perMapM, 0.0).b * ${255 * VOXEL_M} - surfaceM;
  light = mix(light, vec3(0.62), clamp(0.3 * coverM - 0.3, 0.0, 1.0));
  vec3 noise = ripples();
  vec4 colour;

  if (belowM > 0.01) {
    colour = over(vec4(0.0), light * mix(SHALLOW, DEEP, min(1.0, 0.2 + 0.3 * belowM)), gl_FrontFacing ? 0.85 : 0.0);
  } else if (toEye.y < 0.0) {
    colour = over(vec4(0.0), light * SHALLOW * (1.0 + noise.g), 0.7);
  } else {
    float depthM = water.g * ${FULL_DEPTH * VOXEL_M}.0;
    float murk = depthM / (depthM + 0.55 * toEye.y + 0.25);
    colour = over(vec4(0.0), light * mix(SHALLOW, DEEP, depthM / (depthM + 1.3)) * (1.0 + 0.2 * noise.g), murk);

    vec2 tilt = noise.gb * (0.3 / (1.0 + 0.02 * distanceM));
    vec3 mirrored = reflect(-toEye, normalize(vec3(tilt.x, 1.0, tilt.y)));
    float grazing = 1.0 - abs(mirrored.y);
    float fresnel = 0.06 + 0.6 * grazing * grazing * grazing * grazing;
    float bank = hitsBank(mirrored, 12.0);
#ifdef RICH_SHADING
    bank = max(bank, max(hitsBank(mirrored, 4.5), 0.8 * hitsBank(mirrored, 30.0)));
#endif
    vec3 reflection = mix(clearSky(0.75 * abs(mirrored.y)), light * MIRRORED_BANK, bank);
    colour = over(colour, reflection, fresnel + 0.15 * bank);
    float offSun = 1.0 - dot(mirrored, toSun);
    colour.rgb += sqrt(sunLight) * sunlight * (smoothstep(0.997, 1.0, 1.0 - offSun) * 0.6 + 0.16 / (1.0 + 40.0 * offSun));

    float lapping = abs(fract(0.22 * timeS + 2.0 * noise.r) - 0.5);
    colour = over(colour, light, 0.6 * smoothstep(0.0, 0.14, 0.72 + 0.4 * lapping - 0.25 * noise.g - water.b));
  }
  gl_FragColor = vec4(mix(colour.rgb, hazeColour * colour.a, hazeAt(distanceM)), colour.a);
}`;

export function waterMaterial(
  shared: SharedShading,
  waterMap: Texture,
  relief: Texture,
  surfaceM: number,
): ShaderMaterial {
  return new ShaderMaterial({
    defines: shared.defines,
    uniforms: {
      ...shared.uniforms,
      waterMap: { value: waterMap },
      reliefMap: { value: relief },
      surfaceM: { value: surfaceM },
    },
    vertexShader: VERTEX_SHADER,
    fragmentShader: shared.shadowLookupGlsl + FRAGMENT_SHADER,
    transparent: true,
    premultipliedAlpha: true,
    side: DoubleSide,
    forceSinglePass: true,
    depthWrite: false,
  });
}
