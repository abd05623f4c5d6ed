import type { MountId } from '../content/tankShape.ts';
import type { WeaponId } from '../content/weapons.ts';
import type { Pose } from '../core/pose.ts';
import type { Vec3 } from '../core/vec3.ts';

/** A living tank. Its pose is that of hull space (see content/tankShape.ts). */
export interface TankView extends Pose {
  readonly id: number;
  readonly team: number;
  /** Rises with each respawn, so that nothing interpolates across one. */
  readonly life: number;
  /** Friends always; enemies while the team has a line of sight, and briefly after. Only these get a mark. */
  readonly seen: boolean;
  readonly velocity: Vec3;
  /** Against the hull. */
  readonly turretYaw: number;
  readonly mountPitch: Readonly<Record<MountId, number>>;
  readonly weapon: WeaponId;
  readonly health: number;
  /** How far each road wheel is above its resting place: the left track front to back, then the right. */
  readonly wheelLiftM: readonly number[];
  readonly digging: boolean;
  readonly boosting: boolean;
  /** Just respawned, and safe from damage. */
  readonly protected: boolean;
}

/** What only a tank's own team knows. It is there for dead tanks too. */
export interface CrewView {
  readonly id: number;
  /** For each loadout slot, the ticks until it is loaded. */
  readonly reloadTicks: readonly number[];
  /** The ticks until the tool is ready. */
  readonly toolTicks: number;
  readonly stock: number;
  /** 0 while the tank lives. */
  readonly respawnTicks: number;
  readonly drowning: boolean;
  /** Build is held, and is laying slabs. */
  readonly layingSlabs: boolean;
}

export interface ShellView {
  readonly id: number;
  readonly weapon: WeaponId;
  readonly position: Vec3;
  readonly velocity: Vec3;
}

/** A dead tank's hull, in hull space. It blocks shells and tanks until it is cleared away. */
export interface WreckView extends Pose {
  readonly id: number;
  readonly team: number;
  readonly turretYaw: number;
  readonly ticksLeft: number;
}

export interface Standing {
  readonly id: number;
  readonly score: number;
  readonly kills: number;
  readonly deaths: number;
}

/** The match as one team knows it at the end of a tick. */
export interface TeamView {
  readonly tick: number;
  readonly team: number;
  readonly tanks: readonly TankView[];
  readonly crews: readonly CrewView[];
  readonly shells: readonly ShellView[];
  readonly wrecks: readonly WreckView[];
  /** Best first. */
  readonly standings: readonly Standing[];
  readonly ticksLeft: number;
  /** Set once the rules have ended the match. More than one winner is a draw. */
  readonly winners: readonly number[] | null;
}
