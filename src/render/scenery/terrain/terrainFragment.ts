import { VOXEL_M } from '../../../content/units.ts';
import { ATMOSPHERE_GLSL } from '../light/atmosphere.ts';
import { LIGHTING_GLSL } from '../light/lighting.ts';
import { CLEAN_TONE } from './groundMap.ts';
import { TERRAIN_VARYINGS } from './terrainVertex.ts';

/** The waves' light on the bed has faded away by here. */
export const CAUSTICS_M = 60;

/** Open ground costs one texture sample. All colours here are the screen's: about the square roots of the light. */
export const TERRAIN_FRAGMENT_SHADER = /* glsl */ `
// The ground map's shadows are soft already, and walls need none of their own.
#ifndef SOFTEST_SHADOWS
#undef SOFT_SHADOWS
#endif
${ATMOSPHERE_GLSL}
${LIGHTING_GLSL}
${TERRAIN_VARYINGS}
uniform sampler2D groundMap;

const vec3 TAKEN_BY_SOOT = vec3(0.4, 0.52, 0.5);

// -0.5 to 0.5
float noiseOf(float seed) {
  float turn = fract(seed);
  return fract(turn * (397.0 * turn + 211.0)) - 0.5;
}

void main() {
#ifdef FALLING
  vec3 place = vPosition;
#else
  vec3 place = vCell * ${VOXEL_M};
#endif
  vec4 ground = textureLod(groundMap, place.xz * perHillMapM, 0.0);
  float coverM = ground.b * FULL_BYTE_M - place.y;
  // Cliffs, trees, buildings and tunnels are not where the ground map was lit.
  float isOpen = clamp(3.0 - abs(coverM + 0.3), 0.0, float(vSun.y > 0.0));
  float sun = vSun.x + vSun.y * ground.r;
  float unshadowed = ground.g;
  if (isOpen < 0.99 && sun > 0.0) unshadowed = mix(terrainSunlightAt(vInOlderShadow, vInNewerShadow), ground.g, isOpen);
  sun *= unshadowed;
#ifdef MOVERS
  if (sun > 0.0) sun *= moverSunlightAt(vInMoverShadow);
#endif
#if defined(CAUSTICS) && defined(RICH_TERRAIN)
  sun *= mix(1.0, caustics(vPosition), clamp(5.0 - 4.0 * distance(vPosition, cameraPosition) / ${CAUSTICS_M}.0, 0.0, 1.0));
#endif

  vec3 cell = floor(vCell);
  float chance = noiseOf(dot(cell, vec3(0.1373, 0.2719, 0.1931)));
  float tone = (ground.a - ${CLEAN_TONE}) * isOpen;
  float soot = max((0.7 * chance - 1.9) * tone - 0.3, 0.0);
  // Cliffs and cuts show thin beds, with ragged borders.
  float bed = noiseOf(0.0137 * floor(0.5 * cell.y + 0.35 * chance));
  float shift = (0.8 * max(tone, -0.16) + vLook.x * chance + vLook.z * bed) * vLook.w;
  // Plants are yellower where they are lighter.
  vec3 tint = 1.0 + shift + vec3(0.6 * shift * vLook.y * (1.0 - soot), 0.0, 0.0) - TAKEN_BY_SOOT * (soot * vLook.w);

  float buried = buriedShare(coverM) * vLook.w;
  vec3 colour = (vShaded * (1.0 - TAKEN_UNDERGROUND * buried) + vSunned * (sun * (1.5 - 0.5 * sun))) * tint;
#ifdef LAMPS
  vec3 lamps = toScreen(vColour * tint * tint * lampLight(vPosition, vNormal)) * vLook.w;
  colour *= colour;
  colour = sqrt(colour + lamps * lamps * max(1.0 - colour, 0.0));
#endif
  gl_FragColor = vec4(colour, 1.0);
}`;
