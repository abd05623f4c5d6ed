import type { IUniform } from 'three';

/** What the terrain's, the water's and the sky's materials have in common. */
export interface SharedShading {
  /** Those of the atmosphere and the sun, and `perMapM`, which turns x and z into coordinates on a map from above. */
  readonly uniforms: Readonly<Record<string, IUniform>>;
  readonly defines: { readonly RICH_SHADING: boolean };
}
