import type { Loadout } from '../content/kits.ts';
import type { Pose } from '../core/pose.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { CrateContents, DeviceKind } from './view.ts';

export interface HullOutline extends Pose {
  readonly turretYaw: number;
  readonly health: number;
}

interface TankOutline extends HullOutline {
  readonly loadout: Loadout;
  readonly energy: number;
  readonly stock: number;
}

export interface CrewOutline {
  /** For its next tank. */
  readonly loadout: Loadout;
  readonly tank: TankOutline | null;
  /** null for a crew that is out for good. */
  readonly respawnTicks: number | null;
  readonly kills: number;
  readonly deaths: number;
  readonly friendsKilled: number;
  readonly sentriesDestroyed: number;
  readonly captures: number;
  readonly damageDealt: number;
}

/**
 * What a player would miss of a match, in terms that owe nothing to how it is simulated. It is stored, and every later
 * release must read it: add to it only what may be left out.
 */
export interface MatchOutline {
  readonly tick: number;
  readonly waterLevel: number;
  /** In the roster's order. */
  readonly crews: readonly CrewOutline[];
  readonly sentries: readonly (HullOutline & { readonly coreOf: number | null })[];
  /** By team. */
  readonly jewels: readonly { position: Vec3; carrier: number | null; returnTicks: number }[];
  readonly crates: readonly { contents: CrateContents; position: Vec3; ticksLeft: number }[];
  readonly devices: readonly { kind: DeviceKind; by: number; position: Vec3; normal: Vec3; knownTo: number[] }[];
  /** By team: the changed survey cells that it has yet to see. Empty for a team of bots, who keep no map. */
  readonly unsurveyed: readonly (readonly number[])[];
}
