import { SOIL } from '../content/editing.ts';
import { MAP_VOXEL } from '../content/mapPalette.ts';
import type { Field, Spot, WideCurve } from '../content/maps/dressing.ts';
import { GOAL } from '../content/maps.ts';
import { AIR } from '../content/palette.ts';
import type { Skins } from '../content/themes/theme.ts';
import { VOXELS_PER_M } from '../content/units.ts';
import { length2d, lerp, smoothstep } from '../core/scalar.ts';
import { CHUNK_SIZE } from '../voxel/chunk.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { columnsAround, curveThrough, distancesFromCurves } from './curve.ts';
import { type Band, blurred, cellAt, type Ground, rowsOf, SLOPE_REACH, slopesOf } from './grid.ts';
import { SKIN_DEPTH } from './layers.ts';
import { OpenSkins } from './openSkins.ts';

/** What settles the surface of the 32 rows of a map from `firstZ` on. */
export interface CoverJob {
  readonly seed: number;
  readonly firstZ: number;
  /** Those rows, and as many on each side as `coverReach` says, where the map has them. */
  readonly ground: Band;
  readonly waterLevelM: number;
  readonly skins: Skins;
  readonly fields: readonly Field[];
  readonly goals: readonly Spot[];
  readonly lavaFlows: readonly WideCurve[];
  /** These two are of the job's own rows only. */
  readonly fromRoadM: Float32Array;
  readonly drape?: Uint8Array;
}

/** The top of each column of a job, row after row. */
export interface Cover {
  /** The y just above the ground. */
  readonly tops: Uint16Array;
  /** The voxel that the surface is made of. */
  readonly skins: Uint8Array;
  /** How many voxels of skin and soil lie over the strata: none on a cliff, and under 32. */
  readonly soilDepths: Uint8Array;
}

export const ROAD_HALF_WIDTH_M = 2.1;
/** About 46°. */
const CLIFF_SLOPE = 1.05;
const RIM_REACH = 3;
const STEEPNESS_REACH = 4;
const CROP_ROW_VOXELS = 3;
const SOFT_REACH_M = 34;
const CINDER_M = 1.2;

/** How many columns away the ground can still change a column's cover: a beach lies this near the water. */
export function coverReach(skins: Skins): number {
  return 8 + Math.round(8 * skins.shoreM);
}

export function coverGround(job: CoverJob): Cover {
  const cover = naturalCover(job);
  for (const field of job.fields) sowField(cover, job, field);
  for (const at of job.goals) deepenSoil(cover, job, at);
  if (job.lavaFlows.length > 0) pourLava(cover, job);
  job.drape?.forEach((skin, column) => {
    if (skin !== AIR) cover.skins[column] = skin;
  });
  return cover;
}

function naturalCover(job: CoverJob): Cover {
  const { seed, firstZ, ground, waterLevelM, skins } = job;
  const { width } = ground;
  const margin = SLOPE_REACH + STEEPNESS_REACH;
  const near = rowsOf(ground, firstZ - margin, firstZ + CHUNK_SIZE + margin);
  const slopes = slopesOf(near);
  const steepness = blurred(slopes, STEEPNESS_REACH).values;
  const wetness = wetnessOf(ground, waterLevelM, coverReach(skins));
  const open = new OpenSkins(seed, skins);
  const cover = {
    tops: new Uint16Array(width * CHUNK_SIZE),
    skins: new Uint8Array(width * CHUNK_SIZE),
    soilDepths: new Uint8Array(width * CHUNK_SIZE),
  };
  for (let z = firstZ; z < firstZ + CHUNK_SIZE; z++) {
    skinRow(cover, job, z, wetness, open);
    soilRow(cover, job, z, near, slopes.values, steepness);
  }
  return cover;
}

/** `wetness` has the rows of the job's ground. */
function skinRow(cover: Cover, job: CoverJob, z: number, wetness: Float32Array, open: OpenSkins): void {
  const { ground, firstZ, waterLevelM, fromRoadM, skins } = job;
  const { width, values } = ground;
  for (let x = 0, column = (z - firstZ) * width, at = (z - ground.firstZ) * width; x < width; x++, column++, at++) {
    const aboveWaterM = values[at] - waterLevelM;
    const roadM = fromRoadM[column];
    let skin = MAP_VOXEL.road;
    if (aboveWaterM < -SOIL.shallowsM) skin = MAP_VOXEL.riverbed;
    else if (aboveWaterM < skins.shoreM && wetness[at] > 0.001) skin = MAP_VOXEL.sand;
    else if (roadM >= 3 || roadM >= ROAD_HALF_WIDTH_M + 0.4 * open.fray(centreM(x), centreM(z)))
      skin = open.at(centreM(x), centreM(z), aboveWaterM);
    cover.skins[column] = skin;
  }
}

