import type { Spot } from '../content/maps/dressing.ts';
import { RANGE_SPOTS } from '../content/maps/range.ts';
import { RANGE_LEVEL_M, SAFETY } from '../content/training.ts';
import { type Vec3, vec3 } from '../core/vec3.ts';

export function onRange([x, z]: Spot): Vec3 {
  return vec3(x, RANGE_LEVEL_M, z);
}

/** Under the level ground, whether or not there is a roof. */
export function depthOnRangeM({ y }: Vec3): number {
  return RANGE_LEVEL_M - y;
}

/** The far side is the bunker's. */
export function sideOfGorge({ z }: Vec3): 'near' | 'between' | 'far' {
  return z >= RANGE_SPOTS.nearRim[1] ? 'near' : z > RANGE_SPOTS.farRim[1] ? 'between' : 'far';
}

export function needsWinch(position: Vec3): boolean {
  const { gorgeM, anywhereM } = SAFETY.winch;
  return depthOnRangeM(position) > (sideOfGorge(position) === 'between' ? gorgeM : anywhereM);
}
