import { DEGREE } from '../core/angle.ts';
import { ticks } from './units.ts';

export const HULLS = {
  medium: { name: 'Medium', massKg: 30_000, health: 100 },
} as const;

export const DRIVES = {
  tracks: {
    name: 'Tracks',
    roadSpeedMps: 10,
    reverseSpeedMps: 7,
    turnRate: 85 * DEGREE,
    /** How fast the engine and the brakes change the speed. */
    accelerationMps2: 8,
    brakingMps2: 14,
  },
} as const;

export const HULL = HULLS.medium;
export const DRIVE = DRIVES.tracks;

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
  drowningDamagePerS: 14,
} as const;

export const SIGHT = { rangeM: 170, lingerTicks: ticks(1.5) } as const;
