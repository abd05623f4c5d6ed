import type { BattleMap } from '../../protocol/setup.ts';
import { assembleMap } from '../../terrain/assembly.ts';
import { planMap } from '../../terrain/mapPlan.ts';
import { voxeliseStrip } from '../../terrain/strip.ts';
import type { FileSource, Progress } from '../sources/source.ts';
import { defaultImport } from './defaultImport.ts';
import { designOf } from './design.ts';
import { type ImportJob, layerOf } from './importJob.ts';
import { withScene } from './voxMap.ts';

/** The progress once the ground is designed, and once its starts and props are planned. */
const DESIGNED_SHARE = 0.25;
const PLANNED_SHARE = 0.5;

/** Takes seconds for a large map, so call it off the page's thread. Throws an `InputError` for bad options. */
export function makeMap(job: ImportJob, onProgress?: Progress): BattleMap {
  onProgress?.(0);
  const { recipe, palette, scene } = designOf(job);
  onProgress?.(DESIGNED_SHARE);
  const plan = planMap(recipe);
  const strips = plan.strips.map((strip, index) => {
    onProgress?.(PLANNED_SHARE + ((1 - PLANNED_SHARE) * index) / plan.strips.length);
    return voxeliseStrip(strip);
  });
  const map = assembleMap({ ...plan, layout: { ...plan.layout, palette } }, strips);
  return {
    ...map,
    world: scene ? withScene(map.world, scene) : map.world,
    theme: recipe.dressing.theme,
    seed: recipe.seed,
  };
}

/** A map file as it is, and anything else by the default options. */
export function defaultMap(source: FileSource, onProgress?: Progress): BattleMap {
  if (source.kind === 'map') return source.map;
  return makeMap({ layers: [layerOf(source)], options: defaultImport(source) }, onProgress);
}
