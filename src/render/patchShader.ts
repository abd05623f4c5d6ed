import type { IUniform, Material } from 'three';

/** GLSL to add to one stage of a stock material. */
interface StagePatch {
  readonly declarations: string;
  /** Code to put after each named chunk of three's shader. */
  readonly after: Readonly<Record<string, string>>;
}

interface ShaderPatch {
  readonly name: string;
  readonly vertex: StagePatch;
  readonly fragment: StagePatch;
  readonly uniforms?: Readonly<Record<string, IUniform>>;
}

function patchStage(source: string, { declarations, after }: StagePatch): string {
  return Object.entries({ common: declarations, ...after }).reduce((patched, [chunk, code]) => {
    const include = `#include <${chunk}>`;
    if (!patched.includes(include)) throw new Error(`The stock shader has no chunk named ${chunk}`);
    return patched.replace(include, `${include}\n${code}`);
  }, source);
}

/** Extending a stock material keeps it lit, shadowed and hazed like the rest of the scene. */
export function patchShader<Stock extends Material>(material: Stock, patch: ShaderPatch): Stock {
  material.customProgramCacheKey = () => patch.name;
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, patch.uniforms);
    shader.vertexShader = patchStage(shader.vertexShader, patch.vertex);
    shader.fragmentShader = patchStage(shader.fragmentShader, patch.fragment);
  };
  return material;
}
