import { VOXEL_M, VOXELS_PER_M } from '../../../content/units.ts';
import { CARRIED_CORNER_GLSL } from '../../falling/carriedCorner.ts';
import { ATMOSPHERE_GLSL } from '../light/atmosphere.ts';
import { SHADOW_PLACES_GLSL } from '../light/shadowLookup.ts';
import { DETAIL_FIELD_GLSL } from './detailField.ts';
import { QUAD_CORNER_GLSL } from './quadBatch.ts';

export const TERRAIN_VARYINGS = /* glsl */ `
// In voxels, a little inside the face's own.
varying vec3 vCell;
varying vec3 vInOlderShadow;
varying vec3 vInNewerShadow;
// Finished screen colours: in the shade, and what the full sun adds. With multisampling a pixel's centre can lie far
// outside a thin quad, hence "centroid".
centroid varying vec3 vShaded;
centroid varying vec3 vSunned;
// x: the face's own share of the sun; y: how much of the smooth hill's is added, which is none but for the hills.
varying vec2 vSun;
// How strongly they show: x: the voxels' grain; y: growth; z: beds of rock; w: all, through the haze.
varying vec4 vLook;
#ifdef MOVERS
varying vec3 vInMoverShadow;
#endif
#if defined(CAUSTICS) || defined(LAMPS)
varying vec3 vPosition;
#endif
#ifdef LAMPS
centroid varying vec3 vColour;
varying vec3 vNormal;
#endif
`;

