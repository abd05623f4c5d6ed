import type { WeaponId } from '../weapons.ts';
import { ARTILLERY_SOUNDS } from './artillery.ts';
import { FLIGHTS } from './flights.ts';
import { CRUMBLING, DRILLING, GROUND_SOUNDS, WATER_SOUNDS } from './ground.ts';
import { GUN_SOUNDS, type WeaponSound } from './guns.ts';
import { BEAMS, GLANCES, LINGERING } from './lingering.ts';
import { ARMOUR_SOUNDS, DRIVE_SOUNDS, ENGINES, MACHINE_SOUNDS } from './machines.ts';
import { BEDS, CALLS } from './nature.ts';
import type { Recipe } from './recipe.ts';
import { SAPPING_SOUNDS } from './sapping.ts';
import { SIGNALS } from './signals.ts';
import { TOOL_SOUNDS } from './tools.ts';

export const WEAPON_SOUNDS: Record<WeaponId, WeaponSound> = { ...GUN_SOUNDS, ...ARTILLERY_SOUNDS, ...SAPPING_SOUNDS };

/** In the order in which they are rendered. Loops come last: one that is late only fades in late. */
export const BATTLE_RECIPES: readonly Recipe[] = [
  ...Object.values(WEAPON_SOUNDS).map(({ fire }) => fire),
  ...Object.values(WEAPON_SOUNDS).map(({ impact }) => impact),
  ...[ARMOUR_SOUNDS, MACHINE_SOUNDS, SIGNALS, TOOL_SOUNDS, GROUND_SOUNDS, CRUMBLING, WATER_SOUNDS].flatMap(
    Object.values,
  ),
  ...[GLANCES, CALLS, FLIGHTS, BEAMS, LINGERING, DRILLING, ENGINES, DRIVE_SOUNDS, BEDS].flatMap(Object.values),
];
