import { MAP_VOXEL } from '../content/mapPalette.ts';
import type { Strata } from '../content/themes/theme.ts';
import { CHUNK_SIZE } from '../voxel/chunk.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { type Noise, noiseAlong, seededNoise } from './noise.ts';

export const BEDROCK_DEPTH = 2;
/** Deeper than any step on a slope that grass grows on, so that steps have green sides. */
export const SKIN_DEPTH = 3;

/** Fills a column from where the last layer ended up to `toY - 1`, which may be nothing. */
export type LayUpTo = (toY: number, voxel: number) => void;

/**
 * All beds ride one broad fold, and a finer ripple pinches and swells them in turn, by a voxel at most. How they lie
 * under a column is a byte: the fold's height, and two bits each for the pinch and the swell, all counted from -1.
 */
function lieOf(fold: number, ripple: number): number {
  const pinch = 0.9 * ripple;
  const floor = BEDROCK_DEPTH + 3 * fold;
  const level = Math.round(floor);
  return ((level + 1) << 4) | ((Math.round(floor - pinch) - level + 1) << 2) | (Math.round(floor + pinch) - level + 1);
}

function foldAndRipple(seed: number): [Noise, Noise] {
  return [seededNoise(seed, 'fold', 110), seededNoise(seed, 'ripple', 26)];
}

/** How the beds lie under a strip of 32 rows. It follows from the seed alone, and so needn't wait for a map's plan. */
export function liesUnder(seed: number, width: number, firstZ: number): Uint8Array {
  const [fold, ripple] = foldAndRipple(seed);
  const [folds, ripples] = [new Float64Array(width), new Float64Array(width)];
  const lies = new Uint8Array(width * CHUNK_SIZE);
  for (let row = 0; row < CHUNK_SIZE; row++) {
    noiseAlong(fold, firstZ + row, folds);
    noiseAlong(ripple, firstZ + row, ripples);
    for (let x = 0; x < width; x++) lies[row * width + x] = lieOf(folds[x], ripples[x]);
  }
  return lies;
}

/** A map's strata, as they lie under each column. The generator and the editor both lay them, so they match. */
export class Beds {
  /** The beds take it in turn to count their height from each of these: pinched, level and swollen. */
  private readonly floors = new Int32Array(3);
  private readonly beds: readonly { voxel: number; thickness: number }[];
  private noises: [Noise, Noise] | undefined;

  constructor(
    private readonly seed: number,
    strata: Strata,
  ) {
    this.beds = strata.map(([name, thickness]) => ({ voxel: MAP_VOXEL[name], thickness }));
  }

  moveTo(x: number, z: number): void {
    this.noises ??= foldAndRipple(this.seed);
    const [fold, ripple] = this.noises;
    this.useLie(lieOf(fold(centreM(x), centreM(z)), ripple(centreM(x), centreM(z))));
  }

  useLie(lie: number): void {
    const floor = (lie >> 4) - 1;
    this.floors[0] = floor + ((lie >> 2) & 3) - 1;
    this.floors[1] = floor;
    this.floors[2] = floor + (lie & 3) - 1;
  }

  /** Of the column that was last moved to. */
  lay(toY: number, layUpTo: LayUpTo): void {
    const { beds, floors } = this;
    for (let bed = 0, risen = 0, border = 0; border < toY; bed++) {
      const { voxel, thickness } = beds[bed % beds.length];
      risen += thickness;
      border = floors[bed % floors.length] + risen;
      layUpTo(Math.min(toY, border), voxel);
    }
  }
}

/** Lays subsoil and soil from `soilFloor` up, and leaves room for the skin under `top`. */
export function laySoil(soilFloor: number, top: number, layUpTo: LayUpTo): void {
  const skinFloor = Math.max(soilFloor, top - SKIN_DEPTH);
  layUpTo((soilFloor + skinFloor) >> 1, MAP_VOXEL.subsoil);
  layUpTo(skinFloor, MAP_VOXEL.soil);
}
