import { VOXEL_M, VOXELS_PER_M } from '../../../content/units.ts';
import { ATMOSPHERE_GLSL } from '../light/atmosphere.ts';
import { LIGHTING_GLSL } from '../light/lighting.ts';
import { TERRAIN_VARYINGS } from './terrainVertex.ts';

export const TERRAIN_FRAGMENT_SHADER = /* glsl */ `
${ATMOSPHERE_GLSL}
${LIGHTING_GLSL}
${TERRAIN_VARYINGS}
uniform sampler2D stainMap;

// What is added to a plant's colour, as a share of it.
const vec3 LUSH = vec3(-0.42, -0.24, -0.1);
const vec3 DRY = vec3(0.42, 0.08, 0.05);
const vec3 SOOT = vec3(0.04, 0.028, 0.02);

// -0.5 to 0.5
float cellNoise(vec3 cell) {
  vec3 mixed = fract(cell * vec3(0.1373, 0.2719, 0.1931));
  return fract(dot(mixed, mixed.yzx + 7.3) * (mixed.x + mixed.z + 19.7)) - 0.5;
}

// A few voxels of green ground have a dot of white or yellow on top; they grow in drifts.
vec3 withFlowers(vec3 colour, vec2 inCell, float chance, float drift) {
  vec2 offCentre = abs(inCell - 0.5);
  bool isMeadow = vLook.z * vNormal.y > 0.5 && vColour.g > 1.3 * vColour.r;
  bool isFlower = isMeadow && chance > 0.53 - 0.4 * drift && max(offCentre.x, offCentre.y) < 0.13;
  vec3 petals = vec3(0.8, 0.72, 0.7 * step(0.5, fract(90.0 * chance)));
  return mix(colour, petals, float(isFlower) * clamp(2.0 - 5.0 * vShade.y, 0.0, 1.0));
}

void main() {
  float far = min(1.0, vShade.y);
  vec2 onMap = (vPosition.xz + 0.25 * vNormal.xz) * perHillMapM;
  vec4 relief = textureLod(hillMap, onMap, 0.0);
#ifdef FALLING
  vec3 home = vHome;
  vec4 stain = textureLod(stainMap, home.xz * perHillMapM, 0.0);
  relief.rga = vec3(0.5);
#else
  vec3 home = vPosition - ${VOXEL_M / 2} * vNormal;
  vec4 stain = textureLod(stainMap, onMap, 0.0);
#endif
  // The map's outer sides lie under the ground's top, but in the open.
  vec2 offMiddle = abs(onMap - 0.5) + abs(vNormal.xz) * perHillMapM * (1.5 * vShade.y);
  float isOnMap = step(max(offMiddle.x, offMiddle.y), 0.5);
  float coverM = isOnMap * (relief.b * FULL_BYTE_M - vPosition.y);

  // Open ground is lit as the smooth hill, wholly so in the distance: lit face by face, its steps would be stripes.
  float isHill = vLook.z * isOnMap * clamp(2.0 + vShade.y - coverM, 0.0, 1.0);
  vec2 lean = relief.rg * 2.0 - 1.0;
  float flatness = max(0.0, 1.0 - dot(lean, lean));
  vec3 hillNormal = vec3(lean.x, sqrt(flatness), lean.y);
  float blurred = min(1.0, 1.7 * far);
  float smoothing = isHill * (0.45 + 0.55 * blurred) * min(1.0, 0.4 + 0.5 * far + hillNormal.y);
  // What is painted from above would run down a cliff in streaks.
  float level = isOnMap * min(1.0, 2.0 * flatness);
  float crest = isHill * level * (relief.a - 0.5);

  vec3 cell = floor(home * ${VOXELS_PER_M}.0);
  float chance = cellNoise(cell);
  float speckle = chance * (1.0 - 0.75 * far);
  // Cliffs and cuts show thin beds, which wander with the mottling above them.
  float bed = floor(0.5 * cell.y + 2.0 * stain.r + 0.6 * stain.a + 0.3 * chance);
  float seam = (fract(bed * (bed * 0.0731 + 0.618)) - 0.5) * vLook.z * (1.0 - abs(vNormal.y));
  float mottle = mix(1.3 * seam, stain.a - 0.5, level * isHill);
  vec3 colour = vColour * (1.0 + 0.24 * mottle + 0.4 * vLook.x * speckle);
  colour += colour * mix(LUSH, DRY, stain.r + 0.7 * crest + 0.15 * speckle) * (vLook.y * isOnMap);
#if defined(RICH_TERRAIN) && !defined(FALLING)
  colour = withFlowers(colour, home.xz * ${VOXELS_PER_M}.0 - cell.xz, chance, level * mottle);
#endif
  float nearBlast = clamp(2.5 - 0.4 * abs(stain.b * FULL_BYTE_M - home.y), 0.0, 1.0);
  colour = mix(colour, SOOT, min(0.93, stain.g * (2.0 - stain.g) * (1.0 + 0.7 * speckle)) * nearBlast);
  // With multisampling a pixel's centre can lie far outside a thin quad.
  colour *= 1.0 - clamp(vShade.x, 0.0, 1.0) * mix(0.72, 0.46 * (1.0 - blurred * hillNormal.y), isHill);

  vec3 normal = mix(vNormal, hillNormal, smoothing);
  vec3 light = shadeLight(0.5 + 0.5 * normal.y, coverM) * (1.0 + crest + 0.12 * (1.0 - smoothing) * vNormal.z);
  float sunlight = mix(max(0.0, dot(vNormal, toSun)), max(0.0, dot(hillNormal, toSun)), smoothing);
  if (sunlight > 0.0) {
    // Looked up from above the steps, so that they cast no shadows of their own, wherever they have slid.
    sunlight *= terrainSunlight(vPosition + mix(vNormal, hillNormal, isHill) * (0.5 + 0.7 * vShade.y));
    if (sunlight > 0.0) sunlight *= moverSunlight(vPosition);
  }
#if defined(CAUSTICS) && defined(RICH_TERRAIN)
  sunlight *= caustics(vPosition);
#endif
  light += sunLight * (sunlight * vShade.z) + vLook.w * (1.0 + speckle);
#ifdef LAMPS
  light += lampLight(vPosition, normal);
#endif
  gl_FragColor = vec4(toScreen(max(colour * light * lightKept, 0.0)) * vHaze.a + vHaze.rgb, 1.0);
}`;
