import type { Spot, WideCurve } from '../content/maps/dressing.ts';
import { MAP_SIDE, WATER_LEVEL_M } from '../content/maps.ts';
import { length2d, lerp, smoothstep } from '../core/scalar.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { curveThrough, distancesFromCurves } from './curve.ts';
import { type Earthwork, layEarthworks } from './earthwork.ts';
import type { Band, Ground } from './grid.ts';
import { BANK_M, FLOOD_PLAIN_REACH_M, LandRow, type Rise, reachOf } from './landRow.ts';
import { seededNoise } from './noise.ts';

export function rise(from: Spot, to: Spot, topM: number, skirtM: number, heightM: number): Rise {
  return { from, to, topM, skirtM, heightM };
}

/** A sheer rock on its own heap of scree. */
export function butte(from: Spot, to: Spot, topM: number, heightM: number): Rise[] {
  return [rise(from, to, topM + 2, 15, 3.5), rise(from, to, topM, 5, heightM - 3.5)];
}

/** The design of a map's ground. */
export interface Landform {
  readonly seed: number;
  /** In voxels; a standard map's if left out. */
  readonly width?: number;
  readonly depth?: number;
  /** How far the open country lies above the water, and how much it rolls up and down. */
  readonly plainM: number;
  readonly rollM: number;
  /** The height of the dunes, if it has any. */
  readonly dunesM?: number;
  /** Each adds its height to the ground under it. */
  readonly hills: readonly Rise[];
  /** Each is level at its height above the water. Where a river crosses one, it cuts a gorge. */
  readonly plateaus: readonly Rise[];
  readonly rivers: readonly WideCurve[];
  readonly fords: readonly Spot[];
  /** Laid in turn before the rain falls and the rivers are cut. */
  readonly ridges?: readonly Earthwork[];
  /** Laid in turn after all else. */
  readonly works?: readonly Earthwork[];
}

const RIVER_DEPTH_M = 3.8;
const FORD_DEPTH_M = 0.55;
const FORD_RADIUS_M = 12;
const CLIFF_SLOPE = 6;
const RIVER_REACH_M = 20;

/** `weather` may wear the land down before the rivers are cut, which keeps their banks and cliffs as designed. */
export function shapeGround(landform: Landform, weather?: (ground: Ground) => void): Ground {
  return shapeRows(landform, 0, landform.depth ?? MAP_SIDE, weather);
}

/** Rows `firstZ` to `endZ - 1` of the ground. Without `weather` they are the same however the rows are shared out. */
export function shapeRows(landform: Landform, firstZ: number, endZ: number, weather?: (ground: Ground) => void): Band {
  const { seed, width = MAP_SIDE, rivers, ridges = [], works = [] } = landform;
  const fromWater = distancesFromCurves(width, endZ - firstZ, rivers.map(curveThrough), FLOOD_PLAIN_REACH_M, firstZ);
  const ground = { width, height: endZ - firstZ, values: new Float32Array(fromWater.values.length), firstZ };
  raiseLand(landform, ground, fromWater.values);
  layEarthworks(ground, WATER_LEVEL_M, ridges, seed);
  weather?.(ground);
  cutRivers(landform, ground, fromWater.values);
  layEarthworks(ground, WATER_LEVEL_M, works, seed);
  return ground;
}

function raiseLand(landform: Landform, { width, height, values, firstZ }: Band, fromWaterM: Float32Array): void {
  const { seed, plainM, rollM, dunesM, hills, plateaus } = landform;
  const reaches = [...hills, ...plateaus].map((shape, index) =>
    reachOf(shape, index < hills.length, width, firstZ + height),
  );
  const row = new LandRow(seed, width);
  for (let z = firstZ, start = 0; z < firstZ + height; z++, start += width) {
    row.layPlain(z, fromWaterM.subarray(start, start + width), plainM, rollM);
    if (dunesM) row.addDunes(dunesM);
    for (const reach of reaches) if (z >= reach.rows[0] && z < reach.rows[1]) row.addRise(reach);
    row.copyTo(values, start);
  }
}

function cutRivers({ seed, fords }: Landform, { width, values, firstZ }: Band, fromWaterM: Float32Array): void {
  const shore = seededNoise(seed, 'shore', 24);
  const lowerCliff = seededNoise(seed, 'lower cliff', 9);
  const upperCliff = seededNoise(seed, 'upper cliff', 8);
  const cutAt = (xM: number, zM: number, landM: number, fromShoreM: number): number => {
    const outM = fromShoreM + 0.7 * shore(xM, zM);
    let fromFordM = Infinity;
    for (const ford of fords) fromFordM = Math.min(fromFordM, length2d(xM - ford[0], zM - ford[1]));
    if (outM < 0) {
      const depthM = lerp(RIVER_DEPTH_M, FORD_DEPTH_M, smoothstep(FORD_RADIUS_M + 6, FORD_RADIUS_M, fromFordM));
      return WATER_LEVEL_M - depthM * (1 - smoothstep(-4.5, 4.5, outM) * 2);
    }
    // A beach up to the bank; above that, where the land is higher, two cliffs with a ledge between them.
    const beachSlope = lerp(0.65, 0.2, smoothstep(2 * FORD_RADIUS_M, 1.5 * FORD_RADIUS_M, fromFordM));
    const pastBeachM = outM - BANK_M / beachSlope;
    const lowerM = Math.min(5, CLIFF_SLOPE * Math.max(0, pastBeachM + 0.8 * lowerCliff(xM, zM) - 0.2));
    const upperM = CLIFF_SLOPE * Math.max(0, pastBeachM - 1.6 + upperCliff(xM, zM));
    return Math.min(landM, WATER_LEVEL_M + outM * beachSlope + lowerM + upperM);
  };
  for (let column = 0; column < values.length; column++) {
    if (fromWaterM[column] > RIVER_REACH_M) continue;
    const zM = centreM(firstZ + Math.floor(column / width));
    values[column] = cutAt(centreM(column % width), zM, values[column], fromWaterM[column]);
  }
}
