import { DEGREE } from '../../core/angle.ts';
import { ticks } from '../units.ts';
import { FROM_GUN, FROM_MORTAR, NO_BLAST } from './common.ts';
import type { Weapon } from './weapon.ts';

export const FIRE = {
  flamer: {
    ...FROM_GUN,
    name: 'Flamer',
    description: 'Sets tanks burning. Twice as long and hot in a tunnel.',
    family: 'fire',
    role: 'direct',
    killedBy: 'Torched by',
    price: 350,
    massKg: 600,
    flight: { kind: 'ray' },
    trigger: { kind: 'held' },
    effect: { kind: 'torch', cone: 16 * DEGREE, tunnelFactor: 2 },
    maxRangeM: 17,
    usefulRangeM: 16,
    reloadTicks: ticks(0.1),
    energy: 1.3,
    hitDamage: 2.3,
    recoilMps: 0,
    blast: NO_BLAST,
  },
  napalm: {
    ...FROM_MORTAR,
    name: 'Napalm',
    description: 'Burning jelly that runs downhill and pools in hollows.',
    family: 'fire',
    role: 'indirect',
    killedBy: 'Burnt out by',
    price: 550,
    massKg: 800,
    effect: { kind: 'flames', count: 12, lifeTicks: ticks(9), radiusM: 2, flowMps: 4, damagePerS: 11 },
    areaM: 6,
    minRangeM: 20,
    maxRangeM: 120,
    usefulRangeM: 120,
    reloadTicks: ticks(7),
    energy: 42,
    hitDamage: 8,
    blast: { craterRadiusM: 2, craterDepthM: 0, reachM: 4, damage: 6, shoveMps: 0 },
  },
} as const satisfies Record<string, Weapon>;
