import type { Vec3 } from '../../core/vec3.ts';

export type WarningKind =
  'fewStarts' | 'unpaired' | 'drowned' | 'badFooting' | 'unreachable' | 'floating' | 'weakSpan' | 'narrowTunnel';

export interface MapWarning {
  readonly kind: WarningKind;
  /** A whole sentence, with what to do about it. */
  readonly message: string;
  /** In metres. */
  readonly position: Vec3;
}

/** Plain data, so that it can come from a worker. */
export interface MapReport {
  readonly warnings: readonly MapWarning[];
  /**
   * Where tanks can drive, on and under the ground, as triangles: nine numbers each, three corners in metres.
   * `reached` is joined to most of the starts; `cutOff` can be driven on, but not to.
   */
  readonly drivable: { readonly reached: Float32Array; readonly cutOff: Float32Array };
}
