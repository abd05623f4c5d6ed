import type { Loadout } from '../content/kits.ts';
import type { MountId } from '../content/tankShape.ts';
import type { PlantedToolId, ToolId } from '../content/tools.ts';
import type { WeaponId } from '../content/weapons.ts';
import type { Pose } from '../core/pose.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { BeamView, TankCondition, ToolPress, WeaponPress, ZoneView } from './arms.ts';

/** A living tank, unless it is an unseen enemy underground. Its pose is that of hull space (see content/tankShape.ts). */
export interface TankView extends Pose, TankCondition {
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
  readonly loadout: Loadout;
  readonly health: number;
  /** The share of its pool that is left. */
  readonly energyShare: number;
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
  /** Its tank's, or while it is dead, its next tank's. */
  readonly loadout: Loadout;
  readonly nextLoadout: Loadout;
  readonly energy: number;
  /** For each of its weapons, the ticks until it is loaded. */
  readonly reloadTicks: readonly number[];
  readonly weaponPresses: readonly WeaponPress[];
  readonly tools: readonly ToolId[];
  readonly toolPresses: readonly ToolPress[];
  /** For each tool, the ticks for which its latest use still works. */
  readonly toolActiveTicks: readonly number[];
  /** For each tool, the ticks until it is ready. */
  readonly toolTicks: readonly number[];
  /** The next press of the charge sets it off once it is armed. */
  readonly charge: 'none' | 'arming' | 'armed';
  /** From the tracks up to the surface; 0 unless the tank is underground. */
  readonly depthM: number;
  /** How much longer it can stay underground before it shows on every minimap; 0 when it does. */
  readonly hidingTicksLeft: number;
  /** The slope that the drill or the slabs follow now, or null. */
  readonly gradePitch: number | null;
  /** The drill is taking it up out of a pit, whatever the look's pitch. */
  readonly leavingPit: boolean;
  readonly dugIn: boolean;
  readonly repairing: boolean;
  /** Of the roof or deck that it stands on. Over 1, that is about to give way. */
  readonly strain: number;
  readonly stock: number;
  /** 0 while the tank lives; Infinity when it is out for good. */
  readonly respawnTicks: number;
  readonly drowning: boolean;
  /** Build is held, and is laying slabs. */
  readonly layingSlabs: boolean;
}

export interface ShellView {
  readonly id: number;
  /** null for a sentry's. */
  readonly by: number | null;
  /** 'burrowing' is inside the ground; 'clinging' is a limpet on a hull or a wall. */
  readonly stage: 'flying' | 'rolling' | 'burrowing' | 'clinging';
  /** One of the pieces that a shell has split into. */
  readonly isFragment: boolean;
  readonly weapon: WeaponId;
  readonly position: Vec3;
  readonly velocity: Vec3;
}

/** A dead tank's hull, in hull space. It blocks shells and tanks until it is cleared away. */
export interface WreckView extends Pose {
  readonly id: number;
  /** null for a sentry's. */
  readonly team: number | null;
  readonly loadout: Loadout | null;
  readonly turretYaw: number;
  readonly ticksLeft: number;
}

/** A fixed turret. It has a tank's hit boxes, and its pose is that of hull space. */
export interface SentryView extends Pose {
  readonly id: number;
  readonly turretYaw: number;
  readonly gunPitch: number;
  readonly health: number;
  /** The tank that it is laying its gun on. */
  readonly target: number | null;
}

/** A siege's target. Like a sentry it has a tank's hit boxes, and blows to it are `sentryHit` events. */
export interface CoreView extends Pose {
  readonly id: number;
  readonly team: number;
  readonly turretYaw: number;
  readonly health: number;
}

/** Everyone always knows where it is. */
export interface JewelView {
  /** Whose it is. */
  readonly team: number;
  /** On the ground, or its carrier's. */
  readonly position: Vec3;
  readonly home: Vec3;
  readonly carrier: number | null;
  /** Until a dropped jewel goes home; 0 unless it is dropped. */
  readonly returnTicks: number;
}

/** Any crate also fills the energy pool. */
export type CrateContents = WeaponId | 'repair' | 'supplies';

export interface CrateView {
  readonly id: number;
  readonly contents: CrateContents;
  /** Of its underside. It comes down by parachute. */
  readonly position: Vec3;
  readonly isBuried: boolean;
}

export interface PadView {
  readonly id: number;
  /** On the ground as it first was. */
  readonly position: Vec3;
}

export type DeviceKind = WeaponId | PlantedToolId;

/** A charge, mine or planted tool: the team's own, or an enemy's that it has come near. */
export interface DeviceView {
  readonly id: number;
  readonly kind: DeviceKind;
  readonly by: number;
  readonly team: number;
  readonly position: Vec3;
  /** Of the face that it sticks to. */
  readonly normal: Vec3;
  readonly armed: boolean;
}

/** Falling ground. Its voxels came with the `brokeOff` event; the pose is that of the middle of their block. */
export interface PieceView extends Pose {
  readonly id: number;
}

/** Something felt through the ground. A thumper reads as digging; a lurker has stayed underground too long. */
export interface TremorView {
  /** The same for as long as one source is felt, and tells nothing of what it is. */
  readonly id: number;
  readonly kind: 'digging' | 'engine' | 'lurker';
  /** The source was within `radiusM` of this at `tick`, and at this height. */
  readonly position: Vec3;
  readonly radiusM: number;
  readonly tick: number;
}

export interface Standing {
  readonly id: number;
  /** As the mode counts it. */
  readonly score: number;
  readonly kills: number;
  readonly deaths: number;
  /** To enemy tanks, in points of health. */
  readonly damageDealt: number;
}

/** In place of a team: one who sees every tank and device, for replays. */
export const ONLOOKER = -1;

/** The match as one team knows it at the end of a tick. */
export interface TeamView {
  readonly tick: number;
  readonly team: number;
  readonly tanks: readonly TankView[];
  readonly crews: readonly CrewView[];
  readonly shells: readonly ShellView[];
  readonly beams: readonly BeamView[];
  readonly zones: readonly ZoneView[];
  readonly wrecks: readonly WreckView[];
  readonly sentries: readonly SentryView[];
  readonly cores: readonly CoreView[];
  readonly jewels: readonly JewelView[];
  readonly crates: readonly CrateView[];
  readonly pads: readonly PadView[];
  readonly devices: readonly DeviceView[];
  readonly pieces: readonly PieceView[];
  readonly tremors: readonly TremorView[];
  /** Best first. */
  readonly standings: readonly Standing[];
  /** By team: points, tanks left in a tournament's round, damage to the enemy's core, or captures. */
  readonly teamScores: readonly number[];
  /** Infinity where there is no clock. */
  readonly ticksLeft: number;
  /** The winning teams, once the rules have ended the match. More than one is a draw. */
  readonly winners: readonly number[] | null;
}
