import { BRUSH } from '../content/editing.ts';
import { clamp } from '../core/scalar.ts';
import { distance, mix } from '../core/vec3.ts';
import type { Pointer, Stroke } from './tool.ts';

/** Dabs at once, then along the pointer's way without gaps, and, if `isContinuous`, steadily while it rests. */
export function dabbing(first: Pointer, radiusM: number, isContinuous: boolean, dab: (at: Pointer) => void): Stroke {
  let last = first.point;
  let restedS = 0;
  dab(first);
  return {
    drag(pointer, dtS) {
      restedS += dtS;
      const forTravel = Math.floor(distance(last, pointer.point) / Math.max(0.25, radiusM * BRUSH.spacing));
      const count = clamp(forTravel, Number(isContinuous && restedS >= BRUSH.dabS), BRUSH.mostDabsAtOnce);
      if (count === 0) return;
      for (let nth = 1; nth <= count; nth++) dab({ ...pointer, point: mix(last, pointer.point, nth / count) });
      last = pointer.point;
      restedS = Math.max(0, Math.min(restedS - BRUSH.dabS, BRUSH.dabS / 2));
    },
  };
}
