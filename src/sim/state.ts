import { BUILDING } from '../content/earthworks.ts';
import { HULL } from '../content/tank.ts';
import { MOUNTS, type MountId, TRACKS } from '../content/tankShape.ts';
import { LOADOUT, type WeaponId } from '../content/weapons.ts';
import { type RandomStream, randomStream } from '../core/random.ts';
import type { Vec3 } from '../core/vec3.ts';
import { IDLE_INTENT, type Intent } from '../protocol/command.ts';
import type { Kill } from '../protocol/event.ts';
import type { MatchSetup } from '../protocol/setup.ts';
import type { BuildPlan } from '../rules/buildPlan.ts';
import type { Body } from './physics/physics.ts';

// All of this is plain data: a structured clone of `SimState` is its snapshot.

/** A hull on sprung tracks: a living tank or a wreck. */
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
}

/** One life of one entrant. */
export interface Tank extends Chassis {
  readonly id: number;
  health: number;
  mountPitch: Record<MountId, number>;
  reloadTicks: number[];
  /** A press of Fire is kept this much longer, while the weapon is laid or loaded. */
  triggerTicks: number;
  toolTicks: number;
  boostTicks: number;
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
  hurtTick: number;
  blame: { readonly by: number; readonly tick: number } | null;
}

export interface Wreck extends Chassis {
  readonly id: number;
  readonly team: number;
  ticksLeft: number;
}

export interface ActivityRecord {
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
  intent: Intent;
  /** The intent of the tick before, to tell a press from a hold. */
  lastIntent: Intent;
  tank: Tank | null;
  life: number;
  respawnTicks: number;
  kills: number;
  deaths: number;
  /** By team: the tick until which that team sees this tank. */
  seenUntil: number[];
  record: ActivityRecord;
}

export interface Shell {
  readonly id: number;
  readonly by: number;
  readonly weapon: WeaponId;
  position: Vec3;
  velocity: Vec3;
  ageTicks: number;
}

export interface Construction {
  readonly by: number;
  readonly plan: BuildPlan;
  builtM: number;
}

export interface SimState {
  tick: number;
  nextId: number;
  readonly random: RandomStream;
  readonly crews: Crew[];
  wrecks: Wreck[];
  shells: Shell[];
  constructions: Construction[];
  /** Dry voxels that water is about to reach, oldest first. */
  readonly floodFront: Vec3[];
  readonly kills: Kill[];
  craters: number;
  winners: number[] | null;
}

export function initialState(setup: MatchSetup): SimState {
  const teamCount = Math.max(...setup.roster.map((entrant) => entrant.team)) + 1;
  const crews = setup.roster.map(
    ({ team }, id): Crew => ({
      id,
      team,
      intent: IDLE_INTENT,
      lastIntent: IDLE_INTENT,
      tank: null,
      life: 0,
      respawnTicks: 0,
      kills: 0,
      deaths: 0,
      seenUntil: new Array(teamCount).fill(-1),
      record: {
        metresDriven: 0,
        voxelsDrilled: 0,
        voxelsBuilt: 0,
        struggle: null,
        longestStuckTicks: 0,
        activeTick: 0,
        longestIdleTicks: 0,
      },
    }),
  );
  return {
    tick: 0,
    nextId: 0,
    random: randomStream(setup.seed, 'sim'),
    crews,
    wrecks: [],
    shells: [],
    constructions: [],
    floodFront: [],
    kills: [],
    craters: 0,
    winners: null,
  };
}

export function newTank(id: number, body: Body, protectionTicks: number): Tank {
  return {
    ...body,
    id,
    turretYaw: 0,
    wheelLiftM: new Array(2 * TRACKS.wheelZ.length).fill(0),
    load: 1,
    beachedTicks: 0,
    health: HULL.health,
    mountPitch: { gun: MOUNTS.gun.restPitch, mortar: MOUNTS.mortar.restPitch },
    reloadTicks: LOADOUT.map(() => 0),
    triggerTicks: 0,
    toolTicks: 0,
    boostTicks: 0,
    protectionTicks,
    stock: BUILDING.startStock,
    buildHeldTicks: 0,
    layingSlabs: false,
    grade: null,
    stalledTicks: 0,
    overturnedTicks: 0,
    fallSpeedMps: 0,
    drowning: false,
    hurtTick: 0,
    blame: null,
  };
}

export function livingTanks(state: SimState): Tank[] {
  return state.crews.map((crew) => crew.tank).filter((tank) => tank !== null);
}

export function allChassis(state: SimState): (Tank | Wreck)[] {
  return [...livingTanks(state), ...state.wrecks];
}

export function isTank(chassis: Tank | Wreck): chassis is Tank {
  return 'health' in chassis;
}
