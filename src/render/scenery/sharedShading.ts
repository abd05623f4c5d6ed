import type { IUniform } from 'three';

/** What the terrain's, the water's and the sky's materials have in common. */
export interface SharedShading {
  /** The atmosphere's, the sun's, the lamps', `fullDetailM`, `viewHeightPx`, and `perMapM` (x and z to texels' places). */
  readonly uniforms: Readonly<Record<string, IUniform>>;
  readonly defines: { readonly RICH_SHADING: boolean };
  readonly shadowLookupGlsl: string;
}
