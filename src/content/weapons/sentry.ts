import { ticks } from '../units.ts';
import { FROM_GUN } from './common.ts';
import type { Weapon } from './weapon.ts';

/** The fixed turrets' gun. No tank carries it. */
export const SENTRY = {
  sentry: {
    ...FROM_GUN,
    name: 'Sentry gun',
    description: 'The fixed turrets’ gun.',
    family: 'guns',
    role: 'direct',
    killedBy: 'Left to a sentry by',
    price: 0,
    massKg: 0,
    flight: { kind: 'direct', speedMps: 60, gravityMps2: 10 },
    maxRangeM: 42,
    usefulRangeM: 42,
    reloadTicks: ticks(3),
    energy: 0,
    hitDamage: 9,
    recoilMps: 0,
    blast: { craterRadiusM: 1.4, craterDepthM: 0.5, reachM: 2, damage: 4, shoveMps: 1 },
  },
} as const satisfies Record<string, Weapon>;
