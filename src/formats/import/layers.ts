import { DEFAULT_SMOOTHING, MAX_SMOOTHING_M } from '../../content/importing.ts';
import { MAP_HEIGHT, MAP_SIDE } from '../../content/maps.ts';
import { VOXELS_PER_M } from '../../content/units.ts';
import { InputError } from '../../core/inputError.ts';
import { clamp, lerp } from '../../core/scalar.ts';
import { vec3 } from '../../core/vec3.ts';
import { blurred, type Grid, gridOf, quantilesOf } from '../../terrain/grid.ts';
import { resampled, type Samples } from '../../terrain/import/resample.ts';
import { smoothTerraces, terraceStep } from '../../terrain/import/terraces.ts';
import { fillVoids } from '../../terrain/import/voids.ts';
import type { MapRecipe } from '../../terrain/mapPlan.ts';
import { randomRecipe } from '../../terrain/random/randomMap.ts';
import { parseFormula } from './formula.ts';
import type { Frame } from './frame.ts';
import type { BlendId, ImportJob, LayerSource } from './importJob.ts';
import { remembered } from './remembered.ts';
import { hasSea } from './sea.ts';
import { skylineOf } from './voxLand.ts';

/** Heights from 0 to 1, and where the sea stands in them if the source has one. */
interface Shape extends Grid {
  readonly seaLevel?: number;
}

/** A few stray pixels don't set the range... */
const STRAY_SHARE = 0.002;
/** ...but a real peak, which lies not far outside the range of the rest, is kept. */
const PEAK_ROOM = 0.25;
const SEA_SLACK_M = 0.05;

const BLENDING: Record<BlendId, (below: number, layer: number, strength: number) => number> = {
  add: (below, layer, strength) => below + layer * strength,
  max: (below, layer, strength) => Math.max(below, layer * strength),
  mask: (below, layer, strength) => below * lerp(1, layer, strength),
};

export const recipeOfSeed = remembered(
  ({ seed }: { seed: number }, side: number): MapRecipe => randomRecipe(seed, vec3(side, MAP_HEIGHT, side)),
);

export const shapeOfSource = remembered((source: LayerSource, frame: Frame & { keepsTerraces: boolean }): Shape => {
  const samples = samplesOf(source, Math.max(frame.width, frame.height));
  const grid = resampled(samples, frame.crop, frame.width, frame.height);
  const isSea = source.kind === 'heightmap' && source.isSurvey && hasSea(grid);
  const step = terraceStep(samples);
  const { shareOf, ...shape } = normalised(frame.keepsTerraces ? grid : smoothTerraces(grid, step));
  // The sea is surveyed as exactly 0, and the first land a step above it.
  return isSea ? { ...shape, seaLevel: Math.max(Number.EPSILON, shareOf(Math.max(step / 2, SEA_SLACK_M))) } : shape;
});

/** The layers, blended and smoothed. */
export function shapeOfLayers({ layers, options }: ImportJob, frame: Frame): Shape {
  const formula = options.formula.trim() === '' ? null : parseFormula(options.formula, layers.length);
  const shapes = layers.map(({ source }) =>
    shapeOfSource(source, { ...frame, keepsTerraces: options.smoothing === 0 }),
  );
  const { width, height } = frame;
  let shape = shapes[0];
  if (formula) {
    const inputs = new Float64Array(2 + layers.length);
    const grid = gridOf(width, height, (x, y) => {
      inputs[0] = (x + 0.5) / width;
      inputs[1] = (y + 0.5) / height;
      for (let layer = 0; layer < shapes.length; layer++) inputs[2 + layer] = shapes[layer].values[y * width + x];
      const value = formula(inputs);
      return Math.abs(value) < 1e30 ? value : NaN;
    });
    if (grid.values.every(Number.isNaN)) throw new InputError('The formula gives no number anywhere on the map.');
    fillVoids(grid);
    shape = normalised(grid);
  } else if (layers.length > 1) {
    const values = shape.values.slice();
    for (let layer = 1; layer < layers.length; layer++) {
      const [blend, { strength }, above] = [BLENDING[layers[layer].blend], layers[layer], shapes[layer].values];
      for (let at = 0; at < values.length; at++) values[at] = blend(values[at], above[at], strength);
    }
    shape = normalised({ width, height, values });
  }
  const radius = smoothingRadius(options.smoothing);
  // Two boxes in turn make a blur with no corners.
  const smooth = radius === 0 ? shape : blurred(radius > 1 ? blurred(shape, radius >> 1) : shape, (radius + 1) >> 1);
  return { ...smooth, seaLevel: shape.seaLevel };
}

/** One voxel up to the default, which only takes the edge off. */
function smoothingRadius(smoothing: number): number {
  const beyond = Math.max(0, smoothing - DEFAULT_SMOOTHING) / (1 - DEFAULT_SMOOTHING);
  return smoothing === 0 ? 0 : Math.round(lerp(1, MAX_SMOOTHING_M * VOXELS_PER_M, beyond));
}

function samplesOf(source: LayerSource, side: number): Samples {
  if (source.kind === 'flat') return gridOf(1, 1, () => 0);
  if (source.kind === 'seed') return recipeOfSeed(source, Math.max(side, MAP_SIDE)).ground;
  return source.kind === 'vox' ? skylineOf(source) : source;
}

function normalised(grid: Grid): Grid & { shareOf(value: number): number } {
  const quantile = quantilesOf(grid);
  const [low, high] = [quantile(STRAY_SHARE), quantile(1 - STRAY_SHARE)];
  // On a level floor, whatever stands out is all that there is.
  const room = high > low ? PEAK_ROOM * (high - low) : Infinity;
  const [least, most] = [Math.max(quantile(0), low - room), Math.min(quantile(1), high + room)];
  // Less than this is only the rounding of floats.
  const isLevel = most - least <= 1e-6 * Math.abs(most);
  const shareOf = (value: number): number => (isLevel ? 0 : clamp((value - least) / (most - least), 0, 1));
  return { width: grid.width, height: grid.height, values: grid.values.map(shareOf), shareOf };
}
