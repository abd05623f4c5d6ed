import { DoubleSide, ShaderMaterial } from 'three';
import { VOXEL_M } from '../../../content/units.ts';
import { SHADOW_LOOKUP_GLSL } from '../light/shadowLookup.ts';
import type { SharedShading } from '../sharedShading.ts';
import { BACKDROP_GLSL } from './backdrop.ts';
import { FULL_DEPTH } from './waterMap.ts';
import { WATER_GLSL } from './waterShading.ts';

const VARYINGS = /* glsl */ `
varying vec3 vPosition;
varying vec4 vClip;`;

const VERTEX_SHADER = /* glsl */ `${VARYINGS}
uniform float surfaceM;

void main() {
  vPosition = vec3(position.x, surfaceM, position.z);
  gl_Position = vClip = projectionMatrix * (viewMatrix * vec4(vPosition, 1.0));
}`;

const MIRROR_GLSL = /* glsl */ `
${BACKDROP_GLSL}
uniform int mirrorSteps;
// Each step is this many times as long as the last.
uniform float mirrorStride;

// Follows a ray through the backdrop, in steps that grow, until it passes behind something. a is how sure it is.
vec4 mirrorImage(vec3 ray, float jitter) {
  vec4 along = projectionMatrix * vec4(mat3(viewMatrix) * ray, 0.0);
  float nearM = 0.0;
  float farM = (0.7 + 0.012 * vClip.w) * (1.0 + jitter);
  bool isHit = false;
  for (int taken = 0; taken < mirrorSteps; taken++) {
    vec4 at = vClip + along * farM;
    if (at.y > at.w) break;
    float depthM = depthAt(at.xy / at.w);
    // What is nearer than the last step only hides the ray.
    isHit = depthM < at.w && depthM > vClip.w + along.w * 0.7 * nearM - 0.5;
    if (isHit) {
      farM = clamp((depthM - vClip.w) / max(along.w, 0.1), nearM, farM);
      break;
    }
    nearM = farM;
    farM *= mirrorStride;
  }
  // A ray that meets nothing ends in the sky, with its clouds and far peaks.
  vec4 end = vClip + along * (isHit ? farM : 4000.0);
  vec2 onScreen = end.xy / end.w;
  float isSeen = step(0.0, end.w) * step(isHit ? vClip.w - 1.0 : vClip.w, depthAt(onScreen));
  return vec4(colourAt(onScreen), isSeen * clamp(6.0 - 6.0 * onScreen.y, 0.0, 1.0));
}

// What lies behind the surface, bent by it. a is the way there, in depths ahead of the eye.
vec4 refracted(vec2 slope) {
  vec2 straight = vClip.xy / vClip.w;
  float straightM = depthAt(straight) - vClip.w;
  vec2 bent = straight + slope * (min(straightM, 2.5) * 0.3 / (vClip.w + 3.0));
  float bentM = depthAt(bent) - vClip.w;
  return bentM > 0.0 ? vec4(colourAt(bent), bentM) : vec4(colourAt(straight), max(0.0, straightM));
}
`;

