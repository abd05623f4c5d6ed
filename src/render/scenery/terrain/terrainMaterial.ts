import { Color, DataTexture, type IUniform, ShaderMaterial, type Texture } from 'three';
import { FIRST_SOLID, type Palette, VOXEL } from '../../../content/palette.ts';
import { SURFACE_LOOKS } from '../../../content/surfaces.ts';
import { VOXEL_M, VOXELS_PER_M } from '../../../content/units.ts';
import { CARRIED_CORNER_GLSL } from '../../falling/carriedCorner.ts';
import { ATMOSPHERE_GLSL } from '../light/atmosphere.ts';
import { LIGHT_GRID_GLSL } from '../light/lightGrid.ts';
import type { SharedShading } from '../sharedShading.ts';
import { QUAD_CORNER_GLSL } from './quadBatch.ts';

const VARYINGS = /* glsl */ `
varying vec3 vPosition;
varying vec3 vNormal;
varying vec3 vColour;
// x: darkness of corners; y: 0 near to 1 far; z: haze.
varying vec3 vShade;
// x: grain; y: growth; z: 1 for a face of the hills.
varying vec3 vLook;
#ifdef FALLING
varying vec3 vHome;
#endif
`;

const VERTEX_SHADER = /* glsl */ `
${ATMOSPHERE_GLSL}
${QUAD_CORNER_GLSL}
${VARYINGS}
#ifdef FALLING
${CARRIED_CORNER_GLSL}
#endif
uniform sampler2D palette;
uniform float fullDetailM;
uniform float viewHeightPx;

// 1 for a quad beside the line from a chase camera to its tank's stern, and 0 for one well clear of it.
float inTheWay(vec3 middle, vec3 halfSize) {
  vec3 toStern = vec3(0.0, -2.5, -12.0) * mat3(viewMatrix);
  vec3 fromEye = middle - cameraPosition;
  vec3 offLine = fromEye - toStern * clamp(dot(fromEye, toStern) / dot(toStern, toStern), 0.0, 1.0);
  // It reaches far up, to take a whole crown, and less far down, so that bushes and stumps stay.
  vec3 gap = max(abs(offLine) - halfSize, 0.0) * vec3(1.0, offLine.y < 0.0 ? 1.7 : 0.5, 1.0);
  return 1.0 - smoothstep(2.6, 4.0, length(gap));
}

// Quads overlap by a tenth of a pixel, which closes the pinholes where a corner meets a longer edge.
// The more a face is foreshortened across an edge, the further that edge has to move.
vec3 overlapAt(QuadCorner corner, float distanceM) {
  vec3 toEye = cameraPosition - corner.position;
  vec3 slant = toEye / max(dot(toEye, corner.normal), 0.05 * distanceM + 0.001);
  float pixelM = 2.0 * distanceM / (projectionMatrix[1][1] * viewHeightPx);
  return corner.outward * sqrt(1.0 + slant * slant) * (0.1 * pixelM);
}

void main() {
  QuadCorner corner = quadCorner();
#ifdef FALLING
  vHome = carry(corner);
#endif
  vec4 entry = texelFetch(palette, ivec2(corner.voxel, 0), 0);
  uvec4 look = uvec4(entry.a * 255.0 + 0.5) >> uvec4(0, 3, 6, 7) & uvec4(7, 7, 1, 1);
  float distanceM = distance(corner.position, cameraPosition);

  vec3 fromMiddle = corner.outward * corner.halfSize;
  float kept = 1.0 - float(look.w) * inTheWay(corner.position - fromMiddle, corner.halfSize);
  vPosition = corner.position - fromMiddle * (1.0 - kept);
  vec3 overlap = overlapAt(corner, distanceM) * kept;
  gl_Position = projectionMatrix * (viewMatrix * vec4(vPosition + overlap, 1.0));

  float far = smoothstep(-10.0, min(fullDetailM + 15.0, 110.0), distanceM);
  // Coarse meshes have no occlusion, so it is gone before they take over.
  float corners = corner.occlusion * (1.0 - smoothstep(0.5 * fullDetailM, fullDetailM + 10.0, distanceM));
  vNormal = corner.normal;
  vColour = entry.rgb * entry.rgb;
  vShade = vec3(corners, far, hazeAt(distanceM));
  vLook = vec3(look.xyz) * vec3(1.0 / 7.0, 1.0 / 7.0, min(1.0, 1.0 + corner.normal.y));
}`;

