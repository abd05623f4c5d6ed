import type { BattleMap } from '../protocol/setup.ts';
import type { Chunk } from '../voxel/chunk.ts';
import type { MapPlan } from './mapPlan.ts';

/** `strips` are in the plan's order. This is the only part of generation that runs on the page. */
export function assembleMap(plan: MapPlan, strips: readonly Chunk[][]): BattleMap {
  const chunks = strips.flat();
  const { name, layout, starts, goals, climate, theme, seed } = plan;
  return { name, world: { ...layout, chunks }, starts, goals, climate, theme, seed };
}
