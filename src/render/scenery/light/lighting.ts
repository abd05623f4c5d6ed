import { type IUniform, type Material, type Mesh, MeshLambertMaterial, type Object3D } from 'three';
import { TUNNEL_LIGHT } from '../../../content/lights.ts';
import { VOXEL_M } from '../../../content/units.ts';
import type { SharedShading } from '../sharedShading.ts';
import { LIGHT_GRID_GLSL } from './lightGrid.ts';
import { SHADOW_LOOKUP_GLSL } from './shadowLookup.ts';

/** For either stage. Its uniforms have names of their own, so that it goes with or without the atmosphere's. */
export const LIGHTING_GLSL = /* glsl */ `
${SHADOW_LOOKUP_GLSL}
${LIGHT_GRID_GLSL}
uniform vec3 keyDirection;
uniform vec3 keyLight;
uniform vec3 lightFromAbove;
uniform vec3 lightFromBelow;
uniform vec3 lightKept;
uniform sampler2D hillMap;
uniform vec2 perHillMapM;
uniform float moverShadowBiasM;

const float FULL_BYTE_M = ${255 * VOXEL_M};
// Of the square root of the sky's light.
const vec3 TAKEN_UNDERGROUND = 1.0 - sqrt(vec3(${TUNNEL_LIGHT.join(', ')}));

float buriedShare(float coverM) {
  return clamp(coverM * 0.2 - 0.25, 0.0, 1.0);
}

// All the light that falls on a surface.
vec3 lightOn(vec3 position, vec3 normal) {
  float coverM = textureLod(hillMap, position.xz * perHillMapM, 0.0).b * FULL_BYTE_M - position.y;
  vec3 daylit = 1.0 - TAKEN_UNDERGROUND * buriedShare(coverM);
  vec3 light = mix(lightFromBelow, lightFromAbove, 0.5 + 0.5 * normal.y) * daylit * daylit;
  float facing = dot(normal, keyDirection);
  if (facing > 0.0) {
    light += keyLight * (facing * terrainSunlight(position + 0.35 * normal) * moverSunlight(position + moverShadowBiasM * normal));
  }
  return (light + lampLight(position, normal)) * lightKept;
}
`;

/** The uniforms of `LIGHTING_GLSL` that are others under a new name. */
export function lightingAliases(from: Readonly<Record<string, IUniform>>): Record<string, IUniform> {
  return {
    keyDirection: from.toSun,
    keyLight: from.sunLight,
    lightFromAbove: from.skyLight,
    lightFromBelow: from.groundLight,
    lightKept: from.waterTint,
    perHillMapM: from.perMapM,
  };
}

const STOCK_LIGHTING = '#include <lights_fragment_begin>';
const OWN_LIGHTING = /* glsl */ `
  reflectedLight.directDiffuse = diffuseColor.rgb * lightOn(cameraPosition - vViewPosition * mat3(viewMatrix), normal * mat3(viewMatrix));`;
const UNUSED_CHUNKS = /#include <(lights_fragment_maps|lights_fragment_end|shadowmap_\w+)>/g;

export function materialsUnder(root: Object3D): Set<Material> {
  const materials = new Set<Material>();
  root.traverse((object) => {
    for (const material of [(object as Partial<Mesh>).material ?? []].flat()) materials.add(material);
  });
  return materials;
}

/** Swaps three's lights for the scenery's in each Lambert material under `root`. */
export function lightStockMaterials(root: Object3D, shading: SharedShading): void {
  for (const material of materialsUnder(root)) {
    if (!(material instanceof MeshLambertMaterial)) continue;
    const patch = material.onBeforeCompile;
    const name = `${material.customProgramCacheKey()} lit`;
    material.defines = { ...material.defines, ...shading.defines };
    material.customProgramCacheKey = () => name;
    material.onBeforeCompile = (shader, renderer) => {
      Object.assign(shader.uniforms, shading.uniforms);
      patch.call(material, shader, renderer);
      shader.vertexShader = shader.vertexShader.replace(UNUSED_CHUNKS, '');
      shader.fragmentShader =
        LIGHTING_GLSL + shader.fragmentShader.replace(STOCK_LIGHTING, OWN_LIGHTING).replace(UNUSED_CHUNKS, '');
    };
  }
}