/** Whatever changes slowly over a quad is worked out here, down to tone and haze: there are far fewer corners than pixels. */
export const TERRAIN_VERTEX_SHADER = /* glsl */ `
${ATMOSPHERE_GLSL}
${QUAD_CORNER_GLSL}
${SHADOW_PLACES_GLSL}
${TERRAIN_VARYINGS}
#ifdef FALLING
${CARRIED_CORNER_GLSL}
#else
${DETAIL_FIELD_GLSL}
#endif
uniform highp sampler2D palette;
uniform sampler2D stainMap;
uniform vec2 perMapM;
uniform vec3 waterTint;
uniform float occlusionM;
// The width of a pixel, a metre from the eye.
uniform float pixelPerM;

// What is added to a plant's colour, as a share of it.
const vec3 LUSH = vec3(-0.42, -0.24, -0.1);
const vec3 DRY = vec3(0.42, 0.08, 0.05);
const vec3 SOOT = vec3(0.04, 0.028, 0.02);
const float SKY_HIGH = 256.0;

// 1 for a quad beside the line from a chase camera to its tank's stern, and 0 for one well clear of it.
float inTheWay(vec3 middle, vec3 halfSize) {
  const vec3 STERN = vec3(0.0, -2.5, -12.0);
  vec3 toStern = STERN * mat3(viewMatrix);
  vec3 fromEye = middle - cameraPosition;
  vec3 offLine = fromEye - toStern * clamp(dot(fromEye, toStern) * (1.0 / dot(STERN, STERN)), 0.0, 1.0);
  // It reaches far up, to take a whole crown, and less far down, so that bushes and stumps stay.
  vec3 gap = max(abs(offLine) - halfSize, 0.0) * vec3(1.0, offLine.y < 0.0 ? 1.7 : 0.5, 1.0);
  return 1.0 - smoothstep(6.8, 16.0, dot(gap, gap));
}

// Quads overlap by a tenth of a pixel, which closes the pinholes where a corner meets a longer edge.
// The more a face is foreshortened across an edge, the further that edge has to move.
vec3 overlapAt(QuadCorner corner, vec3 ray, float distanceM) {
  vec3 slant = abs(ray) * (1.0 / max(-dot(ray, corner.normal), 0.05));
  return corner.outward * (0.8 + slant) * (0.1 * pixelPerM * distanceM);
}

void main() {
  QuadCorner corner = quadCorner();
#ifdef FALLING
  vec3 home = carry(corner);
  float isOnMap = 1.0;
#else
  // The map's outer sides lie under the ground's top, but in the open.
  vec2 offMiddle = abs((corner.position.xz + 0.25 * corner.normal.xz) * perMapM - 0.5);
  float isOnMap = step(max(offMiddle.x, offMiddle.y), 0.5);
  corner.position += slideOf(corner.lattice, corner.position);
  vec3 home = corner.position - ${VOXEL_M / 2} * corner.normal;
#endif
  vec4 stain = textureLod(stainMap, home.xz * perMapM, 0.0);
  vec4 entry = texelFetch(palette, ivec2(corner.voxel, 0), 0);
  int bits = int(entry.a);
  // Grain, growth, 1 for ground, and glow.
  vec4 look = vec4(ivec4(bits) & ivec4(7, 7 << 3, 1 << 6, 7 << 7)) * vec4(1.0 / 7.0, 1.0 / 56.0, 1.0 / 64.0, 1.0 / 896.0);
  vec3 normal = corner.normal;
  vec3 ray = corner.position - cameraPosition;
  float distanceM = length(ray) + 0.001;
  ray *= 1.0 / distanceM;

  vec3 fromMiddle = corner.outward * corner.halfSize;
  float parted = float(bits >> 10) * inTheWay(corner.position - fromMiddle, corner.halfSize);
  vec3 place = corner.position - fromMiddle * parted;
  gl_Position = projectionMatrix * (viewMatrix * vec4(place + overlapAt(corner, ray, distanceM) * (1.0 - parted), 1.0));

  // Open ground is lit as the smooth hill, wholly so in the distance: lit face by face, its steps would be stripes.
#ifdef FALLING
  float isHill = 0.0;
#else
  float isHill = look.z * isOnMap * min(1.0, 1.0 + normal.y);
#endif
  float far = min(1.0, 0.01 * distanceM);
  float blurred = clamp(1.75 * far - 0.15, 0.0, 1.0);
  float smoothing = isHill * mix(0.45 + 0.15 * normal.y, 1.0, blurred);
  vSun = vec2((1.0 - smoothing) * max(0.0, dot(normal, toSun)), smoothing);
  vCell = home * ${VOXELS_PER_M}.0;
  vCell.y += SKY_HIGH * (1.0 - isOnMap);
  // Looked up from above the steps, so that they cast no shadows of their own, wherever they have slid.
  vec3 lifted = place + (normal + vec3(0.0, 0.6 * isHill, 0.0)) * (0.4 + 0.007 * distanceM);
  vInOlderShadow = inOlderShadow(lifted);
  vInNewerShadow = inNewerShadow(lifted);

  vec3 colour = entry.rgb + entry.rgb * mix(LUSH, DRY, stain.r) * (look.y * isOnMap);
  // The ground map has the soot of open ground, pixel by pixel.
  float nearBlast = clamp(2.5 - 0.4 * abs(stain.b * ${255 * VOXEL_M} - home.y), 0.0, 1.0);
  colour = mix(colour, SOOT, stain.g * nearBlast * (1.0 - 0.8 * isHill));
  // Only the nearest meshes have occlusion, so it is gone before the others take over.
  float corners = corner.occlusion * clamp(3.2 - 3.2 * distanceM / occlusionM, 0.0, 1.0);
  colour *= waterTint * (1.0 - corners * mix(0.72, 0.54 - 0.46 * blurred, isHill));

  float upward = mix(0.5 + 0.5 * normal.y, 0.92, smoothing);
  vec3 light = mix(groundLight, skyLight, upward) * (1.0 + 0.12 * (1.0 - smoothing) * normal.z) + 3.0 * look.w;
  vec3 sun = sunLight;
#ifdef RICH_TERRAIN
  sun *= cloudShade(place);
#endif
  float clear = 1.0 - hazeAt(distanceM);
  // The eye sees little colour by moonlight, which makes what the lamps reach stand out.
  vec3 seen = mix(colour, vec3(dot(colour, vec3(0.3, 0.5, 0.2))), 0.55 * night * (1.0 - look.w));
  vec3 shaded = toScreen(seen * light);
  vShaded = mix(hazeToward(ray), shaded, clear);
  vSunned = (toScreen(seen * (light + sun)) - shaded) * clear;
  vLook = vec4(look.x * (0.2 - 0.14 * far), look.y, 0.22 * look.z * (1.0 - look.y) * (1.0 - abs(normal.y)), clear);
#ifdef MOVERS
  vInMoverShadow = inMoverShadow(place);
#endif
#if defined(CAUSTICS) || defined(LAMPS)
  vPosition = place;
#endif
#ifdef LAMPS
  vColour = colour;
  vNormal = mix(normal, vec3(0.0, 1.0, 0.0), 0.7 * smoothing);
#endif
}`;
