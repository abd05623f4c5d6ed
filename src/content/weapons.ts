import { inOneShape } from '../core/oneShape.ts';
import { ticks } from './units.ts';
import { ARTILLERY } from './weapons/artillery.ts';
import { BEAMS } from './weapons/beams.ts';
import { EARTH } from './weapons/earth.ts';
import { FIRE } from './weapons/fire.ts';
import { GUNS } from './weapons/guns.ts';
import { MINES } from './weapons/mines.ts';
import { MISSILES } from './weapons/missiles.ts';
import { SENTRY } from './weapons/sentry.ts';
import { UNDERGROUND } from './weapons/underground.ts';
import type { Weapon } from './weapons/weapon.ts';

export type { Blast, Weapon } from './weapons/weapon.ts';

const ENTRIES = {
  ...GUNS,
  ...BEAMS,
  ...ARTILLERY,
  ...MISSILES,
  ...FIRE,
  ...MINES,
  ...UNDERGROUND,
  ...EARTH,
  ...SENTRY,
};

export type WeaponId = keyof typeof ENTRIES;

/** A named entry keeps its exact type; any entry is a `Weapon`. */
export const WEAPONS: typeof ENTRIES & Readonly<Record<WeaponId, Weapon>> = inOneShape(ENTRIES);
export const WEAPON_IDS = Object.keys(ENTRIES) as WeaponId[];

/** The most that a match holds at once. Past these the oldest is lost. */
export const CAPS = { shells: 160, flames: 72, devices: 96 } as const;

/** A tank that fire has touched burns on, unless it wades or is repaired. */
export const BURNING = { ticks: ticks(3), damagePerS: 4 } as const;

/** A seeker sees this far, within this cosine of its nose. */
export const SEEKING = { rangeM: 120, coneCosine: 0.8 } as const;
