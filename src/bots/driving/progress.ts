import { THINK_INTERVAL_TICKS } from '../../content/bots.ts';
import { STUCK } from '../../content/navigation.ts';
import { TICK_S } from '../../content/units.ts';
import { cos, DEGREE, wrapAngle } from '../../core/angle.ts';
import { rotate } from '../../core/pose.ts';
import { distance, length, UP } from '../../core/vec3.ts';
import type { Situation } from '../situation.ts';

const CRAWL_MPS = 0.9;
const TIPPED = cos(42 * DEGREE);
const SLOW_TURN = 20 * DEGREE * THINK_INTERVAL_TICKS * TICK_S;

/** Counts how long the tank has been getting nowhere. Without a `throttle` it is standing still on purpose. */
export function trackProgress({ mind: { progress }, self, heading, tick }: Situation, throttle?: number): void {
  // A hull that is tipped over its grip slews about without going anywhere, so there turning is no progress.
  const isTurning = Math.abs(wrapAngle(heading - progress.heading)) > SLOW_TURN && rotate(self.rotation, UP).y > TIPPED;
  const isStalled = length(self.velocity) < CRAWL_MPS && !isTurning;
  progress.heading = heading;
  progress.stalledTicks = throttle !== undefined && isStalled ? progress.stalledTicks + THINK_INTERVAL_TICKS : 0;
  if (
    tick - progress.drivenTick > STUCK.restTicks ||
    distance(self.position, progress.anchor) > STUCK.confinedRadiusM
  ) {
    progress.anchor = self.position;
    progress.confinedTicks = 0;
  } else {
    progress.confinedTicks += THINK_INTERVAL_TICKS;
  }
  if (throttle === undefined) return;
  progress.throttle = throttle;
  progress.drivenTick = tick;
}