const FRAGMENT_SHADER = /* glsl */ `
${ATMOSPHERE_GLSL}
${VARYINGS}
uniform vec3 waterTint;
uniform sampler2D reliefMap;
uniform sampler2D stainMap;
uniform vec2 perMapM;
${LIGHT_GRID_GLSL}

const float FULL_BYTE_M = ${255 * VOXEL_M};
// What is added to a plant's colour, as a share of it.
const vec3 LUSH = vec3(-0.42, -0.24, -0.1);
const vec3 DRY = vec3(0.42, 0.08, 0.05);
const vec3 SOOT = vec3(0.04, 0.028, 0.02);
const vec3 TUNNEL_LIGHT = vec3(0.33, 0.38, 0.52);

// -0.5 to 0.5
float cellNoise(vec3 cell) {
  vec3 mixed = fract(cell * vec3(0.1373, 0.2719, 0.1931));
  return fract(dot(mixed, mixed.yzx + 7.3) * (mixed.x + mixed.z + 19.7)) - 0.5;
}

// A few voxels of green ground have a dot of white or yellow on top; they grow in drifts.
vec3 withFlowers(vec3 colour, float chance, float drift) {
  vec2 offCentre = abs(fract(vPosition.xz * ${VOXELS_PER_M}.0) - 0.5);
  bool isMeadow = vLook.z * vNormal.y > 0.5 && vColour.g > 1.3 * vColour.r;
  bool isFlower = isMeadow && chance > 0.53 - 0.4 * drift && max(offCentre.x, offCentre.y) < 0.13;
  vec3 petals = vec3(0.8, 0.72, 0.7 * step(0.5, fract(90.0 * chance)));
  return mix(colour, petals, float(isFlower) * max(0.0, 1.0 - 2.2 * vShade.y));
}

void main() {
  float far = vShade.y;
  vec2 onMap = (vPosition.xz + 0.25 * vNormal.xz) * perMapM;
  vec4 relief = textureLod(reliefMap, onMap, 0.0);
#ifdef FALLING
  vec3 home = vHome;
  vec4 stain = textureLod(stainMap, home.xz * perMapM, 0.0);
  relief.rga = vec3(0.5);
#else
  vec3 home = vPosition - ${VOXEL_M / 2} * vNormal;
  vec4 stain = textureLod(stainMap, onMap, 0.0);
#endif
  float isOnMap = step(max(abs(onMap.x - 0.5), abs(onMap.y - 0.5)), 0.5);
  float coverM = relief.b * FULL_BYTE_M - vPosition.y;
  float underground = isOnMap * clamp(coverM * 0.2 - 0.25, 0.0, 1.0);

  // Open ground is lit as the smooth hill, wholly so in the distance: lit face by face, its steps would be stripes.
  float isHill = vLook.z * isOnMap * clamp(2.0 - coverM, 0.0, 1.0);
  vec2 lean = relief.rg * 2.0 - 1.0;
  vec3 hillNormal = vec3(lean.x, sqrt(max(0.0, 1.0 - dot(lean, lean))), lean.y);
  float blurred = min(1.0, 1.7 * far);
  float smoothing = isHill * mix(0.45, 1.0, blurred) * min(1.0, 0.4 + 0.5 * far + hillNormal.y);
  // What is painted from above would run down a cliff in streaks.
  float level = isOnMap * min(1.0, 2.0 * hillNormal.y * hillNormal.y);
  float crest = isHill * level * (relief.a - 0.5);

  float chance = cellNoise(floor(home * ${VOXELS_PER_M}.0));
  float speckle = chance * (1.0 - 0.7 * far);
  float mottle = level * (stain.a - 0.5);
  vec3 colour = vColour * (1.0 + 0.24 * mottle + 0.4 * vLook.x * speckle);
  colour += colour * mix(LUSH, DRY, stain.r + 0.7 * crest + 0.15 * speckle) * (vLook.y * isOnMap);
#if defined(RICH_SHADING) && !defined(FALLING)
  colour = withFlowers(colour, chance, mottle);
#endif
  float nearBlast = clamp(2.5 - 0.4 * abs(stain.b * FULL_BYTE_M - home.y), 0.0, 1.0);
  colour = mix(colour, SOOT, min(0.93, stain.g * (2.0 - stain.g) * (1.0 + 0.7 * speckle)) * nearBlast);
  // With multisampling a pixel's centre can lie far outside a thin quad.
  colour *= 1.0 - clamp(vShade.x, 0.0, 1.0) * mix(0.72, 0.46 * (1.0 - blurred * hillNormal.y), isHill);

  float upward = 0.5 + 0.5 * mix(vNormal.y, hillNormal.y, smoothing);
  vec3 light = mix(groundLight, skyLight, upward) * (1.0 + crest + 0.12 * (1.0 - smoothing) * vNormal.z);
  if (underground > 0.0) {
    vec3 inTunnel = TUNNEL_LIGHT * (0.66 + dot(vNormal, vec3(0.06, 0.26, 0.15)));
    // Level seams in the walls show how the floor slopes.
    float seam = cellNoise(vec3(3.0, floor(home.y * ${VOXELS_PER_M}.0), 7.0)) * (1.0 - abs(vNormal.y));
    light = mix(light, inTunnel * (1.0 + 0.45 * seam), underground);
  }
  light += lampLight(vPosition, vNormal);

  float sunlight = mix(max(0.0, dot(vNormal, toSun)), max(0.0, dot(hillNormal, toSun)), smoothing);
  if (sunlight > 0.0) {
    // Looked up from above the steps, so that they cast no shadows of their own.
    vec3 lifted = vPosition + mix(vNormal, hillNormal, isHill) * (0.5 + 0.3 * far);
    light += sunLight * (sunlight * terrainSunlight(lifted) * moverSunlight(vPosition));
  }
  gl_FragColor = vec4(mix(toScreen(colour * light * waterTint), hazeColour, vShade.z), 1.0);
}`;

