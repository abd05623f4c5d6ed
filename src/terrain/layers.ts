import { MAP_VOXEL } from '../content/mapPalette.ts';
import type { Strata } from '../content/themes/theme.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { type Noise, seededNoise } from './noise.ts';

export const BEDROCK_DEPTH = 2;
/** Deeper than any step on a slope that grass grows on, so that steps have green sides. */
export const SKIN_DEPTH = 3;

/** Fills a column from where the last layer ended up to `toY - 1`, which may be nothing. */
export type LayUpTo = (toY: number, voxel: number) => void;

/** A map's strata, as they lie under each column. The generator and the editor both lay them, so they match. */
export class Beds {
  /** The beds take it in turn to count their height from each of these: pinched, level and swollen. */
  readonly floors = new Int32Array(3);
  private readonly beds: readonly { voxel: number; thickness: number }[];
  private readonly fold: Noise;
  private readonly ripple: Noise;

  constructor(seed: number, strata: Strata) {
    this.beds = strata.map(([name, thickness]) => ({ voxel: MAP_VOXEL[name], thickness }));
    this.fold = seededNoise(seed, 'fold', 110);
    this.ripple = seededNoise(seed, 'ripple', 26);
  }

  /** All beds ride one broad fold, and a finer ripple pinches and swells them in turn, by a voxel at most. */
  moveTo(x: number, z: number): void {
    const pinch = 0.9 * this.ripple(centreM(x), centreM(z));
    const floor = BEDROCK_DEPTH + 3 * this.fold(centreM(x), centreM(z));
    this.floors[0] = Math.round(floor - pinch);
    this.floors[1] = Math.round(floor);
    this.floors[2] = Math.round(floor + pinch);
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
