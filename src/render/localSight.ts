import type { ShotForecast } from '../rules/ballistics.ts';
import type { BuildPlan } from '../rules/buildPlan.ts';
import type { Look } from './camera/look.ts';

/** Where a local player looks, and the guides that it is shown. */
export interface LocalSight {
  readonly tank: number;
  readonly look: Look;
  /** A lob's arc and landing ring. */
  readonly shot: ShotForecast<unknown> | null;
  readonly ghost: BuildPlan | null;
  /** The drill's path, when set. */
  readonly digPitch: number | null;
}
