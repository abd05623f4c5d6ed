import type { Skill } from '../content/bots.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { Route } from '../nav/navigation.ts';
import type { Start } from '../protocol/setup.ts';
import type { CrewView, TankView, WreckView } from '../protocol/view.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import type { Contact, Mind } from './mind.ts';

/** What one bot has to go on for one decision. Only `mind` may be written to. */
export interface Situation {
  readonly tick: number;
  readonly world: VoxelWorld;
  readonly starts: readonly Start[];
  readonly mind: Mind;
  readonly skill: Skill;
  readonly self: TankView;
  readonly heading: number;
  readonly crew: CrewView;
  /** The other tanks that the team can see. */
  readonly others: readonly TankView[];
  readonly wrecks: readonly WreckView[];
  readonly target: Contact | null;
  /** From the tank. null if another bot has used this tick's one search. */
  findRoute(goal: Vec3): Route | null;
}
