import type { Loadout } from '../content/kits.ts';
import { TICKS_PER_S } from '../content/units.ts';
import { WEAPONS, type Weapon } from '../content/weapons.ts';
import { figuresOf } from './figures.ts';

/** How many shells, fragments or bursts one press comes to. */
export function shotsOf({ pattern, effect, trigger }: Weapon): number {
  if (pattern && 'count' in pattern) return pattern.count;
  return effect?.kind === 'scatter' ? effect.count : trigger.kind === 'hop' ? trigger.hops + 1 : 1;
}

export function damageOf({ hitDamage, blast }: Weapon): number {
  return Math.max(hitDamage, blast.damage);
}

/** Damage a second, with every weapon fired as it reloads. Of many shots, only about the square root meet one hull. */
export function firepowerOf(loadout: Loadout): number {
  const perTick = loadout.weapons
    .map((id): Weapon => WEAPONS[id])
    .reduce((sum, weapon) => sum + (damageOf(weapon) * Math.sqrt(shotsOf(weapon))) / weapon.reloadTicks, 0);
  return perTick * TICKS_PER_S * figuresOf(loadout).reload;
}
