import type { Vec3 } from '../core/vec3.ts';
import type { Edit } from '../voxel/edit.ts';
import type { MatchEvent } from './event.ts';
import type { TeamView } from './view.ts';

/** How a local player's tank died, for the kill cam. */
export interface FatalBlow {
  readonly victim: number;
  readonly by: number;
  readonly position: Vec3;
  readonly from: Vec3;
  /** It came up through the ground, or the victim was under it. */
  readonly isInGround: boolean;
  /** If so, for each tick up to the blow: the killer while it was near, and its device that dealt the blow. */
  readonly glimpses: readonly Pick<TeamView, 'tick' | 'tanks' | 'devices'>[];
}

/** All that the page hears of one tick. */
export interface Frame {
  readonly tick: number;
  /** One for each local player, in their order. */
  readonly views: readonly TeamView[];
  readonly events: readonly MatchEvent[];
  /** To be applied in order when the tick is shown. */
  readonly edits: readonly Edit[];
  readonly blows?: readonly FatalBlow[];
  /** Where it came packed: makes the first view again. It holds far fewer objects, and so is the cheaper to keep. */
  readonly remakeView?: () => TeamView;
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