/** `form` is 'falling' for pieces, which keep the colours that they had where they lay. */
export function terrainMaterial(
  shared: SharedShading,
  palette: Palette,
  relief: Texture,
  stains: Texture,
  form: 'standing' | 'falling',
): ShaderMaterial {
  const paletteMap = paletteTexture(palette);
  const own: Record<string, IUniform> = {
    palette: { value: paletteMap },
    reliefMap: { value: relief },
    stainMap: { value: stains },
  };
  const material = new ShaderMaterial({
    defines: { ...shared.defines, FALLING: form === 'falling' },
    uniforms: { ...shared.uniforms, ...own },
    vertexShader: VERTEX_SHADER,
    fragmentShader: shared.shadowLookupGlsl + FRAGMENT_SHADER,
    toneMapped: false,
  });
  material.addEventListener('dispose', () => paletteMap.dispose());
  return material;
}

/** rgb is the square root of the linear colour; a is grain (3 bits) | growth (3) | isGround (1) | partsForCamera (1). */
function paletteTexture(palette: Palette): DataTexture {
  const data = new Uint8Array(4 * 256);
  palette.forEach(({ colour, material }, index) => {
    const { grain, growth, isGround, partsForCamera } = SURFACE_LOOKS[material];
    const channels = new Color(colour).toArray();
    // Snow is grass too, by material, and must stay white.
    const vividness = 1 - Math.min(...channels) / Math.max(...channels, Number.EPSILON);
    const look =
      Math.round(7 * grain) |
      (Math.round(7 * growth * vividness) << 3) |
      (Number(isGround) << 6) |
      // A prop is timber, but has to be seen where it stands.
      (Number(partsForCamera && FIRST_SOLID + index !== VOXEL.prop) << 7);
    const roots = channels.map((channel) => Math.round(255 * Math.sqrt(channel)));
    data.set([...roots, look], 4 * (FIRST_SOLID + index));
  });
  const texture = new DataTexture(data, 256, 1);
  texture.needsUpdate = true;
  return texture;
}
