import { CARRIED_CORNER_GLSL } from '../../falling/carriedCorner.ts';
import { ATMOSPHERE_GLSL } from '../light/atmosphere.ts';
import { DETAIL_FIELD_GLSL } from './detailField.ts';
import { QUAD_CORNER_GLSL } from './quadBatch.ts';

export const TERRAIN_VARYINGS = /* glsl */ `
varying vec3 vPosition;
varying vec3 vNormal;
varying vec3 vColour;
// x: darkness of corners; y: distance, in hundreds of metres; z: the sun's share past the clouds.
varying vec3 vShade;
// x: grain; y: growth; z: 1 for a face of the hills; w: glow.
varying vec4 vLook;
// Its colour times its cover, and what it leaves of the ground's.
varying vec4 vHaze;
#ifdef FALLING
varying vec3 vHome;
#endif
`;

export const TERRAIN_VERTEX_SHADER = /* glsl */ `
${ATMOSPHERE_GLSL}
${QUAD_CORNER_GLSL}
${TERRAIN_VARYINGS}
#ifdef FALLING
${CARRIED_CORNER_GLSL}
#else
${DETAIL_FIELD_GLSL}
#endif
uniform highp sampler2D palette;
uniform float occlusionM;
// The width of a pixel, a metre from the eye.
uniform float pixelPerM;

// 1 for a quad beside the line from a chase camera to its tank's stern, and 0 for one well clear of it.
float inTheWay(vec3 middle, vec3 halfSize) {
  vec3 toStern = vec3(0.0, -2.5, -12.0) * mat3(viewMatrix);
  vec3 fromEye = middle - cameraPosition;
  vec3 offLine = fromEye - toStern * clamp(dot(fromEye, toStern) * (1.0 / 150.25), 0.0, 1.0);
  // It reaches far up, to take a whole crown, and less far down, so that bushes and stumps stay.
  vec3 gap = max(abs(offLine) - halfSize, 0.0) * vec3(1.0, offLine.y < 0.0 ? 1.7 : 0.5, 1.0);
  return clamp(1.73 - 0.108 * dot(gap, gap), 0.0, 1.0);
}

// Quads overlap by a tenth of a pixel, which closes the pinholes where a corner meets a longer edge.
// The more a face is foreshortened across an edge, the further that edge has to move.
vec3 overlapAt(QuadCorner corner, vec3 ray, float distanceM) {
  vec3 slant = abs(ray) / max(-dot(ray, corner.normal), 0.05);
  return corner.outward * (0.8 + slant) * (0.1 * pixelPerM * distanceM);
}

void main() {
  QuadCorner corner = quadCorner();
#ifdef FALLING
  vHome = carry(corner);
#else
  corner.position += slideOf(corner.lattice, corner.position);
#endif
  vec4 entry = texelFetch(palette, ivec2(corner.voxel, 0), 0);
  int look = int(entry.a);
  vec3 ray = corner.position - cameraPosition;
  float distanceM = length(ray) + 0.001;
  ray *= 1.0 / distanceM;

  vec3 fromMiddle = corner.outward * corner.halfSize;
  float parted = float(look >> 10) * inTheWay(corner.position - fromMiddle, corner.halfSize);
  vPosition = corner.position - fromMiddle * parted;
  vec3 overlap = overlapAt(corner, ray, distanceM) * (1.0 - parted);
  gl_Position = projectionMatrix * (viewMatrix * vec4(vPosition + overlap, 1.0));

  // Only the nearest meshes have occlusion, so it is gone before the others take over.
  float corners = corner.occlusion * clamp(3.2 - 3.2 * distanceM / occlusionM, 0.0, 1.0);
  float haze = hazeAt(distanceM);
  vNormal = corner.normal;
  vColour = entry.rgb;
  vShade = vec3(corners, 0.01 * distanceM, 1.0);
#ifdef RICH_TERRAIN
  vShade.z = cloudShade(vPosition);
#endif
  vLook = vec4(ivec4(look) & ivec4(7, 7 << 3, 1 << 6, 7 << 7));
  vLook *= vec4(1.0 / 7.0, 1.0 / 56.0, min(1.0, 1.0 + corner.normal.y) / 64.0, 3.0 / 896.0);
  vHaze = vec4(hazeToward(ray) * haze, 1.0 - haze);
}`;
