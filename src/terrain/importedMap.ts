import { NO_DRESSING, type Spot } from '../content/maps/dressing.ts';
import { WATER_LEVEL_M } from '../content/maps.ts';
import { clamp } from '../core/scalar.ts';
import { distanceBetween } from './curve.ts';
import { DrivableLand } from './drivable.ts';
import { blurred, type Grid, type Ground, quantilesOf, slopesOf } from './grid.ts';
import type { MapRecipe } from './mapPlan.ts';
import { cutPasses } from './passes.ts';
import { resampleToMap } from './resample.ts';

const LOWEST_M = 11.5;
/** Leaves room for a tree or a tower under the top of the world. */
const HIGHEST_M = 48;
const MAX_RELIEF_M = 32;
const MIN_RELIEF_M = 6;
/** The relief is lowered until the mean slope is at most this (about 20°)... */
const MAX_MEAN_SLOPE = 0.36;
/** ...and then until plains cover this share of the map. */
const OPEN_SHARE = 0.45;
/** A plain is a drivable region of at least this share of the map. */
const PLAIN_SHARE = 0.025;
const FLOODED_SHARE = 0.06;
/** Land that is this steep over this share of the map is dressed as desert. */
const CANYON_SLOPE = 0.7;
const CANYON_SHARE = 0.15;

interface Battleground {
  readonly ground: Ground;
  readonly waterLevelM: number;
  readonly land: DrivableLand;
  readonly plains: DrivableLand['regions'];
  readonly openShare: number;
}

/** Makes a battlefield of any heightmap, whatever its size, units and range. Roads are cut to join its plains. */
export function importedRecipe(name: string, heightmap: Grid): MapRecipe {
  const shape = blurred(smoothTerraces(resampleToMap(heightmap), terraceStep(heightmap)), 1);
  const { ground, waterLevelM, land, plains } = scaleToDrive(shape);
  const hearts = plains.map((cells) => heartOf(land, cells));
  // The largest plain is joined to all the others, and the next to the rest, so that there is more than one way round.
  const roads = [0, 1].flatMap((hub) => cutPasses(ground, waterLevelM, land, hearts[hub], hearts.slice(hub + 1)));
  const isCanyon = quantilesOf(slopesOf(ground))(1 - CANYON_SHARE) > CANYON_SLOPE;
  const dressing = { ...NO_DRESSING, theme: isCanyon ? 'desert' : 'meadow', roads } as const;
  return { name, ground, waterLevelM, dressing, seed: 0 };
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

/** The highest relief that leaves room to fight. */
function scaleToDrive(shape: Grid): Battleground {
  const quantile = quantilesOf(shape);
  // A few stray pixels don't set the range, and a range under half a level is only rounding.
  const range = Math.max(quantile(0.998) - quantile(0.002), 0.5);
  const shoreline = quantile(FLOODED_SHARE);
  // A level floor at the bottom of the picture is ground to drive on, not a lake bed.
  const hasWater = shoreline - quantile(0.002) > range * 0.01 && quantile(0.3) - shoreline > range * 0.02;
  const waterLevelM = hasWater ? WATER_LEVEL_M : 0;
  const slopes = slopesOf(shape).values;
  const meanSlope = slopes.reduce((sum, slope) => sum + slope, 0) / slopes.length / range;

  const scaled = (reliefM: number): Battleground => {
    const values = shape.values.map((value) => {
      const aboveShoreM = ((value - shoreline) / range) * reliefM;
      // Lake beds are deepened, or most would be puddles.
      return clamp(WATER_LEVEL_M + aboveShoreM * (aboveShoreM < 0 ? 2 : 1), LOWEST_M, HIGHEST_M);
    });
    const ground = { ...shape, values };
    const land = new DrivableLand(ground, waterLevelM);
    const plains = land.regions.filter((cells) => cells.length >= PLAIN_SHARE * land.cellCount);
    return { ground, waterLevelM, land, plains, openShare: plains.flat().length / land.cellCount };
  };
  let reliefM = clamp(MAX_MEAN_SLOPE / meanSlope, MIN_RELIEF_M, MAX_RELIEF_M);
  let best = scaled(reliefM);
  for (reliefM *= 0.85; best.openShare < OPEN_SHARE && reliefM >= MIN_RELIEF_M; reliefM *= 0.85) {
    const lower = scaled(reliefM);
    // Sheer walls take the same room however low they are; then the map keeps its height.
    if (lower.openShare > best.openShare + 0.03) best = lower;
  }
  return best;
}

/** The place in a region that is nearest its centre of area. */
function heartOf(land: DrivableLand, cells: readonly number[]): Spot {
  const spots = cells.map((cell) => land.middleOf(cell));
  const mean = (axis: 0 | 1): number => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length;
  const centre: Spot = [mean(0), mean(1)];
  return spots.reduce((best, spot) => (distanceBetween(spot, centre) < distanceBetween(best, centre) ? spot : best));
}
