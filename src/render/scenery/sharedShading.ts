import type { IUniform } from 'three';
import type { Graphics } from '../../content/quality.ts';

/** What the materials of a battle have in common. */
export interface SharedShading {
  /** Those of `ATMOSPHERE_GLSL` and `LIGHTING_GLSL`, and `perMapM` (x and z to texels' places). */
  readonly uniforms: Readonly<Record<string, IUniform>>;
  /** A material that has copied these is given new ones when the settings change. */
  readonly defines: ReturnType<typeof definesFor>;
}

export function definesFor({ water, terrain, shadows }: Graphics) {
  return {
    RICH_SHADING: water !== 'plain',
    RICH_TERRAIN: terrain !== 'low',
    SOFT_SHADOWS: shadows !== 'low',
    SOFTEST_SHADOWS: shadows === 'high',
  };
}
