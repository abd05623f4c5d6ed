import type { Spot } from '../content/maps/dressing.ts';
import { MAP_SIDE, WATER_LEVEL_M } from '../content/maps.ts';
import { length2d, lerp, smoothstep } from '../core/scalar.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { curveThrough, distancesFromCurves, distanceToSegment } from './curve.ts';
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

/** The design of a standard map's ground. */
export interface Landform {
  readonly seed: number;
  /** How far the open country lies above the water, and how much it rolls up and down. */
  readonly plainM: number;
  readonly rollM: number;
  /** Each adds its height to the ground under it. */
  readonly hills: readonly Rise[];
  /** Each is level at its height above the water. Where a river crosses one, it cuts a gorge. */
  readonly plateaus: readonly Rise[];
  readonly rivers: readonly (readonly (readonly [x: number, z: number, halfWidthM: number])[])[];
  readonly fords: readonly Spot[];
}

const BANK_M = 1.6;
const FLOOD_PLAIN_REACH_M = 44;
const RIVER_DEPTH_M = 3.8;
const FORD_DEPTH_M = 0.55;
const FORD_RADIUS_M = 12;
const SPUR_SHARE = 0.13;
const CLIFF_SLOPE = 6;

/** `weather` may wear the land down before the rivers are cut, which keeps their banks and cliffs as designed. */
export function shapeGround(landform: Landform, weather?: (ground: Ground) => void): Ground {
  const fromWater = distancesFromCurves(MAP_SIDE, MAP_SIDE, landform.rivers.map(curveThrough), FLOOD_PLAIN_REACH_M);
  const ground = raiseLand(landform, fromWater);
  weather?.(ground);
  return cutRivers(landform, ground, fromWater);
}

function raiseLand({ seed, plainM, rollM, hills, plateaus }: Landform, fromWater: Grid): Ground {
  const roll = seededNoise(seed, 'roll', 120);
  const swell = seededNoise(seed, 'swell', 48);
  const bendX = seededNoise(seed, 'bend x', 52);
  const bendZ = seededNoise(seed, 'bend z', 52);
  const spur = seededNoise(seed, 'spur', 42);
  const crag = seededNoise(seed, 'crag', 13);
  return gridOf(MAP_SIDE, MAP_SIDE, (x, z) => {
    const xM = centreM(x);
    const zM = centreM(z);
    const inland = smoothstep(4, FLOOD_PLAIN_REACH_M, cellAt(fromWater, x, z));
    let heightM = lerp(BANK_M, plainM + rollM * (roll(xM, zM) + 0.25 * swell(xM, zM)), inland);
    // Rises are looked up through a bent lens, which hides that they are made of circles and lines.
    const bentX = xM + 4.5 * bendX(xM, zM);
    const bentZ = zM + 4.5 * bendZ(xM, zM);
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

function shareOfRise(rise: Rise, xM: number, zM: number, crag: Noise): number {
  const outM = distanceToSegment(xM, zM, rise.from, rise.to) - rise.topM;
  if (outM > rise.skirtM + 2) return 0;
  const isCliff = rise.heightM > 0.7 * rise.skirtM;
  return smoothstep(rise.skirtM, 0, isCliff ? outM + 1.3 * crag(xM, zM) : outM);
}

function cutRivers({ seed, fords }: Landform, ground: Ground, fromWater: Grid): Ground {
  const shore = seededNoise(seed, 'shore', 24);
  const lowerCliff = seededNoise(seed, 'lower cliff', 9);
  const upperCliff = seededNoise(seed, 'upper cliff', 8);
  return gridOf(MAP_SIDE, MAP_SIDE, (x, z) => {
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
