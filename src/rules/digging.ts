import { DRILL } from '../content/earthworks.ts';
import { clamp } from '../core/scalar.ts';

/** The slope that the drill takes for an intent's `digPitch`. */
export function borePitch(digPitch: number): number {
  return Math.abs(digPitch) < DRILL.levelSnap ? 0 : clamp(digPitch, -DRILL.maxPitch, DRILL.maxPitch);
}
