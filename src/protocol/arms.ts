import type { WeaponId } from '../content/weapons.ts';
import type { Vec3 } from '../core/vec3.ts';

/** What weapons and tools are doing to a tank. */
export interface TankCondition {
  /** The share of its shield that is left; 0 with none up. */
  readonly shieldShare: number;
  readonly burning: boolean;
  /** Acid has softened its armour. */
  readonly corroded: boolean;
  /** Its repair kit is at work. */
  readonly mending: boolean;
  readonly jetting: boolean;
  readonly snorkelling: boolean;
  /** Until it blows itself up; 0 unless it is about to. */
  readonly scuttleTicks: number;
}

/** What Fire would do with a weapon once it is loaded. 'steer' is a wire missile in flight, which needs no press. */
export type WeaponPress = 'fire' | 'noEnergy' | 'arming' | 'setOff' | 'split' | 'steer';

/** What Tool would do with a tool once it is ready. It is 'barred' to a jewel's carrier. */
export type ToolPress = 'use' | 'recall' | 'cancel' | 'barred';

/** A lance, a cutter or a flamer, for as long as it is held. */
export interface BeamView {
  readonly tank: number;
  readonly weapon: WeaponId;
  readonly from: Vec3;
  readonly to: Vec3;
  readonly strikes: 'hull' | 'ground' | 'nothing';
  /** 0 to 1: how far a lance has ramped up. 1 for the others. */
  readonly power: number;
}

/** A weapon's id for what its shot has left at work, or a tool's. */
export type ZoneKind = WeaponId | 'smoke' | 'flare' | 'sonar';

/**
 * A ball in which something goes on for a while: one flame of `napalm`, `acid`, a `magnet`, a `quake`, a `leveller`,
 * `dirtbomb` or `rampart` at work, `smoke`, a `flare` or a `sonar`'s ping. Flames and flares move.
 */
export interface ZoneView {
  readonly id: number;
  readonly kind: ZoneKind;
  readonly team: number;
  readonly position: Vec3;
  readonly radiusM: number;
  readonly ageTicks: number;
  readonly lifeTicks: number;
}
