import { STUCK, THINK_INTERVAL_TICKS } from '../../content/bots.ts';
import { TICK_S } from '../../content/units.ts';
import { DEGREE, wrapAngle } from '../../core/angle.ts';
import { distance, length } from '../../core/vec3.ts';
import type { Situation } from '../situation.ts';

const CRAWL_MPS = 0.7;
const SLOW_TURN = 20 * DEGREE * THINK_INTERVAL_TICKS * TICK_S;

/** Keeps count of how long the tank has been getting nowhere. Standing still on purpose doesn't count. */
export function trackProgress({ mind: { progress }, self, heading }: Situation, isDriving: boolean): void {
  const isStalled = length(self.velocity) < CRAWL_MPS && Math.abs(wrapAngle(heading - progress.heading)) < SLOW_TURN;
  progress.heading = heading;
  progress.stalledTicks = isDriving && isStalled ? progress.stalledTicks + THINK_INTERVAL_TICKS : 0;
  if (distance(self.position, progress.anchor) > STUCK.confinedRadiusM) {
    progress.anchor = self.position;
    progress.confinedTicks = 0;
  } else if (isDriving) {
    progress.confinedTicks += THINK_INTERVAL_TICKS;
  }
}
