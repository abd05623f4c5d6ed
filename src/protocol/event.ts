import type { ArmourFacing } from '../content/tank.ts';
import type { WeaponId } from '../content/weapons.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { BuildKind, BuildRefusal } from '../rules/buildPlan.ts';

export type DamageCause = WeaponId | 'fall' | 'drowned';

export interface Kill {
  readonly tick: number;
  /** The victim's own id when nobody else is to blame. */
  readonly by: number;
  readonly victim: number;
  readonly cause: DamageCause;
}

/** What happened in a tick, for effects, the HUD and bots. `voxel` is the ground involved, or AIR for none. */
export type MatchEvent =
  | {
      readonly type: 'fired';
      readonly tank: number;
      readonly weapon: WeaponId;
      readonly muzzle: Vec3;
      readonly direction: Vec3;
    }
  /** `voxel` is WATER for a blast under water. */
  | {
      readonly type: 'blast';
      readonly by: number;
      readonly weapon: WeaponId;
      readonly position: Vec3;
      readonly normal: Vec3;
      readonly voxel: number;
    }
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
      /** null unless a shell hit the tank itself. */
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
  /** One piece of a growing structure. */
  | { readonly type: 'built'; readonly tank: number; readonly kind: BuildKind; readonly position: Vec3 }
  | { readonly type: 'buildRefused'; readonly tank: number; readonly refusal: BuildRefusal };
