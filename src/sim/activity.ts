import { TICK_S, ticks } from '../content/units.ts';
import { length2d } from '../core/scalar.ts';
import { distance } from '../core/vec3.ts';
import type { Crew, Tank } from './state.ts';

const STUCK_RADIUS_M = 8;
/** A shorter rest than this is part of the same struggle, so a change of gear can't hide being stuck. */
const REST_TICKS = ticks(1);
const TRAVEL_MPS = 0.5;

/** Keeps the figures that tell whether a tank got stuck or stood idle. */
export function recordActivity({ intent, record }: Crew, tank: Tank, tick: number): void {
  const speedMps = length2d(tank.velocity.x, tank.velocity.z);
  if (speedMps > TRAVEL_MPS) {
    record.metresDriven += speedMps * TICK_S;
    record.activeTick = tick;
  }
  record.longestIdleTicks = Math.max(record.longestIdleTicks, tick - record.activeTick);

  if (intent.throttle === 0 && intent.steer === 0 && !intent.dig) return;
  let { struggle } = record;
  if (!struggle || tick - struggle.lastTick > REST_TICKS || distance(struggle.spot, tank.position) > STUCK_RADIUS_M) {
    struggle = { spot: tank.position, sinceTick: tick, lastTick: tick };
    record.struggle = struggle;
  }
  struggle.lastTick = tick;
  record.longestStuckTicks = Math.max(record.longestStuckTicks, tick - struggle.sinceTick);
}
