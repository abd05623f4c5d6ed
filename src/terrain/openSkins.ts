import { MAP_VOXEL } from '../content/mapPalette.ts';
import type { Skins } from '../content/themes/theme.ts';
import { keepCompiled } from '../core/keepCompiled.ts';
import { type Noise, seededNoise } from './noise.ts';

/** Drifts lie where a noise of -1 to 1 is over this. */
const DRIFT_LEVEL = 0.45;
/** How much a finer noise adds to that one. */
const FRAY = 0.3;

/** What a theme puts on open ground, away from water and roads. */
export class OpenSkins {
  readonly fray: Noise;
  private readonly drift: Noise;

  constructor(
    seed: number,
    private readonly skins: Skins,
  ) {
    this.fray = seededNoise(seed, 'fray', 9);
    this.drift = seededNoise(seed, 'drift', 60);
    keepCompiled(this);
  }

  at(xM: number, zM: number, aboveWaterM: number): number {
    const { skins } = this;
    let wander = this.drift(xM, zM);
    // The finer noise is worth its time only near a border.
    const isNearZone = skins.heights.length > 0 && aboveWaterM + 2 * (wander + FRAY) > skins.heights[0][0];
    if (isNearZone || Math.abs(wander - DRIFT_LEVEL) <= FRAY) wander += FRAY * this.fray(xM, zM);
    let name = wander > DRIFT_LEVEL ? skins.drifts : skins.ground;
    if (isNearZone) for (const zone of skins.heights) if (aboveWaterM + 2 * wander > zone[0]) name = zone[1];
    return MAP_VOXEL[name];
  }
}