const FRAGMENT_SHADER = /* glsl */ `
${WATER_GLSL}${VARYINGS}
uniform vec3 toGlint;
uniform float twinkle;
#ifdef MIRROR
${MIRROR_GLSL}
#endif

// Colours are premultiplied.
vec4 over(vec4 under, vec3 colour, float cover) {
  return mix(under, vec4(colour, 1.0), cover);
}

// xy: the slope; z: a smooth noise; all about -0.5 to 0.5.
vec3 waves() {
  vec3 noise = textureLod(cloudNoise, vPosition.xz * vec2(0.03, 0.042) + timeS * vec2(0.013, 0.009), 0.0).gba - 0.5;
#ifdef MIRROR
  noise = 0.7 * (noise + textureLod(cloudNoise, vPosition.zx * 0.057 - timeS * vec2(0.011, 0.02), 0.0).bga - 0.5);
#endif
  return noise;
}

void main() {
  vec2 onMap = vPosition.xz * perMapM;
  vec2 insideM = (0.5 - abs(onMap - 0.5)) / perMapM;
  float toRimM = min(insideM.x, insideM.y);
  vec3 water = toRimM < 0.0 ? vec3(1.0) : textureLod(waterMap, onMap, 0.0).rgb;
  // A wet column's outer corner filters to a quarter.
  if (water.r < 0.2) discard;

  vec3 ray = vPosition - cameraPosition;
  float distanceM = length(ray);
  ray /= distanceM;
  float open = toRimM < 0.0 ? 1.0 : openness(vPosition);
  float sunlight = toRimM < 0.0 ? 1.0 : terrainSunlight(vPosition + vec3(0.0, 0.3, 0.0));
  vec3 wave = waves();
  vec2 tilt = wave.xy * (0.2 / (1.0 + 0.03 * distanceM));
  vec3 mirrored = reflect(ray, normalize(vec3(tilt.x, 1.0, tilt.y)));
  mirrored.y = abs(mirrored.y);
  vec3 horizon = hazeToward(ray);
  vec3 lamps = lampLight(vPosition, 0.45 * mirrored);
  vec3 light = mix(CAVE_LIGHT, skyLight, open) + sunLight * (toSun.y * mix(0.45 * open, 1.0, sunlight)) + lamps;

#ifdef OPEN_SEA
  // The bed ends at the rim, so the sea has to be bottomless by then. The shelf's corners are rounded.
  float offshore = smoothstep(45.0, 90.0, length(max(vec2(0.0), 90.0 - insideM)));
  float abyssM = 36.0 * offshore * offshore * min(1.0, 3.0 * water.g + max(0.0, 1.0 - 0.2 * toRimM));
  float haze = max(hazeAt(distanceM * (1.0 - 0.4 * offshore)), smoothstep(700.0, 1300.0, distanceM));
#else
  float abyssM = 0.0;
  float haze = hazeAt(distanceM);
#endif
#ifdef MIRROR
  vec4 behind = refracted(wave.xy);
  float throughM = behind.a * distanceM / vClip.w;
  float depthM = throughM * abs(ray.y);
  // Light bends down as it goes in, so a slanting look is shorter than it seems.
  float wayM = min(throughM, 2.0 * depthM) + abyssM;
#else
  float depthM = water.g * ${FULL_DEPTH * VOXEL_M}.0;
  float wayM = 2.4 * depthM + abyssM;
#endif
  float murk = wayM / (wayM + clarityM * clarityM / (clarityM + 0.6 * wayM));
  vec3 body = toScreen(light * mix(0.5 * shallows, depths, murk) * (1.0 + 0.35 * wave.x));
#ifdef MIRROR
  // The first metre is clearer than the rest, for the sake of the fish.
  float dimM = wayM * wayM / (wayM + 1.5);
  vec4 colour = vec4(behind.rgb * exp(-dimM * lossPerM) + body * (1.0 - exp(-1.2 * dimM / clarityM)), 1.0);
  vec4 window = vec4(behind.rgb, 1.0);
#else
  vec4 colour = over(vec4(0.0), body, min(1.0, 0.15 + murk));
  vec4 window = vec4(0.0);
#endif

#ifdef FROM_BELOW
  // From below, light comes in through a window overhead; beyond its rippling rim the surface mirrors the murk.
  float clear = smoothstep(0.2, 0.5, ray.y + 0.5 * wave.x);
  vec3 shimmer = toScreen(light * shallows * (0.3 + max(0.0, wave.y + wave.x) * 1.3));
  colour = over(window, mix(shimmer, toScreen(light * mix(shallows, FOAM, 0.5)), clear), 0.92 - 0.45 * clear);
#else
  float grazing = 1.0 - mirrored.y;
  grazing *= grazing;
  vec3 ahead = vPosition + mirrored * 12.0;
  float bank = max(1.0 - open, step(0.0, toRimM) * clamp(0.5 + 0.7 * (groundHeightM(ahead.xz) - ahead.y), 0.0, 1.0));
  vec3 sky = mix(zenithColour, horizon, grazing * (0.4 + 0.6 * grazing));
  vec3 image = mix(sky, 0.55 * body, bank);
#ifdef MIRROR
  vec4 seen = mirrorImage(mirrored, 0.8 * wave.z);
  image = mix(image, seen.rgb, seen.a);
#endif
  colour = over(colour, image, 0.07 + 0.82 * grazing * (0.4 + 0.6 * grazing) * (1.0 - 0.5 * mirrored.y));

  // Small waves that are too fine to bend the image still catch the sun.
  float offSun = 1.0 - dot(normalize(mirrored + 0.35 * vec3(wave.x, wave.z, wave.y)), toGlint);
  vec3 glint = sqrt(sunLight) * (sunlight * (smoothstep(0.003, 0.0008, offSun) * (0.2 + 0.4 * twinkle) + 0.16 / (1.0 + 50.0 * offSun)));
  colour.rgb += glint + min(lamps, 1.0) * (0.06 + 0.5 * smoothstep(0.14, 0.26, dot(wave.xy, ray.xz)));

  float lapping = abs(fract(0.2 * timeS + 0.8 * wave.z) - 0.5);
  float froth = 0.7 + 0.36 * lapping + 0.3 * wave.z - water.b;
#ifndef OPEN_SEA
  // Where it pours over the rim.
  froth = max(froth, 0.08 - 0.07 * toRimM + 0.35 * wave.z);
#endif
#ifdef MIRROR
  // Round whatever stands in it.
  froth = max(froth, 0.17 - 0.75 * depthM + 0.22 * wave.z);
#endif
  colour = over(colour, toScreen(FOAM * light), 0.62 * smoothstep(0.0, 0.12, froth));
#endif
  gl_FragColor = vec4(mix(colour.rgb, horizon * colour.a, haze), colour.a);
}`;

/**
 * With `MIRROR` defined it needs a backdrop; without, it is blended over the bed and mirrors only the hills' shapes.
 * A software renderer pays for both sides of a branch, so `FROM_BELOW` and `OPEN_SEA` are defines too.
 */
export function waterMaterial({ uniforms }: SharedShading, defines: Record<string, boolean>): ShaderMaterial {
  return new ShaderMaterial({
    defines,
    uniforms,
    vertexShader: VERTEX_SHADER,
    fragmentShader: SHADOW_LOOKUP_GLSL + FRAGMENT_SHADER,
    transparent: true,
    premultipliedAlpha: true,
    side: DoubleSide,
    forceSinglePass: true,
    depthWrite: false,
  });
}
