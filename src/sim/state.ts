import type { Loadout } from '../content/kits.ts';
import type { MountId } from '../content/tankShape.ts';
import type { WeaponId } from '../content/weapons.ts';
import type { RandomStream } from '../core/random.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { Intent } from '../protocol/command.ts';
import type { Kill } from '../protocol/event.ts';
import type { CrateView, DeviceView, JewelView, PadView, TremorView } from '../protocol/view.ts';
import type { BuildPlan } from '../rules/buildPlan.ts';
import type { Shot } from '../rules/flight/shot.ts';
import type { CollapseState } from './collapse/collapseState.ts';
import type { Body } from './physics/body.ts';
import type { Arms, Zone } from './weapons/armsState.ts';

// All of this is plain data: a structured clone of `SimState` is its snapshot.

/** A hull on sprung tracks: a living tank, a sentry or a wreck. */
export interface Chassis extends Body {
  turretYaw: number;
  wheelLiftM: number[];
  /** What the springs bear, as a share of the weight. */
  load: number;
  /** How long it has rested on something with its tracks in the air. */
  beachedTicks: number;
}

/** The floor that the drill cuts and slabs are laid to. It is carried from cut to cut, which keeps it smooth. */
export interface Grade {
  /** The floor just ahead of the nose. */
  head: Vec3;
  pitch: number;
  idleTicks: number;
  /** It began in a pit, and heads up and out. */
  readonly isEscape: boolean;
}

/** One life of one entrant. */
export interface Tank extends Chassis {
  readonly kind: 'tank';
  readonly id: number;
  /** The crew's, but for what crates have changed. */
  loadout: Loadout;
  health: number;
  energy: number;
  mountPitch: Record<MountId, number>;
  reloadTicks: number[];
  /** A press of Fire is kept this much longer, while the weapon is laid or loaded. */
  triggerTicks: number;
  toolTicks: number[];
  boostTicks: number;
  readonly arms: Arms;
  protectionTicks: number;
  stock: number;
  buildHeldTicks: number;
  layingSlabs: boolean;
  grade: Grade | null;
  /** How long it has been told to move and has not. */
  stalledTicks: number;
  overturnedTicks: number;
  fallSpeedMps: number;
  drowning: boolean;
  /** The last ticks in which its drill cut ground, and burst out under something. */
  cutTick: number;
  burstTick: number;
  depthM: number;
  hiddenTicks: number;
  isDugIn: boolean;
  isRepairing: boolean;
  strain: number;
  /** How far the span under it has gone toward failing. */
  creakTicks: number;
  hurtTick: number;
  blame: { readonly by: number; readonly tick: number } | null;
}

interface Wreck extends Chassis {
  readonly kind: 'wreck';
  readonly id: number;
  readonly team: number | null;
  readonly loadout: Loadout | null;
  ticksLeft: number;
}

/** A fixed turret, or a siege's core, which has no gun. */
export interface Sentry extends Chassis {
  readonly kind: 'sentry';
  readonly id: number;
  /** The team whose core it is; null for a turret. */
  readonly coreOf: number | null;
  health: number;
  gunPitch: number;
  reloadTicks: number;
  target: number | null;
}

export type Hull = Tank | Sentry | Wreck;

export interface Device extends Pick<DeviceView, 'id' | 'kind' | 'by' | 'team'> {
  position: Vec3;
  normal: Vec3;
  ageTicks: number;
  /** Whose press or blast has set it off. */
  shakenBy: number | null;
  readonly knownTo: number[];
}

export type Jewel = { -readonly [Key in keyof JewelView]: JewelView[Key] };
export type Crate = { -readonly [Key in keyof CrateView]: CrateView[Key] } & { ticksLeft: number };

/** What one team has felt, and has yet to see. */
interface TeamKnowledge {
  /** By source. */
  readonly tremors: Map<string, TremorView>;
  /** Changed survey cells, each with the crown of its change, next to be looked at first. */
  readonly unsurveyed: Map<number, Vec3>;
  /** The same for changes not yet looked at once, which come before all those. */
  readonly fresh: Map<number, Vec3>;
}

interface ActivityRecord {
  metresDriven: number;
  voxelsDrilled: number;
  voxelsBuilt: number;
  /** Where and when the present try at moving began, and the last tick of it. */
  struggle: { readonly spot: Vec3; readonly sinceTick: number; lastTick: number } | null;
  longestStuckTicks: number;
  activeTick: number;
  longestIdleTicks: number;
}

/** An entrant, across its lives. */
export interface Crew {
  readonly id: number;
  readonly team: number;
  /** For its next tank. */
  loadout: Loadout;
  intent: Intent;
  /** The intent of the tick before, to tell a press from a hold. */
  lastIntent: Intent;
  tank: Tank | null;
  life: number;
  respawnTicks: number;
  kills: number;
  deaths: number;
  friendsKilled: number;
  sentriesDestroyed: number;
  captures: number;
  /** To enemy tanks. */
  damageDealt: number;
  /** By team: the tick until which that team sees this tank. */
  seenUntil: number[];
  record: ActivityRecord;
}

export interface Shell extends Shot {
  readonly id: number;
  /** null for a sentry. */
  readonly by: number | null;
  /** The body that it starts inside. */
  readonly fromHandle: number;
  readonly weapon: WeaponId;
  /** Where the hull that fired it stood. */
  readonly origin: Vec3;
  /** The body that it clings to, and its place in that body's space. */
  host: { readonly handle: number; readonly at: Vec3 } | null;
  /** Its owner's second press has come. */
  isPressed: boolean;
}

export interface Construction {
  readonly by: number;
  readonly plan: BuildPlan;
  builtM: number;
}

/** A voxel, and who let the water in. */
export interface Breach extends Vec3 {
  readonly by: number | null;
}

export interface SimState {
  tick: number;
  nextId: number;
  readonly random: RandomStream;
  readonly crews: Crew[];
  readonly teams: TeamKnowledge[];
  /** By survey cell: changes that are yet to join each team's `fresh`, with the team that made each. */
  readonly newChanges: Map<number, { readonly team: number | null; readonly point: Vec3 }>;
  wrecks: Wreck[];
  sentries: Sentry[];
  pads: PadView[];
  /** By team. */
  jewels: Jewel[];
  crates: Crate[];
  devices: Device[];
  readonly collapse: CollapseState;
  shells: Shell[];
  zones: Zone[];
  constructions: Construction[];
  /** Dry voxels that water is about to reach, oldest first. */
  readonly floodFront: Breach[];
  readonly kills: Kill[];
  craters: number;
  winners: number[] | null;
}

export function livingTanks(state: SimState): Tank[] {
  const tanks: Tank[] = [];
  for (const { tank } of state.crews) if (tank) tanks.push(tank);
  return tanks;
}

export function allChassis(state: SimState): Hull[] {
  return [...livingTanks(state), ...state.sentries, ...state.wrecks];
}

export function carriesJewel({ jewels }: SimState, tank: Tank): boolean {
  return jewels.some((jewel) => jewel.carrier === tank.id);
}
