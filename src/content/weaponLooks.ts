import { ARTILLERY_LOOKS } from './looks/artillery.ts';
import { DIRECT_FIRE_LOOKS } from './looks/directFire.ts';
import { SAPPING_LOOKS } from './looks/sapping.ts';
import type { WeaponLook } from './looks/weaponLook.ts';
import type { WeaponId } from './weapons.ts';

export const WEAPON_LOOKS: Readonly<Record<WeaponId, WeaponLook>> = {
  ...DIRECT_FIRE_LOOKS,
  ...ARTILLERY_LOOKS,
  ...SAPPING_LOOKS,
};
