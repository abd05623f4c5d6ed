import { DEGREE } from '../core/angle.ts';
import type { MountId } from './tankShape.ts';
import { ticks } from './units.ts';

export type Flight =
  /** A fixed muzzle speed, on the flatter of the two arcs. */
  | { readonly kind: 'direct'; readonly speedMps: number; readonly gravityMps2: number }
  /** A fixed elevation, at whatever speed reaches the target. */
  | { readonly kind: 'lob'; readonly elevation: number; readonly gravityMps2: number };

export interface Blast {
  /** The crater is a bowl of this radius and depth in the softest ground. */
  readonly craterRadiusM: number;
  readonly craterDepthM: number;
  /** Damage and shove fade to nothing at this distance from a tank's armour. */
  readonly reachM: number;
  readonly damage: number;
  readonly shoveMps: number;
}

export interface Weapon {
  readonly name: string;
  readonly mount: MountId;
  readonly flight: Flight;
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
    mount: 'gun',
    flight: { kind: 'direct', speedMps: 120, gravityMps2: 10 },
    minRangeM: 0,
    maxRangeM: 130,
    reloadTicks: ticks(1.8),
    hitDamage: 20,
    recoilMps: 0.8,
    blast: { craterRadiusM: 2.7, craterDepthM: 1.05, reachM: 3.5, damage: 10, shoveMps: 2.2 },
  },
  mortar: {
    name: 'Mortar',
    mount: 'mortar',
    flight: { kind: 'lob', elevation: 55 * DEGREE, gravityMps2: 34 },
    minRangeM: 30,
    maxRangeM: 160,
    reloadTicks: ticks(4),
    hitDamage: 30,
    recoilMps: 0.6,
    blast: { craterRadiusM: 5, craterDepthM: 1.6, reachM: 8, damage: 42, shoveMps: 5.5 },
  },
} as const satisfies Record<string, Weapon>;

export type WeaponId = keyof typeof WEAPONS;

/** What every tank carries, in the order of the weapon bar. */
export const LOADOUT: readonly WeaponId[] = ['cannon', 'mortar'];
