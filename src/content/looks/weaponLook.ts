// biome-ignore-all format: one emitter reads best on two lines.
import type { Effect } from '../particles.ts';
import { dustRing, EMBER, flash, GUN_SMOKE, gust, sparks } from './emitters.ts';

/** What a zone shows. Counts are for each second, and it dies away over its last `fadeS`. */
export interface ZoneLook {
  readonly stream: Effect;
  readonly fadeS: number;
  /** Zones that come in crowds share their light: one in this many shines. */
  readonly oneLampIn?: number;
}

export interface WeaponLook {
  readonly muzzle: Effect;
  /** The size of the dust that a shot raises under the muzzle, against a cannon's. */
  readonly wash?: number;
  /** The shell, and its trail for each metre flown. */
  readonly flying?: Effect;
  /** The same for the pieces that it splits into, if they differ. */
  readonly fragment?: Effect;
  /** On the surface over it, for each metre that it burrows. */
  readonly overBurrow?: Effect;
  /** Where it is, for each second that it burrows or clings. */
  readonly lodged?: Effect;
  /** Where it bounces or splits. */
  readonly turn?: Effect;
  /** Along each leg of an instant shot, or for each second along a held one. */
  readonly ray?: Effect;
  /** Where that ends on something. */
  readonly contact?: Effect;
  /** The sizes of its fireball, and of what it throws from the ground or armour, against a cannon's. */
  readonly fireball?: number;
  readonly throws?: number;
  /** What else its blast shows. */
  readonly burst?: Effect;
  /** Underground it heaves the surface by this much against a charge, and shows `buried` for its burst, if it has one. */
  readonly heaves?: number;
  readonly buried?: Effect;
  readonly zone?: ZoneLook;
}

export const GUN_BLAST: Effect = [
  flash(4.6, 0.1),
  { shape: 'puff', count: 7, lifeS: [0.22, 0.45], radiusM: [0.9, 1.6], colour: GUN_SMOKE, opacity: 0.9, burns: 0.6,
    speedMps: [6, 34], coneDegrees: [0, 9], startM: [0.2, 1.2], drag: 10 },
  { shape: 'puff', count: 12, lifeS: [0.35, 0.7], radiusM: [0.7, 1.4], colour: GUN_SMOKE, opacity: 0.25, burns: 0.4,
    speedMps: [26, 36], coneDegrees: [72, 86], startM: [0.5, 0.9], drag: 9 },
  { shape: 'spark', count: 11, lifeS: [0.07, 0.13], radiusM: [0.4, 0.12], colour: EMBER,
    speedMps: [45, 80], coneDegrees: [55, 80], startM: [0.3, 0.8], drag: 12 },
  { ...sparks(12, 50, 40), lifeS: [0.15, 0.4] },
];

/** A tube's thump, with a smoke ring. */
export const LOBBED = {
  muzzle: [
    flash(2.4, 0.1),
    { ...gust(7, 0.9, 26, 11, 0.4), lifeS: [0.5, 0.9] },
    { shape: 'puff', count: 9, lifeS: [0.5, 0.8], radiusM: [0.2, 0.55], colour: GUN_SMOKE, opacity: 0.45,
      speedMps: [13, 14], coneDegrees: [34, 36], drag: 5 },
    sparks(8, 22, 25),
  ],
  wash: 0.9,
} as const satisfies WeaponLook;

/** Coughed out of the gun. */
export const TOSSED = { muzzle: [gust(6, 0.6, 12, 25)] } as const satisfies WeaponLook;

export const GROUND_WASH: Effect = [dustRing(14, 7, 1.8, 0.4)];
