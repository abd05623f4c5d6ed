import { DEGREE } from '../core/angle.ts';
import type { ArmourFacing } from './tank.ts';
import { ticks } from './units.ts';

/** Mends any tank that stands still on it and is not under fire. It is lost if the ground under it is. */
export const PADS = {
  count: 3,
  radiusM: 4.5,
  healthPerS: 12,
  unhurtTicks: ticks(2.5),
  lostBelowM: 2,
  spacingM: 50,
} as const;

/** A fixed turret. It belongs to nobody, fires on any tank before it, and is worth a point to whoever destroys it. */
export const SENTRIES = {
  count: 2,
  health: 100,
  /** Either side of its front. */
  arc: 70 * DEGREE,
  turnRate: 60 * DEGREE,
  weakness: { front: 0.15, side: 1, rear: 1.7, top: 0.4, belly: 3, blast: 0.3 } satisfies Record<
    ArmourFacing | 'blast',
    number
  >,
  /** None stands this near to where a player first appears, and nobody respawns this near to one if that can be helped. */
  clearanceM: 55,
} as const;
