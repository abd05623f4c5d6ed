import { DEGREE } from '../core/angle.ts';
import type { Ware } from './parts.ts';
import type { MountId } from './tankShape.ts';
import { ticks } from './units.ts';

export type Flight =
  /** A fixed muzzle speed, on the flatter of the two arcs. */
  | { readonly kind: 'direct'; readonly speedMps: number; readonly gravityMps2: number }
  /** A fixed elevation, at whatever speed reaches the target. */
  | { readonly kind: 'lob'; readonly elevation: number; readonly gravityMps2: number };

export type Trigger =
  | { readonly kind: 'impact' }
  /** It sticks where it lands, and the next press sets it off. The weapon reloads only once it has gone. */
  | { readonly kind: 'remote'; readonly armingTicks: number }
  /** It sticks where it lands, and an enemy's hull sets it off. A tank has at most `most` out. */
  | { readonly kind: 'proximity'; readonly armingTicks: number; readonly radiusM: number; readonly most: number };

export interface Blast {
  /** The crater is a bowl of this radius and depth in the softest ground. */
  readonly craterRadiusM: number;
  readonly craterDepthM: number;
  /** Damage and shove fade to nothing at this distance from a tank's armour. */
  readonly reachM: number;
  /** If set, ground weakens the blast but is no shield, and within this distance it has its full force. */
  readonly coreM?: number;
  /** If set, it shakes down a roof that bears a tank across no more than this. */
  readonly cavesInSpanM?: number;
  readonly damage: number;
  readonly shoveMps: number;
}

export interface Weapon extends Ware {
  readonly mount: MountId;
  readonly flight: Flight;
  readonly trigger: Trigger;
  readonly minRangeM: number;
  readonly maxRangeM: number;
  readonly reloadTicks: number;
  /** Of a direct hit on frontal armour. The tank that is hit takes this in place of the blast's damage. */
  readonly hitDamage: number;
  readonly recoilMps: number;
  readonly blast: Blast;
}

export const WEAPONS = {
  cannon: {
    name: 'Cannon',
    description: 'A fast, flat shell.',
    price: 0,
    massKg: 900,
    mount: 'gun',
    flight: { kind: 'direct', speedMps: 120, gravityMps2: 10 },
    trigger: { kind: 'impact' },
    minRangeM: 0,
    maxRangeM: 130,
    reloadTicks: ticks(1.8),
    hitDamage: 20,
    recoilMps: 0.8,
    blast: { craterRadiusM: 2.7, craterDepthM: 1.05, reachM: 3.5, damage: 10, shoveMps: 2.2 },
  },
  mortar: {
    name: 'Mortar',
    description: 'Lobs over cover.',
    price: 400,
    massKg: 700,
    mount: 'mortar',
    flight: { kind: 'lob', elevation: 55 * DEGREE, gravityMps2: 34 },
    trigger: { kind: 'impact' },
    minRangeM: 30,
    maxRangeM: 160,
    reloadTicks: ticks(4),
    hitDamage: 30,
    recoilMps: 0.6,
    blast: { craterRadiusM: 5, craterDepthM: 1.6, reachM: 8, cavesInSpanM: 14, damage: 42, shoveMps: 5.5 },
  },
  charge: {
    name: 'Charge',
    description: 'Press to place, press to set off.',
    price: 300,
    massKg: 300,
    mount: 'gun',
    flight: { kind: 'direct', speedMps: 26, gravityMps2: 10 },
    trigger: { kind: 'remote', armingTicks: ticks(1.2) },
    minRangeM: 0,
    maxRangeM: 24,
    reloadTicks: ticks(7),
    hitDamage: 0,
    recoilMps: 0.1,
    blast: { craterRadiusM: 4.8, craterDepthM: 4.8, reachM: 11.5, coreM: 8, cavesInSpanM: 8, damage: 36, shoveMps: 8 },
  },
  mine: {
    name: 'Mine',
    description: 'Waits for an enemy.',
    price: 200,
    massKg: 300,
    mount: 'gun',
    flight: { kind: 'direct', speedMps: 22, gravityMps2: 10 },
    trigger: { kind: 'proximity', armingTicks: ticks(2), radiusM: 0.8, most: 3 },
    minRangeM: 0,
    maxRangeM: 20,
    reloadTicks: ticks(5),
    hitDamage: 20,
    recoilMps: 0.1,
    blast: { craterRadiusM: 3.2, craterDepthM: 1.2, reachM: 4, damage: 20, shoveMps: 6 },
  },
  /** The fixed turrets' gun. No tank carries it. */
  sentry: {
    name: 'Sentry gun',
    description: 'The fixed turrets’ gun.',
    price: 0,
    massKg: 0,
    mount: 'gun',
    flight: { kind: 'direct', speedMps: 60, gravityMps2: 10 },
    trigger: { kind: 'impact' },
    minRangeM: 0,
    maxRangeM: 42,
    reloadTicks: ticks(3),
    hitDamage: 9,
    recoilMps: 0,
    blast: { craterRadiusM: 1.4, craterDepthM: 0.5, reachM: 2, damage: 4, shoveMps: 1 },
  },
} as const satisfies Record<string, Weapon>;

export type WeaponId = keyof typeof WEAPONS;

/** What every tank carries, in the order of the weapon bar. */
export const LOADOUT: readonly WeaponId[] = ['cannon', 'mortar', 'charge', 'mine'];
