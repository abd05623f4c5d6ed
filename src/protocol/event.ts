import type { ArmourFacing } from '../content/tank.ts';
import type { ToolId } from '../content/tools.ts';
import type { WeaponId } from '../content/weapons.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { BuildKind, BuildRefusal } from '../rules/buildPlan.ts';
import type { Lump } from '../voxel/structure/lump.ts';
import type { CrateContents, DeviceKind } from './view.ts';

export type DamageCause = WeaponId | 'collapse' | 'fall' | 'drowned' | 'rammed' | 'scuttle';

export interface Kill {
  readonly tick: number;
  /** The victim's own id when nobody else is to blame. */
  readonly by: number;
  readonly victim: number;
  readonly cause: DamageCause;
}

export type JewelNews = 'taken' | 'dropped' | 'returned' | 'captured';

/** What happened in a tick, for effects, the HUD and bots. `voxel` is the ground involved, or AIR for none. */
export type MatchEvent =
  | {
      readonly type: 'fired';
      /** null for a sentry, here and in each `by` that allows it. */
      readonly tank: number | null;
      readonly weapon: WeaponId;
      readonly muzzle: Vec3;
      readonly direction: Vec3;
    }
  /** `voxel` is WATER for a blast under water. */
  | {
      readonly type: 'blast';
      readonly by: number | null;
      readonly weapon: WeaponId;
      readonly position: Vec3;
      readonly normal: Vec3;
      readonly voxel: number;
    }
  /** An instant shot: a railgun's line, or an arc's leaps from the muzzle on. */
  | { readonly type: 'ray'; readonly by: number; readonly weapon: WeaponId; readonly points: readonly Vec3[] }
  /** A shell bounced, began to roll or burrow, or clung to something. */
  | {
      readonly type: 'bounced';
      readonly weapon: WeaponId;
      readonly position: Vec3;
      readonly normal: Vec3;
      readonly voxel: number;
    }
  | { readonly type: 'split'; readonly weapon: WeaponId; readonly position: Vec3 }
  /** Fire was pressed with too little in the pool. */
  | { readonly type: 'outOfEnergy'; readonly tank: number }
  | { readonly type: 'toolUsed'; readonly tank: number; readonly tool: ToolId; readonly position: Vec3 }
  | { readonly type: 'teleported'; readonly tank: number; readonly from: Vec3; readonly to: Vec3 }
  /** A shield took `amount` of a blow. */
  | { readonly type: 'shielded'; readonly tank: number; readonly amount: number; readonly from: Vec3 }
  /** A tank blew itself up. A charge's `blast` comes with it. */
  | { readonly type: 'scuttled'; readonly tank: number; readonly position: Vec3 }
  /** A shell went into water. */
  | { readonly type: 'splash'; readonly position: Vec3 }
  | {
      readonly type: 'damaged';
      readonly tank: number;
      readonly by: number;
      readonly cause: DamageCause;
      readonly amount: number;
      /** Where the blow came from. */
      readonly from: Vec3;
      /** null unless a shell hit the tank itself, or the blow came up into its belly. */
      readonly facing: ArmourFacing | null;
    }
  | ({ readonly type: 'killed'; readonly position: Vec3 } & Kill)
  | { readonly type: 'spawned'; readonly tank: number; readonly position: Vec3; readonly yaw: number }
  | {
      readonly type: 'drilled';
      readonly tank: number;
      readonly position: Vec3;
      readonly voxel: number;
      readonly count: number;
    }
  /** Ground that was crushed under tracks or lost its support. `cells` samples it, in metres. */
  | { readonly type: 'crumbled'; readonly cells: readonly { readonly position: Vec3; readonly voxel: number }[] }
  | {
      readonly type: 'sentryHit';
      readonly sentry: number;
      readonly by: number | null;
      readonly cause: DamageCause;
      readonly amount: number;
      readonly facing: ArmourFacing | null;
      readonly position: Vec3;
      readonly isDestroyed: boolean;
    }
  | { readonly type: 'planted'; readonly by: number; readonly kind: DeviceKind; readonly position: Vec3 }
  /** On the surface over a drill, or at a thumper. `strength` is 0 to 1. */
  | { readonly type: 'dust'; readonly position: Vec3; readonly voxel: number; readonly strength: number }
  /** At the underside of an overloaded roof or deck. From a strain of 1 it is about to fail. */
  | {
      readonly type: 'creaked';
      readonly position: Vec3;
      readonly thicknessM: number;
      readonly voxel: number;
      readonly strain: number;
    }
  /** A piece begins to fall. It is in the views from this tick until it breaks up or settles. */
  | { readonly type: 'brokeOff'; readonly piece: number; readonly lump: Lump; readonly position: Vec3 }
  /** A piece of `bulk` voxels struck the ground. */
  | {
      readonly type: 'landed';
      readonly position: Vec3;
      readonly voxel: number;
      readonly bulk: number;
      readonly speedMps: number;
    }
  /** Places that running water has just reached. */
  | { readonly type: 'flooded'; readonly points: readonly Vec3[] }
  /** The team now knows these cells (see rules/surveyCells.ts) as they are after this tick's edits. */
  | { readonly type: 'surveyed'; readonly team: number; readonly cells: readonly number[] }
  /** `team` owns the jewel. `by` is null when it goes home by itself. */
  | {
      readonly type: 'jewel';
      readonly news: JewelNews;
      readonly team: number;
      readonly by: number | null;
      readonly position: Vec3;
    }
  | { readonly type: 'crateOpened'; readonly tank: number; readonly contents: CrateContents; readonly position: Vec3 }
  /** The water has begun to rise. */
  | { readonly type: 'tideTurned' }
  /** One piece of a growing structure. */
  | { readonly type: 'built'; readonly tank: number; readonly kind: BuildKind; readonly position: Vec3 }
  | { readonly type: 'buildRefused'; readonly tank: number; readonly refusal: BuildRefusal };
