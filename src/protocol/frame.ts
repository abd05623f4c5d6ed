import type { Vec3 } from '../core/vec3.ts';
import type { Edit } from '../voxel/edit.ts';
import type { MatchEvent } from './event.ts';
import type { TeamView } from './view.ts';

/** All that the page hears of one tick. */
export interface Frame {
  readonly tick: number;
  /** One for each local player, in their order. */
  readonly views: readonly TeamView[];
  readonly events: readonly MatchEvent[];
  /** To be applied in order when the tick is shown. */
  readonly edits: readonly Edit[];
}

export interface BotDebug {
  readonly tank: number;
  readonly state: string;
  readonly weights: Readonly<Record<string, number>>;
  /** The latest changes of state, oldest first. */
  readonly switches: readonly { readonly tick: number; readonly state: string }[];
  readonly route: readonly Vec3[];
}

/** The match's insides, for the debug overlay. Lines are pairs of x, y, z in metres. */
export interface MatchDebug {
  readonly terrainHash: number;
  readonly colliderCount: number;
  readonly colliderLines: Float32Array;
  readonly navTileCount: number;
  readonly navLines: Float32Array;
  readonly bots: readonly BotDebug[];
}
