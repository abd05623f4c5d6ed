import { THINK_INTERVAL_TICKS } from '../../content/bots.ts';
import { SHORTCUTS, STUCK } from '../../content/navigation.ts';
import { TICK_S, ticks } from '../../content/units.ts';
import { cos, DEGREE, wrapAngle } from '../../core/angle.ts';
import { rotate } from '../../core/pose.ts';
import { distance, dot, length, subtract, UP, type Vec3 } from '../../core/vec3.ts';
import type { Situation } from '../situation.ts';
import type { Orders } from '../states/state.ts';
import type { Mark } from './driver.ts';

/** The least speed that a time is reckoned by, so that none is infinite. */
export const SLOWEST_MPS = 0.2;
const CRAWL_MPS = 0.7;
const TIPPED = cos(42 * DEGREE);
const SLOW_TURN = 20 * DEGREE * THINK_INTERVAL_TICKS * TICK_S;
const HAUNT_EVERY_TICKS = ticks(0.25);
const TRAVEL_M = 3;
const AIRBORNE_LIFT_M = -0.15;

/** Counts how long the tank has been getting nowhere. With no orders to drive it is standing still on purpose. */
export function trackProgress(
  { mind: { progress }, self, crew, heading, tick }: Situation,
  { throttle, steer, dig }: Orders,
): void {
  const { position } = self;
  // A hull that is tipped over its grip slews about without going anywhere, so there turning is no progress.
  const isTurning = Math.abs(wrapAngle(heading - progress.heading)) > SLOW_TURN && rotate(self.rotation, UP).y > TIPPED;
  const isStalled = length(self.velocity) < CRAWL_MPS && !isTurning;
  const isTrying = throttle !== undefined || Boolean(steer) || dig === true;
  progress.heading = heading;
  progress.anchor = position;
  progress.stalledTicks = isTrying && isStalled ? progress.stalledTicks + THINK_INTERVAL_TICKS : 0;
  if (distance(position, progress.active.position) > TRAVEL_M || crew.reloadTicks.some((left) => left > 0)) {
    progress.active = { position, tick };
  }

  const hasRested = tick - progress.drivenTick > STUCK.restTicks + THINK_INTERVAL_TICKS;
  const haunts = hasRested
    ? []
    : progress.haunts.filter((haunt) => distance(haunt.position, position) <= STUCK.confinedRadiusM);
  if (isTrying && tick - (haunts.at(-1)?.tick ?? -Infinity) >= HAUNT_EVERY_TICKS) haunts.push({ position, tick });
  progress.haunts = haunts;
  progress.confinedTicks = tick - (haunts[0]?.tick ?? tick);
  if (!isTrying) return;
  progress.throttle = throttle ?? 0;
  progress.drivenTick = tick;
}

export function isAirborne({ wheelLiftM, velocity }: Situation['self']): boolean {
  return wheelLiftM.every((liftM) => liftM < AIRBORNE_LIFT_M) && Math.abs(velocity.y) > 1;
}

/** How far the tank has to go along a unit direction to be clear of a haunt. */
export function wayOutM({ self }: Situation, haunt: Mark, along: Vec3): number {
  const offset = subtract(self.position, haunt.position);
  const aheadM = dot(offset, along);
  const radiusM = STUCK.confinedRadiusM;
  return Math.sqrt(Math.max(0, aheadM * aheadM + radiusM * radiusM - dot(offset, offset))) - aheadM;
}

/** Where the tank got stuck or a shortcut came to nothing: routes keep off it for a while. */
export function noteSetback({ mind, tick }: Situation, position: Vec3): void {
  mind.setbacks = [...mind.setbacks.filter((old) => tick - old.tick < SHORTCUTS.setbackTicks), { position, tick }];
  mind.journey = null;
  mind.deadEnd = null;
  mind.work = null;
}
