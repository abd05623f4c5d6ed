import { BRUSH } from '../content/editing.ts';
import { clamp } from '../core/scalar.ts';
import { distance, mix } from '../core/vec3.ts';
import type { Pointer, Stroke } from './tool.ts';

/** Dabs at once, then along the pointer's way without gaps, and, if `isContinuous`, steadily while it rests. `dab` is told how far it has come. */
export function dabbing(
  first: Pointer,
  radiusM: number,
  isContinuous: boolean,
  dab: (at: Pointer, travelM: number) => void,
): Stroke {
  let last = first.point;
  let restedS = 0;
  dab(first, 0);
  return {
    drag(pointer, dtS) {
      restedS += dtS;
      const travelM = distance(last, pointer.point);
      const forTravel = Math.floor(travelM / Math.max(0.25, radiusM * BRUSH.spacing));
      const count = clamp(forTravel, Number(isContinuous && restedS >= BRUSH.dabS), BRUSH.mostDabsAtOnce);
      if (count === 0) return;
      for (let nth = 1; nth <= count; nth++)
        dab({ ...pointer, point: mix(last, pointer.point, nth / count) }, travelM / count);
      last = pointer.point;
      restedS = Math.max(0, Math.min(restedS - BRUSH.dabS, BRUSH.dabS / 2));
    },
  };
}
