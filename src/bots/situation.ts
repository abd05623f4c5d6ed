import type { Skill } from '../content/bots.ts';
import type { Personality } from '../content/personalities.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { Route } from '../nav/navigation.ts';
import type { Traveller } from '../nav/traveller.ts';
import type { MatchSetup, Start } from '../protocol/setup.ts';
import type {
  CrewView,
  DeviceView,
  PadView,
  SentryView,
  TankView,
  TeamView,
  TremorView,
  WreckView,
} from '../protocol/view.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import type { Contact, Mind, Quarry } from './mind.ts';
import type { Role } from './roles.ts';

/** What one bot has to go on for one decision. Only `mind` may be written to. */
export interface Situation {
  readonly tick: number;
  readonly setup: MatchSetup;
  /** Without its tanks, which include enemies that the team has not seen. */
  readonly view: Omit<TeamView, 'tanks'>;
  readonly world: VoxelWorld;
  readonly starts: readonly Start[];
  readonly mind: Mind;
  readonly skill: Skill;
  readonly personality: Personality;
  readonly role: Role;
  /** Early in a match with respawns and a player, who may still be finding the keys. */
  readonly isWarmingUp: boolean;
  readonly self: TankView;
  readonly heading: number;
  readonly crew: CrewView;
  /** The other tanks that the team can see. */
  readonly others: readonly TankView[];
  readonly wrecks: readonly WreckView[];
  readonly sentries: readonly SentryView[];
  readonly pads: readonly PadView[];
  readonly devices: readonly DeviceView[];
  readonly tremors: readonly TremorView[];
  readonly target: Contact | null;
  /** What a tunnel from here would reach, at the decisions that look for it. */
  readonly quarry: Quarry | null;
  /** From the tank. null while the planner rests from its last search. */
  findRoute(goal: Vec3, traveller: Traveller): Route | null;
}
