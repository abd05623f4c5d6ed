import type { Spot, WideCurve } from '../content/maps/dressing.ts';
import { MAP_SIDE, WATER_LEVEL_M } from '../content/maps.ts';
import { length2d, lerp, smoothstep } from '../core/scalar.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { columnsAround, curveThrough, distancesFromCurves, distanceToSegment } from './curve.ts';
import { type Earthwork, layEarthworks } from './earthwork.ts';
import type { Band, Ground } from './grid.ts';
import { type Noise, seededNoise } from './noise.ts';

/** Raised ground along a line: flat on top out to `topM` from it, and falling away over `skirtM` more. */
export interface Rise {
  readonly from: Spot;
  readonly to: Spot;
  readonly topM: number;
  readonly skirtM: number;
  readonly heightM: number;
}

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

const BANK_M = 1.6;
const FLOOD_PLAIN_REACH_M = 44;
const RIVER_DEPTH_M = 3.8;
const FORD_DEPTH_M = 0.55;
const FORD_RADIUS_M = 12;
const SPUR_SHARE = 0.13;
const DUNE_LENGTH_M = 50;
const WINDWARD_SHARE = 0.66;
const CLIFF_SLOPE = 6;
const BEND_M = 4.5;
/** A cliff's crags reach no further than this past its skirt. */
const RISE_FRINGE_M = 2;
const RIVER_REACH_M = 20;

/** `weather` may wear the land down before the rivers are cut, which keeps their banks and cliffs as designed. */
export function shapeGround(landform: Landform, weather?: (ground: Ground) => void): Ground {
  return shapeRows(landform, 0, landform.depth ?? MAP_SIDE, weather);
}

/** Rows `firstZ` to `endZ - 1` of the ground. Without `weather` they are the same however the rows are shared out. */
export function shapeRows(landform: Landform, firstZ: number, endZ: number, weather?: (ground: Ground) => void): Band {
  const { seed, width = MAP_SIDE, rivers, ridges = [], works = [] } = landform;
  const fromWater = distancesFromCurves(width, endZ - firstZ, rivers.map(curveThrough), FLOOD_PLAIN_REACH_M, firstZ);
  const ground = { ...fromWater, values: new Float32Array(fromWater.values.length), firstZ };
  raiseLand(landform, ground, fromWater.values);
  layEarthworks(ground, WATER_LEVEL_M, ridges, seed);
  weather?.(ground);
  cutRivers(landform, ground, fromWater.values);
  layEarthworks(ground, WATER_LEVEL_M, works, seed);
  return ground;
}

/** From 0 to 1 along the wind, in dunes: a long slope up to a sharp crest, and a short one down. */
function duneShare(dunes: number): number {
  const phase = dunes - Math.floor(dunes);
  const share = phase < WINDWARD_SHARE ? phase / WINDWARD_SHARE : (1 - phase) / (1 - WINDWARD_SHARE);
  return share * (0.5 + 0.5 * share);
}

function raiseLand(
  { seed, plainM, rollM, dunesM, hills, plateaus }: Landform,
  ground: Band,
  fromWaterM: Float32Array,
): void {
  const roll = seededNoise(seed, 'roll', 120);
  const swell = seededNoise(seed, 'swell', 48);
  const bendX = seededNoise(seed, 'bend x', 52);
  const bendZ = seededNoise(seed, 'bend z', 52);
  const spur = seededNoise(seed, 'spur', 42);
  const crag = seededNoise(seed, 'crag', 13);
  const { width, height, values, firstZ } = ground;
  const reaches = [...hills, ...plateaus].map((shape, index) => {
    const marginM = shape.topM + shape.skirtM + RISE_FRINGE_M + BEND_M;
    const [firstX, endX] = columnsAround(shape.from[0], shape.to[0], marginM, width);
    const rows = columnsAround(shape.from[1], shape.to[1], marginM, firstZ + height);
    return { shape, isHill: index < hills.length, firstX, endX, rows };
  });
  for (let z = firstZ, column = 0; z < firstZ + height; z++) {
    const inRow = reaches.filter(({ rows }) => z >= rows[0] && z < rows[1]);
    const zM = centreM(z);
    for (let x = 0; x < width; x++, column++) {
      const xM = centreM(x);
      const inland = smoothstep(4, FLOOD_PLAIN_REACH_M, fromWaterM[column]);
      let heightM = lerp(Math.min(BANK_M, plainM), plainM + rollM * (roll(xM, zM) + 0.25 * swell(xM, zM)), inland);
      let isBent = dunesM !== undefined;
      for (let n = 0; n < inRow.length && !isBent; n++) isBent = x >= inRow[n].firstX && x < inRow[n].endX;
      // Rises are looked up through a bent lens, which hides that they are made of circles and lines.
      const bentX = isBent ? xM + BEND_M * bendX(xM, zM) : xM;
      const bentZ = isBent ? zM + BEND_M * bendZ(xM, zM) : zM;
      if (dunesM) {
        const dunes = (0.9 * bentX + 0.44 * bentZ) / DUNE_LENGTH_M + 0.45 * roll(zM, xM);
        heightM += inland * dunesM * duneShare(dunes) * (0.8 + 0.25 * swell(zM, xM));
      }
      for (let n = 0; n < inRow.length && isBent; n++) {
        const { shape, isHill, firstX, endX } = inRow[n];
        const share = x >= firstX && x < endX ? shareOfRise(shape, bentX, bentZ, crag) : 0;
        if (share === 0) continue;
        // A hill with a peak has spurs and hollows too.
        if (isHill) heightM += shape.heightM * share * (shape.topM === 0 ? 1 + SPUR_SHARE * spur(xM, zM) : 1);
        else heightM = lerp(heightM, shape.heightM, share);
      }
      values[column] = WATER_LEVEL_M + heightM;
    }
  }
}

function shareOfRise(shape: Rise, xM: number, zM: number, crag: Noise): number {
  const outM = distanceToSegment(xM, zM, shape.from, shape.to) - shape.topM;
  if (outM > shape.skirtM + RISE_FRINGE_M) return 0;
  const isCliff = shape.heightM > 0.7 * shape.skirtM;
  return smoothstep(shape.skirtM, 0, isCliff ? outM + 1.3 * crag(xM, zM) : outM);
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
