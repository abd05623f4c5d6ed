import type { BattleMap } from '../../protocol/setup.ts';
import { assembleMap } from '../../terrain/assembly.ts';
import { gridOf } from '../../terrain/grid.ts';
import { importedRecipe } from '../../terrain/importedMap.ts';
import { type MapRecipe, planMap } from '../../terrain/mapPlan.ts';
import { randomRecipe } from '../../terrain/random/randomMap.ts';
import { voxeliseStrip } from '../../terrain/strip.ts';
import type { Progress } from '../sources/source.ts';
import type { ImportJob } from './importJob.ts';

export function recipeOf({ layers: [{ source }], options }: ImportJob): MapRecipe {
  if (source.kind === 'seed') return randomRecipe(source.seed);
  if (source.kind !== 'heightmap')
    return importedRecipe(
      options.name,
      gridOf(1, 1, () => 0),
    );
  return importedRecipe(options.name, { ...source, values: Float32Array.from(source.values) });
}

/** Takes seconds for a large map, so call it off the page's thread. Throws an `InputError` for bad options. */
export function makeMap(job: ImportJob, onProgress?: Progress): BattleMap {
  const plan = planMap(recipeOf(job));
  const strips = plan.strips.map((strip, index) => {
    onProgress?.(index / plan.strips.length);
    return voxeliseStrip(strip);
  });
  return assembleMap(plan, strips);
}
