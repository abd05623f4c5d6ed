import { DEGREE } from '../../core/angle.ts';
import { ticks } from '../units.ts';
import { FROM_GUN } from './common.ts';
import type { Weapon } from './weapon.ts';

export const MISSILES = {
  seeker: {
    ...FROM_GUN,
    name: 'Seeker',
    description: 'Homes on an enemy. Smoke blinds it and a flare lures it.',
    family: 'missiles',
    role: 'direct',
    killedBy: 'Hunted down by',
    price: 1050,
    massKg: 700,
    flight: { kind: 'guided', by: 'heat', speedMps: 42, turnRate: 85 * DEGREE },
    maxRangeM: 140,
    usefulRangeM: 120,
    reloadTicks: ticks(3.2),
    energy: 35,
    hitDamage: 23,
    recoilMps: 0.2,
    blast: { craterRadiusM: 2.4, craterDepthM: 0.9, reachM: 4, damage: 14, shoveMps: 2.5 },
  },
  wire: {
    ...FROM_GUN,
    name: 'Wire missile',
    description: 'A slow, heavy missile that follows your aim all the way.',
    family: 'missiles',
    role: 'direct',
    killedBy: 'Speared by',
    price: 700,
    massKg: 800,
    flight: { kind: 'guided', by: 'aim', speedMps: 34, turnRate: 120 * DEGREE },
    maxRangeM: 150,
    usefulRangeM: 110,
    reloadTicks: ticks(4.5),
    energy: 34,
    hitDamage: 36,
    recoilMps: 0.2,
    blast: { craterRadiusM: 3, craterDepthM: 1.1, reachM: 5, damage: 20, shoveMps: 3.5 },
  },
} as const satisfies Record<string, Weapon>;
