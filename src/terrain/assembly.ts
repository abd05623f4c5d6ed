import type { BattleMap } from '../protocol/setup.ts';
import { uniformChunk } from '../voxel/chunk.ts';
import type { MapPlan } from './mapPlan.ts';
import type { Strip } from './strip.ts';

/** `strips` are in the plan's order. This is the only part of generation that runs on the page. */
export function assembleMap(plan: MapPlan, strips: readonly Strip[]): BattleMap {
  const chunks = strips.flat().map((chunk) => (typeof chunk === 'number' ? uniformChunk(chunk) : chunk));
  const { name, layout, starts, goals, climate, theme, seed } = plan;
  return { name, world: { ...layout, chunks }, starts, goals, climate, theme, seed };
}
