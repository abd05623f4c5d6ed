import { Color, DataTexture, type IUniform, ShaderMaterial, type Texture } from 'three';
import { FIRST_SOLID, type Palette } from '../../../content/palette.ts';
import { SURFACE_LOOKS } from '../../../content/surfaces.ts';
import { VOXEL_M, VOXELS_PER_M } from '../../../content/units.ts';
import { ATMOSPHERE_GLSL } from '../light/atmosphere.ts';
import { SUN_SHADOW_GLSL } from '../light/sun.ts';
import type { SharedShading } from '../sharedShading.ts';
import { QUAD_CORNER_GLSL } from './quadBatch.ts';

const VARYINGS = /* glsl */ `
// With MSAA a pixel's centre can lie far outside a thin quad; clamp whatever must stay in range.
varying vec4 vPositionAndDistance;
varying vec4 vNormalAndOcclusion;
varying vec4 vColourAndLook;
`;

const VERTEX_SHADER = /* glsl */ `
${QUAD_CORNER_GLSL}
${VARYINGS}
uniform sampler2D palette;

void main() {
  QuadCorner corner = quadCorner();
  float distanceM = distance(corner.position, cameraPosition);
  // Quads overlap by a fraction of a pixel, which closes the pinholes where a corner meets a longer edge.
  vec3 position = corner.position + corner.outward * (0.0001 * distanceM);
  vec4 entry = texelFetch(palette, ivec2(corner.voxel, 0), 0);
  vPositionAndDistance = vec4(position, distanceM);
  vNormalAndOcclusion = vec4(corner.normal, corner.occlusion);
  vColourAndLook = vec4(entry.rgb * entry.rgb, entry.a * 255.0 + 0.5);
  gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
}`;

const FRAGMENT_SHADER = /* glsl */ `
${ATMOSPHERE_GLSL}
${SUN_SHADOW_GLSL}
${VARYINGS}
uniform sampler2D reliefMap;
uniform sampler2D stainMap;
uniform vec2 perMapM;

const vec3 LUSH = vec3(0.66, 0.86, 0.92);
const vec3 DRY = vec3(1.5, 1.1, 0.95);
const vec3 SOOT = vec3(0.028, 0.024, 0.022);
const vec3 TUNNEL_LIGHT = vec3(0.62, 0.52, 0.42);

// -0.5 to 0.5
float cellNoise(vec3 cell) {
  vec3 mixed = fract(cell * vec3(0.1373, 0.2719, 0.1931));
  return fract(dot(mixed, mixed.yzx + 7.3) * (mixed.x + mixed.z + 19.7)) - 0.5;
}

void main() {
  vec3 position = vPositionAndDistance.xyz;
  float distanceM = vPositionAndDistance.w;
  vec3 faceNormal = vNormalAndOcclusion.xyz;
  int look = int(vColourAndLook.a);
  float grain = float(look & 7) / 7.0;
  float growth = float(look >> 3 & 7) / 7.0;
  float isGround = float(look >> 6);

  vec2 onMap = (position.xz + 0.25 * faceNormal.xz) * perMapM;
  vec4 relief = textureLod(reliefMap, onMap, 0.0);
  vec4 stain = textureLod(stainMap, onMap, 0.0);
  float isOnMap = step(max(abs(onMap.x - 0.5), abs(onMap.y - 0.5)), 0.5);
  float coverM = relief.b * ${255 * VOXEL_M} - position.y;
  float underground = isOnMap * clamp(coverM * 0.2 - 0.25, 0.0, 1.0);
  float far = clamp(distanceM * 0.014 - 0.1, 0.0, 1.0);
  far *= 2.0 - far;

  // Open ground is lit as the smooth hill, wholly so in the distance: lit face by face, its steps would be stripes.
  float isHill = isGround * isOnMap * clamp(2.0 - coverM, 0.0, 1.0) * min(1.0, 1.0 + faceNormal.y);
  vec2 lean = relief.rg * 2.0 - 1.0;
  vec3 hillNormal = vec3(lean.x, sqrt(max(0.0, 1.0 - dot(lean, lean))), lean.y);
  float smoothing = isHill * mix(0.45 + 0.3 * hillNormal.y, 1.0, far);
  vec3 normal = mix(faceNormal, hillNormal, smoothing);

  float speckle = cellNoise(floor(position * ${VOXELS_PER_M}.0 - 0.5 * faceNormal)) * (1.0 - 0.85 * far);
  vec3 colour = vColourAndLook.rgb * (0.9 + 0.2 * stain.a + 0.36 * grain * speckle);
  colour *= mix(vec3(1.0), mix(LUSH, DRY, stain.r + 0.5 * (relief.a - 0.5) + 0.12 * speckle), growth);
  float nearBlast = clamp(2.5 - 0.4 * abs(stain.b * ${255 * VOXEL_M} - position.y), 0.0, 1.0);
  colour = mix(colour, SOOT, stain.g * nearBlast * (0.85 + 0.4 * speckle));

  float corner = clamp(vNormalAndOcclusion.w, 0.0, 1.0) * mix(0.75, 0.42 * (1.0 - far), isHill);
  float open = 1.0 - corner;
  vec3 light = mix(groundLight, skyLight, 0.5 + 0.5 * normal.y) * (1.0 + isHill * (relief.a - 0.5));
  light = mix(light, TUNNEL_LIGHT * (0.72 + dot(faceNormal, vec3(0.1, 0.26, 0.05)) - 0.1 * abs(faceNormal.x)), underground);

  float sunlight = mix(max(0.0, dot(faceNormal, toSun)), max(0.0, dot(hillNormal, toSun)), smoothing);
  if (sunlight > 0.0) {
    // Looked up from above the steps, so that they cast no shadows of their own.
    vec3 lifted = position + mix(faceNormal, hillNormal, isHill) * (0.55 + 0.5 * far);
    light += sunLight * (sunlight * terrainSunlight(lifted) * moverSunlight(position));
  }

  gl_FragColor = vec4(colour * light * open, 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  gl_FragColor.rgb = mix(gl_FragColor.rgb, hazeColour, hazeAt(distanceM));
}`;

export function terrainMaterial(
  shared: SharedShading,
  palette: Palette,
  relief: Texture,
  stains: Texture,
): ShaderMaterial {
  const paletteMap = paletteTexture(palette);
  const own: Record<string, IUniform> = {
    palette: { value: paletteMap },
    reliefMap: { value: relief },
    stainMap: { value: stains },
  };
  const material = new ShaderMaterial({
    defines: shared.defines,
    uniforms: { ...shared.uniforms, ...own },
    vertexShader: VERTEX_SHADER,
    fragmentShader: FRAGMENT_SHADER,
  });
  material.addEventListener('dispose', () => paletteMap.dispose());
  return material;
}

/** rgb is the square root of the linear colour; a is grain (3 bits) | growth (3) | isGround (1). */
function paletteTexture(palette: Palette): DataTexture {
  const data = new Uint8Array(4 * 256);
  palette.forEach(({ colour, material }, index) => {
    const { grain, growth, isGround } = SURFACE_LOOKS[material];
    const look = Math.round(7 * grain) | (Math.round(7 * growth) << 3) | (Number(isGround) << 6);
    const roots = new Color(colour).toArray().map((channel) => Math.round(255 * Math.sqrt(channel)));
    data.set([...roots, look], 4 * (FIRST_SOLID + index));
  });
  const texture = new DataTexture(data, 256, 1);
  texture.needsUpdate = true;
  return texture;
}
