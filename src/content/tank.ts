import { DEGREE } from '../core/angle.ts';
import { ticks } from './units.ts';

/** Health is a percentage: a tougher hull takes less of each blow. */
export const FULL_HEALTH = 100;

/** What weapons draw on. */
export const ENERGY = { pool: 100, perS: 8 } as const;

/** A direct hit's damage by the side that it strikes: five frontal cannon hits kill, or three in the side. */
export const ARMOUR_WEAKNESS = { front: 1, side: 1.7, rear: 2, top: 1.7, belly: 3 } as const;
export type ArmourFacing = keyof typeof ARMOUR_WEAKNESS;

export const TURRET = { turnRate: 260 * DEGREE, pitchRate: 150 * DEGREE } as const;

export const WADING = {
  /** From this depth of water over its tracks a tank is at its slowest... */
  slowestDepthM: 1.5,
  slowestSpeedFactor: 0.4,
  /** ...and from this depth it drowns. */
  drowningDepthM: 2.5,
  drowningDamagePerS: 18,
  /** A hover drive's pace over water. */
  skimmingSpeedFactor: 0.55,
} as const;

export const SIGHT = { rangeM: 170, lingerTicks: ticks(1.5) } as const;

export const SPRINGS = { frequencyHz: 1.3, dampingRatio: 0.7, maxLoadFactor: 6 } as const;

export const FALLING = { harmlessMps: 14, damagePerMps: 9 } as const;

/** Above ground, a crew patches the worst once nothing has hurt it for a while. The rest takes a repair pad. */
export const RECOVERY = { afterTicks: ticks(9), healthPerS: 3, upToHealth: 50 } as const;

/** Whoever last hurt or shoved a tank within this time is credited with its fall or drowning. */
export const BLAME_TICKS = ticks(10);

export const WRECK_TICKS = ticks(9);

/** A tank that stands hull-down behind ground reloads faster. */
export const DUG_IN = { reloadRate: 1.5, stillBelowMps: 1.5, coverHeightM: 1.1, coverWithinM: 8 } as const;
