import { WATER_LEVEL_M } from '../content/maps.ts';
import { clamp } from '../core/scalar.ts';
import { largestDrivableRegion } from './drivable.ts';
import { blurred, type Grid, type Ground, quantilesOf, slopesOf } from './grid.ts';
import type { MapRecipe } from './mapPlan.ts';
import { resampleToMap } from './resample.ts';

const LOWEST_M = 11.5;
/** Leaves room for a tree or a tower under the top of the world. */
const HIGHEST_M = 48;
const MAX_RELIEF_M = 32;
const MIN_RELIEF_M = 6;
/** The relief is lowered until the mean slope is at most this (about 16°)... */
const MAX_MEAN_SLOPE = 0.28;
/** ...and then until one drivable region covers this share of the map. */
const DRIVABLE_SHARE = 0.55;
const FLOODED_SHARE = 0.06;

/** Makes a battlefield of any heightmap, whatever its size, units and range. */
export function importedRecipe(name: string, heightmap: Grid): MapRecipe {
  const shape = blurred(smoothTerraces(resampleToMap(heightmap), terraceStep(heightmap)), 1);
  return { name, ...scaleToDrive(shape), dressing: { theme: 'meadow', starts: [], roads: [], ruins: [] }, seed: 0 };
}

/** The least gap between the picture's levels. A picture of under four levels is a drawing, whose steps are meant. */
function terraceStep({ values }: Grid): number {
  const isUsed = new Uint8Array(0x1_0000);
  for (let i = 0; i < values.length; i++) isUsed[Math.round(values[i])] = 1;
  const levels = [...isUsed.keys()].filter((level) => isUsed[level]);
  if (levels.length < 4) return 0;
  return levels.slice(1).reduce((least, level, index) => Math.min(least, level - levels[index]), Infinity);
}

/** Blurs widely, then finely, but moves no height further than rounding could have: steps go, and real edges stay. */
function smoothTerraces(stepped: Grid, step: number): Grid {
  let smooth = stepped;
  for (const radius of [24, 12, 6, 3]) {
    smooth = blurred(smooth, radius);
    const { values } = smooth;
    for (let i = 0; i < values.length; i++) {
      values[i] = clamp(values[i], stepped.values[i] - step / 2, stepped.values[i] + step / 2);
    }
  }
  return smooth;
}

function scaleToDrive(shape: Grid): { ground: Ground; waterLevelM: number } {
  const quantile = quantilesOf(shape);
  // A few stray pixels don't set the range, and a range under half a level is only rounding.
  const range = Math.max(quantile(0.998) - quantile(0.002), 0.5);
  const shoreline = quantile(FLOODED_SHARE);
  // A level floor at the bottom of the picture is ground to drive on, not a lake bed.
  const hasWater = shoreline - quantile(0.002) > range * 0.01 && quantile(0.3) - shoreline > range * 0.02;
  const waterLevelM = hasWater ? WATER_LEVEL_M : 0;
  const slopes = slopesOf(shape).values;
  const meanSlope = slopes.reduce((sum, slope) => sum + slope, 0) / slopes.length / range;

  const scaled = (reliefM: number): { ground: Ground; share: number } => {
    const values = shape.values.map((value) => {
      const aboveShoreM = ((value - shoreline) / range) * reliefM;
      // Lake beds are deepened, or most would be puddles.
      return clamp(WATER_LEVEL_M + aboveShoreM * (aboveShoreM < 0 ? 2 : 1), LOWEST_M, HIGHEST_M);
    });
    const ground = { ...shape, values };
    return { ground, share: largestDrivableRegion(ground, waterLevelM).share };
  };
  let reliefM = clamp(MAX_MEAN_SLOPE / meanSlope, MIN_RELIEF_M, MAX_RELIEF_M);
  let best = scaled(reliefM);
  for (reliefM *= 0.85; best.share < DRIVABLE_SHARE && reliefM >= MIN_RELIEF_M; reliefM *= 0.85) {
    const lower = scaled(reliefM);
    // Sheer walls part a map however low they are; then it keeps its height.
    if (lower.share > best.share + 0.03) best = lower;
  }
  return { ground: best.ground, waterLevelM };
}
