import type { Spot, WideCurve } from '../content/maps/dressing.ts';
import { MAP_SIDE, WATER_LEVEL_M } from '../content/maps.ts';
import { length2d, lerp, smoothstep } from '../core/scalar.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { curveThrough, distancesFromCurves, distanceToSegment } from './curve.ts';
import { type Earthwork, layEarthworks } from './earthwork.ts';
import { cellAt, type Grid, type Ground, gridOf } from './grid.ts';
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

/** `weather` may wear the land down before the rivers are cut, which keeps their banks and cliffs as designed. */
export function shapeGround(landform: Landform, weather?: (ground: Ground) => void): Ground {
  const { seed, width = MAP_SIDE, depth = MAP_SIDE, rivers, ridges = [], works = [] } = landform;
  const fromWater = distancesFromCurves(width, depth, rivers.map(curveThrough), FLOOD_PLAIN_REACH_M);
  const land = raiseLand(landform, fromWater);
  layEarthworks(land, WATER_LEVEL_M, ridges, seed);
  weather?.(land);
  const ground = cutRivers(landform, land, fromWater);
  layEarthworks(ground, WATER_LEVEL_M, works, seed);
  return ground;
}

/** From 0 to 1 along the wind, in dunes: a long slope up to a sharp crest, and a short one down. */
function duneShare(dunes: number): number {
  const phase = dunes - Math.floor(dunes);
  const share = phase < WINDWARD_SHARE ? phase / WINDWARD_SHARE : (1 - phase) / (1 - WINDWARD_SHARE);
  return share * (0.5 + 0.5 * share);
}

function raiseLand({ seed, plainM, rollM, dunesM, hills, plateaus }: Landform, fromWater: Grid): Ground {
  const roll = seededNoise(seed, 'roll', 120);
  const swell = seededNoise(seed, 'swell', 48);
  const bendX = seededNoise(seed, 'bend x', 52);
  const bendZ = seededNoise(seed, 'bend z', 52);
  const spur = seededNoise(seed, 'spur', 42);
  const crag = seededNoise(seed, 'crag', 13);
  return gridOf(fromWater.width, fromWater.height, (x, z) => {
    const xM = centreM(x);
    const zM = centreM(z);
    const inland = smoothstep(4, FLOOD_PLAIN_REACH_M, cellAt(fromWater, x, z));
    let heightM = lerp(Math.min(BANK_M, plainM), plainM + rollM * (roll(xM, zM) + 0.25 * swell(xM, zM)), inland);
    // Rises are looked up through a bent lens, which hides that they are made of circles and lines.
    const bentX = xM + 4.5 * bendX(xM, zM);
    const bentZ = zM + 4.5 * bendZ(xM, zM);
    if (dunesM) {
      const dunes = (0.9 * bentX + 0.44 * bentZ) / DUNE_LENGTH_M + 0.45 * roll(zM, xM);
      heightM += inland * dunesM * duneShare(dunes) * (0.8 + 0.25 * swell(zM, xM));
    }
    for (const hill of hills) {
      const share = shareOfRise(hill, bentX, bentZ, crag);
      // A hill with a peak has spurs and hollows too.
      heightM += hill.heightM * share * (hill.topM === 0 && share > 0 ? 1 + SPUR_SHARE * spur(xM, zM) : 1);
    }
    for (const plateau of plateaus) {
      heightM = lerp(heightM, plateau.heightM, shareOfRise(plateau, bentX, bentZ, crag));
    }
    return WATER_LEVEL_M + heightM;
  });
}

function shareOfRise(shape: Rise, xM: number, zM: number, crag: Noise): number {
  const outM = distanceToSegment(xM, zM, shape.from, shape.to) - shape.topM;
  if (outM > shape.skirtM + 2) return 0;
  const isCliff = shape.heightM > 0.7 * shape.skirtM;
  return smoothstep(shape.skirtM, 0, isCliff ? outM + 1.3 * crag(xM, zM) : outM);
}

function cutRivers({ seed, fords }: Landform, ground: Ground, fromWater: Grid): Ground {
  const shore = seededNoise(seed, 'shore', 24);
  const lowerCliff = seededNoise(seed, 'lower cliff', 9);
  const upperCliff = seededNoise(seed, 'upper cliff', 8);
  return gridOf(fromWater.width, fromWater.height, (x, z) => {
    const landM = cellAt(ground, x, z);
    if (cellAt(fromWater, x, z) > 20) return landM;
    const xM = centreM(x);
    const zM = centreM(z);
    const outM = cellAt(fromWater, x, z) + 0.7 * shore(xM, zM);
    let fromFordM = Infinity;
    for (const [fordX, fordZ] of fords) fromFordM = Math.min(fromFordM, length2d(xM - fordX, zM - fordZ));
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
  });
}
