import type { Spot } from '../content/maps/dressing.ts';
import { WATER_LEVEL_M } from '../content/maps.ts';
import { keepCompiled } from '../core/keepCompiled.ts';
import { lerp, smoothstep } from '../core/scalar.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { columnsAround, distanceToSegment } from './curve.ts';
import { type Noise, noiseAlong, seededNoise } from './noise.ts';

export const BANK_M = 1.6;
export const FLOOD_PLAIN_REACH_M = 44;
const SPUR_SHARE = 0.13;
const DUNE_LENGTH_M = 50;
const WINDWARD_SHARE = 0.66;
const BEND_M = 4.5;
/** A cliff's crags reach no further than this past its skirt. */
const RISE_FRINGE_M = 2;

/** Raised ground along a line: flat on top out to `topM` from it, and falling away over `skirtM` more. */
export interface Rise {
  readonly from: Spot;
  readonly to: Spot;
  readonly topM: number;
  readonly skirtM: number;
  readonly heightM: number;
}

/** A rise, and the columns that it can change. */
interface Reach {
  readonly shape: Rise;
  readonly isHill: boolean;
  readonly firstX: number;
  readonly endX: number;
  readonly rows: readonly [first: number, end: number];
}

export function reachOf(shape: Rise, isHill: boolean, width: number, depth: number): Reach {
  const marginM = shape.topM + shape.skirtM + RISE_FRINGE_M + BEND_M;
  const [firstX, endX] = columnsAround(shape.from[0], shape.to[0], marginM, width);
  return { shape, isHill, firstX, endX, rows: columnsAround(shape.from[1], shape.to[1], marginM, depth) };
}

/** One row of the land, raised step by step. Each step is a small loop, for the reason that `noiseAlong` gives. */
export class LandRow {
  private z = 0;
  private readonly noises;
  private readonly heightsM: Float64Array;
  private readonly inland: Float64Array;
  private readonly swells: Float64Array;
  /** Rises are looked up through a bent lens, which hides that they are made of circles and lines. */
  private readonly bendsX: Float64Array;
  private readonly bendsZ: Float64Array;
  private readonly isBent: Uint8Array;

  constructor(seed: number, width: number) {
    this.noises = {
      roll: seededNoise(seed, 'roll', 120),
      swell: seededNoise(seed, 'swell', 48),
      bendX: seededNoise(seed, 'bend x', 52),
      bendZ: seededNoise(seed, 'bend z', 52),
      spur: seededNoise(seed, 'spur', 42),
      crag: seededNoise(seed, 'crag', 13),
    };
    this.heightsM = new Float64Array(width);
    this.inland = new Float64Array(width);
    this.swells = new Float64Array(width);
    this.bendsX = new Float64Array(width);
    this.bendsZ = new Float64Array(width);
    this.isBent = new Uint8Array(width);
    keepCompiled(this);
  }

  layPlain(z: number, fromWaterM: Float32Array, plainM: number, rollM: number): void {
    const { heightsM, inland, noises } = this;
    this.z = z;
    this.isBent.fill(0);
    const rolls = noiseAlong(noises.roll, z, heightsM);
    const swells = noiseAlong(noises.swell, z, this.swells);
    for (let x = 0; x < heightsM.length; x++) {
      inland[x] = smoothstep(4, FLOOD_PLAIN_REACH_M, fromWaterM[x]);
      heightsM[x] = lerp(Math.min(BANK_M, plainM), plainM + rollM * (rolls[x] + 0.25 * swells[x]), inland[x]);
    }
  }

  addDunes(dunesM: number): void {
    const { heightsM, inland, bendsX, bendsZ, noises } = this;
    const zM = centreM(this.z);
    this.bend(0, heightsM.length);
    for (let x = 0; x < heightsM.length; x++) {
      const xM = centreM(x);
      const downwindM = 0.9 * (xM + BEND_M * bendsX[x]) + 0.44 * (zM + BEND_M * bendsZ[x]);
      const dunes = downwindM / DUNE_LENGTH_M + 0.45 * noises.roll(zM, xM);
      heightsM[x] += inland[x] * dunesM * duneShare(dunes) * (0.8 + 0.25 * noises.swell(zM, xM));
    }
  }

  addRise({ shape, isHill, firstX, endX }: Reach): void {
    const { heightsM, bendsX, bendsZ, noises } = this;
    const zM = centreM(this.z);
    this.bend(firstX, endX);
    for (let x = firstX; x < endX; x++) {
      const xM = centreM(x);
      const share = shareOfRise(shape, xM + BEND_M * bendsX[x], zM + BEND_M * bendsZ[x], noises.crag);
      if (share === 0) continue;
      // A hill with a peak has spurs and hollows too.
      if (isHill) heightsM[x] += shape.heightM * share * (shape.topM === 0 ? 1 + SPUR_SHARE * noises.spur(xM, zM) : 1);
      else heightsM[x] = lerp(heightsM[x], shape.heightM, share);
    }
  }

  copyTo(groundM: Float32Array, start: number): void {
    for (let x = 0; x < this.heightsM.length; x++) groundM[start + x] = WATER_LEVEL_M + this.heightsM[x];
  }

  /** Works out the lens for those of these columns that lack it. */
  private bend(firstX: number, endX: number): void {
    const { isBent, noises, z } = this;
    for (let from = firstX, to = from; from < endX; from = ++to) {
      while (to < endX && !isBent[to]) isBent[to++] = 1;
      if (to === from) continue;
      noiseAlong(noises.bendX, z, this.bendsX, from, to);
      noiseAlong(noises.bendZ, z, this.bendsZ, from, to);
    }
  }
}

function shareOfRise(shape: Rise, xM: number, zM: number, crag: Noise): number {
  const outM = distanceToSegment(xM, zM, shape.from, shape.to) - shape.topM;
  if (outM > shape.skirtM + RISE_FRINGE_M) return 0;
  const isCliff = shape.heightM > 0.7 * shape.skirtM;
  return smoothstep(shape.skirtM, 0, isCliff ? outM + 1.3 * crag(xM, zM) : outM);
}

/** From 0 to 1 along the wind, in dunes: a long slope up to a sharp crest, and a short one down. */
function duneShare(dunes: number): number {
  const phase = dunes - Math.floor(dunes);
  const share = phase < WINDWARD_SHARE ? phase / WINDWARD_SHARE : (1 - phase) / (1 - WINDWARD_SHARE);
  return share * (0.5 + 0.5 * share);
}
