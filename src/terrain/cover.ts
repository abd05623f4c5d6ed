import { MAP_VOXEL } from '../content/mapPalette.ts';
import type { Field, Spot, WideCurve } from '../content/maps/dressing.ts';
import { GOAL } from '../content/maps.ts';
import type { Skins } from '../content/themes/theme.ts';
import { VOXELS_PER_M } from '../content/units.ts';
import { lerp, smoothstep } from '../core/scalar.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { columnsAround, curveThrough, distanceBetween, distancesFromCurves } from './curve.ts';
import { blurred, cellAt, type Grid, type Ground } from './grid.ts';
import { seededNoise } from './noise.ts';

/** The top of every column, row after row along z. */
export interface Cover {
  /** The y just above the ground. */
  readonly tops: Uint16Array;
  /** The voxel that the surface is made of. */
  readonly skins: Uint8Array;
  /** How many voxels of skin and soil lie over the strata: none on a cliff. */
  readonly soilDepths: Uint8Array;
}

/** Deeper than any step on a slope that grass grows on, so that steps have green sides. */
export const SKIN_DEPTH = 3;
export const ROAD_HALF_WIDTH_M = 2.1;
/** About 46°. */
const CLIFF_SLOPE = 1.05;
const RIM_REACH = 3;
const CROP_ROW_VOXELS = 3;
const DEEPEST_SOIL = 11;
const SOFT_REACH_M = 34;
const SHALLOWS_M = 1.25;
/** Drifts lie where a noise of -1 to 1 is over this. */
const DRIFT_LEVEL = 0.45;
const CINDER_M = 1.2;

export function coverGround(
  ground: Ground,
  slopes: Grid,
  fromRoad: Grid,
  waterLevelM: number,
  skins: Skins,
  seed: number,
): Cover {
  const { width, height, values } = ground;
  const cover = {
    tops: new Uint16Array(values.length),
    skins: new Uint8Array(values.length),
    soilDepths: new Uint8Array(values.length),
  };
  const steepness = blurred(slopes, 4).values;
  const wetness = blurred(
    { width, height, values: values.map((heightM) => Number(heightM < waterLevelM)) },
    8 + Math.round(8 * skins.shoreM),
  ).values;
  const fray = seededNoise(seed, 'fray', 9);
  const drift = seededNoise(seed, 'drift', 60);
  const openSkinAt = (xM: number, zM: number, aboveWaterM: number): number => {
    const wander = drift(xM, zM) + 0.3 * fray(xM, zM);
    const zone = skins.heights.findLast(([fromM]) => aboveWaterM + 2 * wander > fromM);
    return MAP_VOXEL[zone?.[1] ?? (wander > DRIFT_LEVEL ? skins.drifts : skins.ground)];
  };
  for (let z = 0, column = 0; z < height; z++) {
    for (let x = 0; x < width; x++, column++) {
      const aboveWaterM = values[column] - waterLevelM;
      const fromRoadM = fromRoad.values[column];
      let skin = openSkinAt(centreM(x), centreM(z), aboveWaterM);
      if (aboveWaterM < -SHALLOWS_M) skin = MAP_VOXEL.riverbed;
      else if (aboveWaterM < skins.shoreM && wetness[column] > 0.001) skin = MAP_VOXEL.sand;
      else if (fromRoadM < 3 && fromRoadM < ROAD_HALF_WIDTH_M + 0.4 * fray(centreM(x), centreM(z)))
        skin = MAP_VOXEL.road;
      // Soil thins toward cliffs, so that they show rock while tunnels under open country run through earth.
      let soilDepth = lerp(DEEPEST_SOIL, SKIN_DEPTH, smoothstep(0.45, 0.95, steepness[column]));
      if (aboveWaterM < 0) soilDepth = SKIN_DEPTH;
      else if (slopes.values[column] > CLIFF_SLOPE)
        soilDepth = SKIN_DEPTH - depthUnderRimM(ground, x, z) * VOXELS_PER_M;
      cover.tops[column] = Math.round(values[column] * VOXELS_PER_M);
      cover.skins[column] = skin;
      cover.soilDepths[column] = Math.max(0, Math.round(soilDepth));
    }
  }
  return cover;
}

/** A cliff keeps its turf only this near its rim, which gives it an even green brow. */
function depthUnderRimM(ground: Ground, x: number, z: number): number {
  const alongX = Math.max(cellAt(ground, x - RIM_REACH, z), cellAt(ground, x + RIM_REACH, z));
  const alongZ = Math.max(cellAt(ground, x, z - RIM_REACH), cellAt(ground, x, z + RIM_REACH));
  return Math.max(0, Math.max(alongX, alongZ) - cellAt(ground, x, z));
}

/** Lays a field's rows, which run its longer way, over all but roads and what is by or under the water. */
export function sowField(cover: Cover, width: number, { from, to, rows }: Field): void {
  const spared = [MAP_VOXEL.road, MAP_VOXEL.sand, MAP_VOXEL.riverbed];
  const isLongInX = to[0] - from[0] > to[1] - from[1];
  for (let z = from[1] * VOXELS_PER_M; z < to[1] * VOXELS_PER_M; z++) {
    for (let x = from[0] * VOXELS_PER_M; x < to[0] * VOXELS_PER_M; x++) {
      const row = Math.floor((isLongInX ? z : x) / CROP_ROW_VOXELS);
      if (!spared.includes(cover.skins[z * width + x])) cover.skins[z * width + x] = MAP_VOXEL[rows[row % 2]];
    }
  }
}

/** Under a goal and round it the ground is soft earth, so that it is quick to undermine. Cliffs keep their rock. */
export function deepenSoil({ soilDepths }: Cover, { width, height }: Ground, at: Spot): void {
  const [startX, endX] = columnsAround(at[0], at[0], SOFT_REACH_M, width);
  const [startZ, endZ] = columnsAround(at[1], at[1], SOFT_REACH_M, height);
  for (let z = startZ; z < endZ; z++) {
    for (let x = startX, column = z * width + x; x < endX; x++, column++) {
      const share = smoothstep(SOFT_REACH_M, SOFT_REACH_M - 10, distanceBetween(at, [centreM(x), centreM(z)]));
      if (soilDepths[column] <= SKIN_DEPTH) continue;
      soilDepths[column] = Math.round(lerp(soilDepths[column], GOAL.earthM * VOXELS_PER_M, share));
    }
  }
}

/** Glowing streams between dark red banks, which hold to the steepest slope. */
export function pourLava({ skins, soilDepths }: Cover, { width, height }: Ground, flows: readonly WideCurve[]): void {
  distancesFromCurves(width, height, flows.map(curveThrough), CINDER_M).values.forEach((outM, column) => {
    if (outM >= CINDER_M - 0.01) return;
    skins[column] = outM < 0 ? MAP_VOXEL.lava : MAP_VOXEL.cinder;
    soilDepths[column] = Math.max(soilDepths[column], SKIN_DEPTH);
  });
}
