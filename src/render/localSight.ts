import type { FatalBlow } from '../protocol/frame.ts';
import type { TeamView } from '../protocol/view.ts';
import type { ShotForecast } from '../rules/ballistics.ts';
import type { BuildPlan } from '../rules/buildPlan.ts';
import type { Eye } from './camera/eye.ts';
import type { Look } from './camera/look.ts';

/** Where a local player looks, and the guides that it is shown. */
export interface LocalSight {
  readonly tank: number;
  /** As the player's own team knows the battle. */
  readonly view: TeamView;
  readonly look: Look;
  /** The picture's magnification. */
  readonly zoom: number;
  readonly isOverhead: boolean;
  /** A lob's arc and landing ring. */
  readonly shot: ShotForecast<unknown> | null;
  readonly ghost: BuildPlan | null;
  /** The drill's path, when set. */
  readonly digPitch: number | null;
  /** A kill cam, which is drawn in place of the player's own camera. */
  readonly eye?: Eye;
  /** To be drawn through the ground, where that can't be cut away. */
  readonly blow?: FatalBlow;
}

/** No tank has this id. */
const NOBODY = -1;

export function spectatorSight(view: TeamView, look: Look): LocalSight {
  return { tank: NOBODY, view, look, zoom: 1, isOverhead: false, shot: null, ghost: null, digPitch: null };
}
