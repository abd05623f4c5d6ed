import type { Spot } from '../content/maps/dressing.ts';
import { length2d, lerp, smoothstep } from '../core/scalar.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { columnsAround } from './curve.ts';
import type { Ground } from './grid.ts';

const SKIRT_M = 5;

/** In full within `radiusM`, and fading out over a skirt. */
export function reshapeAround(
  ground: Ground,
  [xM, zM]: Spot,
  radiusM: number,
  reshape: (heightM: number, distanceM: number) => number,
): void {
  const reachM = radiusM + SKIRT_M;
  const [startX, endX] = columnsAround(xM, xM, reachM, ground.width);
  const [startZ, endZ] = columnsAround(zM, zM, reachM, ground.height);
  for (let z = startZ; z < endZ; z++) {
    for (let x = startX; x < endX; x++) {
      const distanceM = length2d(centreM(x) - xM, centreM(z) - zM);
      if (distanceM >= reachM) continue;
      const heightM = ground.values[z * ground.width + x];
      const share = smoothstep(reachM, radiusM, distanceM);
      ground.values[z * ground.width + x] = lerp(heightM, reshape(heightM, distanceM), share);
    }
  }
}
