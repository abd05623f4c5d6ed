import type { Vec3 } from '../../core/vec3.ts';
import type { Route } from '../../nav/navigation.ts';
import type { Shortcut } from '../../nav/shortcuts.ts';

export interface Journey {
  readonly goal: Vec3;
  readonly route: Route;
  readonly plannedTick: number;
  /** The index of the route's point that the tank is at. */
  reached: number;
}

/** A shortcut that the tank has begun. */
export interface Work {
  /** A bridge's is made exact when its deck is ordered. */
  shortcut: Shortcut;
  phase: 'lineUp' | 'wait' | 'cross';
  /** When the phase began, and when it will have failed. */
  sinceTick: number;
  untilTick: number;
  /** The last decision that went on with it. */
  tendedTick: number;
}

export interface Mark {
  readonly position: Vec3;
  readonly tick: number;
}

export interface Progress {
  /** Places on its way that the tank has been near ever since, and trying to drive. Oldest first. */
  haunts: Mark[];
  /** Where it was at the last decision. */
  anchor: Vec3;
  heading: number;
  /** Ticks spent trying to drive: since the oldest haunt, and since it last moved or turned. */
  confinedTicks: number;
  stalledTicks: number;
  /** The last order to drive, and when it was given. */
  throttle: number;
  drivenTick: number;
  /** Until then a state is doubling back on purpose, and the tank's speed tells nothing of its prospects. */
  excusedUntilTick: number;
  /** When it was last getting unstuck. */
  escapingTick: number;
  /** Where it last was when it had travelled, fired or dug, and when. */
  active: Mark;
}
