import { type IUniform, ShaderMaterial } from 'three';
import type { SharedShading } from '../sharedShading.ts';
import { TERRAIN_FRAGMENT_SHADER } from './terrainFragment.ts';
import { TERRAIN_VERTEX_SHADER } from './terrainVertex.ts';

/**
 * A software renderer pays for both sides of a branch, so what few pieces need has a shader of its own.
 * Falling pieces keep the colours that they had where they lay.
 */
const FORMS = {
  plain: {},
  shadowed: { MOVERS: true },
  wet: { MOVERS: true, CAUSTICS: true },
  lit: { MOVERS: true, CAUSTICS: true, LAMPS: true },
  falling: { MOVERS: true, LAMPS: true, FALLING: true },
} as const;

type TerrainForm = keyof typeof FORMS;

export function terrainMaterial(
  shared: SharedShading,
  own: Readonly<Record<string, IUniform>>,
  form: TerrainForm,
): ShaderMaterial {
  return new ShaderMaterial({
    defines: { ...shared.defines, ...FORMS[form] },
    uniforms: { ...shared.uniforms, ...own },
    vertexShader: TERRAIN_VERTEX_SHADER,
    fragmentShader: TERRAIN_FRAGMENT_SHADER,
    toneMapped: false,
  });
}
