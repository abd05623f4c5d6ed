import type { MatchEvent } from '../protocol/event.ts';
import type { MatchSetup } from '../protocol/setup.ts';
import { applyEdit, type Edit, type EditResult } from '../voxel/edit.ts';
import type { PartGraph } from '../voxel/structure/partGraph.ts';
import type { VoxelWorld } from '../voxel/world.ts';
import type { Physics } from './physics/physics.ts';
import type { SimState } from './state.ts';

/** What a tick tells the page and the bots. `changes[n]` is what `edits[n]` did, and `authors[n]` whose doing it was. */
export interface TickOutput {
  readonly events: MatchEvent[];
  readonly edits: Edit[];
  readonly changes: EditResult[];
  readonly authors: (number | null)[];
}

export function emptyOutput(): TickOutput {
  return { events: [], edits: [], changes: [], authors: [] };
}

/** What each of the simulation's systems works on during a tick. */
export interface Battlefield extends TickOutput {
  readonly setup: MatchSetup;
  readonly world: VoxelWorld;
  readonly physics: Physics;
  readonly graph: PartGraph;
  readonly state: SimState;
}

/** The only way in which the match changes terrain. Returns how many voxels changed. */
export function editTerrain(field: Battlefield, edit: Edit, by: number | null): number {
  const result = applyEdit(field.world, edit);
  if (!result) return 0;
  field.edits.push(edit);
  field.changes.push(result);
  field.authors.push(by);
  if (result.changedGround) field.physics.groundChanged(result.changedVoxels);
  return result.changedCount;
}
