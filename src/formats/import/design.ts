import { CANYON, DEFAULT_SMOOTHING, HEADROOM_M, IMPORT_SIZE } from '../../content/importing.ts';
import { paletteWith } from '../../content/mapPalette.ts';
import { NO_DRESSING } from '../../content/maps/dressing.ts';
import { MAP_HEIGHT, MAP_SIDE } from '../../content/maps.ts';
import { THEMES } from '../../content/mapThemes.ts';
import type { Palette } from '../../content/palette.ts';
import { VOXELS_PER_M } from '../../content/units.ts';
import { facingGoals } from '../../terrain/goals.ts';
import { type Ground, quantilesOf, slopesOf } from '../../terrain/grid.ts';
import { battlegroundOf, joinPlains, naturalWater, surveyed } from '../../terrain/import/battleground.ts';
import type { MapRecipe } from '../../terrain/mapPlan.ts';
import { drapeOver, extended } from './drape.ts';
import { aspectOf, checkJob, type Frame, frameOf, roundUpToChunks } from './frame.ts';
import type { ImportJob } from './importJob.ts';
import { recipeOfSeed, shapeOfLayers } from './layers.ts';
import { layOutScene, type VoxLayout } from './voxLand.ts';

/** All that is decided about a map before its starts and props. The preview and the map are both made of it. */
export interface Design {
  readonly recipe: MapRecipe & { readonly worldHeight: number };
  readonly palette: Palette;
  readonly reliefM: number;
  readonly water: number;
  readonly drivableShare: number;
  /** For a .vox scene, whose voxels replace the ground's. */
  readonly scene?: VoxLayout;
}

type Land = Pick<Design, 'reliefM' | 'water' | 'drivableShare' | 'scene'> & { readonly recipe: MapRecipe };

export function designOf(job: ImportJob): Design {
  checkJob(job);
  const { layers, options, drape } = job;
  const frame = frameOf(aspectOf(layers[0].source), options.crop, options.size);
  const land = landAsItIs(job) ?? landOfLayers(job, frame);
  const { ground, dressing } = land.recipe;
  const theme = options.theme ?? dressing.theme;
  const neededHeight = roundUpToChunks((rangeOf(ground)[1] + HEADROOM_M) * VOXELS_PER_M);
  const worldHeight = Math.min(IMPORT_SIZE.tallest, Math.max(MAP_HEIGHT, neededHeight));
  const recipe = {
    ...land.recipe,
    name: options.name,
    dressing: { ...dressing, theme },
    isBare: !options.hasProps,
    worldHeight,
  };
  const ownPalette = land.scene?.palette ?? paletteWith(THEMES[theme].colours);
  if (!drape || land.scene) return { ...land, recipe, palette: ownPalette };
  const { colours, indices } = drapeOver(drape, frame);
  const { palette, firstVoxel } = extended(ownPalette, colours, 'grass');
  return { ...land, recipe: { ...recipe, drape: indices.map((index) => firstVoxel + index) }, palette };
}

/** A lone scene keeps its voxels, and a lone seed its rivers, roads and starts, unless it is asked to change shape. */
function landAsItIs({ layers, options }: ImportJob): Land | null {
  const [{ source }] = layers;
  if (layers.length > 1 || options.formula.trim() !== '') return null;
  if (source.kind === 'vox') {
    const scene = layOutScene(source, options);
    const { ground, waterLevelM, theme } = scene;
    const recipe = { name: '', ground, waterLevelM, dressing: { ...NO_DRESSING, theme }, seed: 0 };
    return { ...measured(recipe), water: options.water ?? 0, scene };
  }
  const { crop, reliefM, water, smoothing, size } = options;
  const isReshaped =
    crop.width * crop.height < 1 || reliefM !== null || water !== null || smoothing > DEFAULT_SMOOTHING;
  return source.kind === 'seed' && !isReshaped && size >= MAP_SIDE ? measured(recipeOfSeed(source, size)) : null;
}

function measured(recipe: MapRecipe): Land {
  const [lowestM, highestM] = rangeOf(recipe.ground);
  const reliefM = highestM - lowestM;
  const water = recipe.waterLevelM > lowestM ? (recipe.waterLevelM - lowestM) / reliefM : 0;
  const drivableShare = surveyed(recipe.ground, recipe.waterLevelM, reliefM).openShare;
  return { recipe, reliefM: Math.round(reliefM), water, drivableShare };
}

function landOfLayers(job: ImportJob, frame: Frame): Land {
  const [{ source }] = job.layers;
  const shape = shapeOfLayers(job, frame);
  const water = job.options.water ?? naturalWater(shape, shape.seaLevel);
  const battleground = battlegroundOf(shape, water, job.options.reliefM);
  const { ground, waterLevelM, reliefM, openShare } = battleground;
  const roads = joinPlains(battleground);
  const isCanyon = (): boolean => quantilesOf(slopesOf(ground))(1 - CANYON.share) > CANYON.slope;
  const seeded = source.kind === 'seed' ? recipeOfSeed(source, Math.max(job.options.size, MAP_SIDE)) : null;
  const theme = job.options.theme ?? seeded?.dressing.theme ?? (isCanyon() ? 'desert' : 'meadow');
  const [lowestM, highestM] = rangeOf(ground);
  const goals = lowestM === highestM ? facingGoals(ground) : undefined;
  const recipe = {
    name: '',
    ground,
    waterLevelM,
    dressing: { ...NO_DRESSING, theme, roads, goals },
    seed: seeded?.seed ?? 0,
  };
  return { recipe, reliefM, water, drivableShare: openShare };
}

function rangeOf({ values }: Ground): [number, number] {
  let [least, most] = [Infinity, -Infinity];
  for (let at = 0; at < values.length; at++) {
    least = Math.min(least, values[at]);
    most = Math.max(most, values[at]);
  }
  return [least, most];
}