/** `slopes` and `steepness` have the rows of `near`. */
function soilRow(
  cover: Cover,
  { firstZ, waterLevelM }: CoverJob,
  z: number,
  near: Band,
  slopes: Float32Array,
  steepness: Float32Array,
): void {
  const { width, values } = near;
  for (let x = 0, column = (z - firstZ) * width, at = (z - near.firstZ) * width; x < width; x++, column++, at++) {
    // Soil thins toward cliffs, so that they show rock while tunnels under open country run through earth.
    let soilDepth = lerp(SOIL.deepestVoxels, SKIN_DEPTH, smoothstep(SOIL.thinsFromSlope, 0.95, steepness[at]));
    if (values[at] < waterLevelM) soilDepth = SKIN_DEPTH;
    else if (slopes[at] > CLIFF_SLOPE) soilDepth = SKIN_DEPTH - depthUnderRimM(near, x, z - near.firstZ) * VOXELS_PER_M;
    cover.tops[column] = Math.max(0, Math.round(values[at] * VOXELS_PER_M));
    cover.soilDepths[column] = Math.max(0, Math.round(soilDepth));
  }
}

/** The share of the columns within `reach` that lie under water. */
function wetnessOf({ width, height, values }: Ground, waterLevelM: number, reach: number): Float32Array {
  const isWet = new Float32Array(values.length);
  for (let column = 0; column < values.length; column++) if (values[column] < waterLevelM) isWet[column] = 1;
  return isWet.includes(1) ? blurred({ width, height, values: isWet }, reach).values : isWet;
}

/** A cliff keeps its turf only this near its rim, which gives it an even green brow. */
function depthUnderRimM(ground: Ground, x: number, z: number): number {
  const alongX = Math.max(cellAt(ground, x - RIM_REACH, z), cellAt(ground, x + RIM_REACH, z));
  const alongZ = Math.max(cellAt(ground, x, z - RIM_REACH), cellAt(ground, x, z + RIM_REACH));
  return Math.max(0, Math.max(alongX, alongZ) - cellAt(ground, x, z));
}

/** Lays a field's rows, which run its longer way, over all but roads and what is by or under the water. */
function sowField({ skins }: Cover, { firstZ, ground }: CoverJob, { from, to, rows }: Field): void {
  const spared = [MAP_VOXEL.road, MAP_VOXEL.sand, MAP_VOXEL.riverbed];
  const isLongInX = to[0] - from[0] > to[1] - from[1];
  const [startZ, endZ] = columnsAround(from[1], to[1], 0, firstZ + CHUNK_SIZE, firstZ);
  for (let z = startZ; z < endZ; z++) {
    for (let x = from[0] * VOXELS_PER_M; x < to[0] * VOXELS_PER_M; x++) {
      const row = Math.floor((isLongInX ? z : x) / CROP_ROW_VOXELS);
      const column = (z - firstZ) * ground.width + x;
      if (!spared.includes(skins[column])) skins[column] = MAP_VOXEL[rows[row % 2]];
    }
  }
}

/** Under a goal and round it the ground is soft earth, so that it is quick to undermine. Cliffs keep their rock. */
function deepenSoil({ soilDepths }: Cover, { firstZ, ground: { width } }: CoverJob, [xM, zM]: Spot): void {
  const [startX, endX] = columnsAround(xM, xM, SOFT_REACH_M, width);
  const [startZ, endZ] = columnsAround(zM, zM, SOFT_REACH_M, firstZ + CHUNK_SIZE, firstZ);
  for (let z = startZ; z < endZ; z++) {
    for (let x = startX, column = (z - firstZ) * width + x; x < endX; x++, column++) {
      if (soilDepths[column] <= SKIN_DEPTH) continue;
      const share = smoothstep(SOFT_REACH_M, SOFT_REACH_M - 10, length2d(xM - centreM(x), zM - centreM(z)));
      soilDepths[column] = Math.round(lerp(soilDepths[column], GOAL.earthM * VOXELS_PER_M, share));
    }
  }
}

/** Glowing streams between dark red banks, which hold to the steepest slope. */
function pourLava({ skins, soilDepths }: Cover, { firstZ, ground, lavaFlows }: CoverJob): void {
  const { values } = distancesFromCurves(ground.width, CHUNK_SIZE, lavaFlows.map(curveThrough), CINDER_M, firstZ);
  for (let column = 0; column < values.length; column++) {
    if (values[column] >= CINDER_M - 0.01) continue;
    skins[column] = values[column] < 0 ? MAP_VOXEL.lava : MAP_VOXEL.cinder;
    soilDepths[column] = Math.max(soilDepths[column], SKIN_DEPTH);
  }
}
