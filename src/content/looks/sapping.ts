// biome-ignore-all format: one emitter reads best on two lines.
import { EARTH_BURSTS } from '../earthEffects.ts';
import type { Emitter } from '../particles.ts';
import { WEAPONS } from '../weapons.ts';
import { blink, body, debris, dustRing, flash, GUN_SMOKE, gust,  lamp, motes, orb, ring, SCRAP, smoke, sparks, tracer } from './emitters.ts';
import { LOBBED, TOSSED, type WeaponLook } from './weaponLook.ts';

const ACID = [0xc0ff30, 0x58c010] as const;
const FUMES = [0xe0ff40, 0xf0f8b0] as const;
const SOIL = [0x7a5636, 0x6a4a2e] as const;
const WELD = [0x88c8ff, 0x50a0ff] as const;
const TREMOR = 0xffa040;
const WISP = smoke(1.5, 0.25, 0.5, GUN_SMOKE, 0.3);

/** A jet of earth straight up. */
function spout(count: number, speedMps: number, radiusM: number): Emitter {
  return { shape: 'puff', count, lifeS: [0.9, 1.6], radiusM: [0.4 * radiusM, radiusM], colour: 'struck', opacity: 0.9,
    speedMps: [speedMps / 4, speedMps], coneDegrees: [0, 12], weight: 0.6, drag: 2.6 };
}

/** Mines, burrowers and earth movers. Those that are tossed fly as their own models. */
export const SAPPING_LOOKS = {
  mine: {
    ...TOSSED, flying: [tracer(0xff5030, 0.2, 0.05), WISP], fireball: 1, throws: 1.2,
    burst: [spout(10, 44, 1.6), sparks(26, 50, 16)],
  },
  charge: {
    ...TOSSED, flying: [blink(0xff2010, 0.7, 0.15), WISP],
    heaves: 1, burst: EARTH_BURSTS.demolition, buried: EARTH_BURSTS.buriedDemolition,
  },
  limpet: {
    ...TOSSED, flying: [tracer(0xffb020, 0.3, 0.06, 6), WISP], fireball: 1.25, throws: 1,
    turn: [sparks(14, 14, 80), ring(0xffb020, 1.8, 0.2, 0.25)],
    lodged: [blink(0xffa010, 1.3, 0.35), sparks(14, 6, 120)],
    burst: [orb(0xffb060, 1, 6, 0.25, 0.6), { ...debris(14, 0.14, 20, 100, SCRAP), burns: 0.7 }],
  },
  pitfall: {
    ...TOSSED, flying: [tracer(0xe0c080, 0.2, 0.08), smoke(1.5, 0.35, 0.5, 'dust', 0.4)],
    burst: [
      flash(2.5, 0.1),
      { ...dustRing(16, 0, 1.9, 0.7), speedMps: [-5, -3], startM: [WEAPONS.pitfall.areaM, WEAPONS.pitfall.areaM], weight: 0.3, drag: 1 },
      { ...debris(36, 0.25, -4, 0), coneDegrees: [78, 88], startM: [3, WEAPONS.pitfall.areaM] },
      { ...smoke(8, 2.8, 2.6, 'dust', 0.5), speedMps: [3, 9], coneDegrees: [0, 30], delayS: [0.4, 0.9], drag: 1.5 },
    ],
  },
  torpedo: {
    muzzle: [flash(1.6, 0.08), gust(9, 1, 18, 28)], wash: 0.6, fireball: 0.8, throws: 0.8, heaves: 0.7,
    flying: [body(0xb88838, 0.22, 4), tracer(0xffb060, 0.3, 0.05, 7)],
    turn: [spout(5, 16, 1), debris(12, 0.14, 10, 50)],
    overBurrow: [
      { ...debris(6, 0.3, 7, 55), lifeS: [0.6, 1.1] },
      { ...spout(2, 9, 1.7), lifeS: [0.35, 0.6], coneDegrees: [0, 60] },
      { ...smoke(0.9, 1.7, 1.8, 'dust', 0.45), weight: -0.08 },
    ],
    burst: [spout(8, 40, 1.5)],
  },
  borer: {
    muzzle: [flash(2, 0.1), gust(10, 1.2, 14, 45), sparks(14, 16, 70)], wash: 0.8, fireball: 0.6,
    flying: [body(0xe0a020, 0.5, 2), lamp(0xffc070, 0.9, 2, 13, 0.2), { ...sparks(7, 14, 0), coneDegrees: [80, 110] },
      { ...debris(3, 0.16, 10, 0), coneDegrees: [110, 160] }, smoke(0.7, 1.5, 1.1, 'dust', 0.35)],
    lodged: [body(0xe0a020, 0.5, 2), lamp(0xffc070, 1.2, 2.5, 14, 0.4), { ...sparks(70, 18, 0), coneDegrees: [90, 150] },
      { ...debris(36, 0.16, 12, 0), coneDegrees: [110, 170] }, smoke(6, 1.6, 1.1, 'dust', 0.35)],
    overBurrow: [{ ...smoke(0.7, 1.6, 1.6, 'dust', 0.4), weight: -0.15 }, debris(2, 0.1, 4, 40)],
    burst: [{ ...debris(14, 0.16, 12, 120, [0xe0a020, 0x806020]), burns: 0.3 }],
  },
  quake: {
    ...LOBBED, throws: 0.8,
    flying: [tracer(TREMOR, 0.35, 0.03, 9), { ...ring(TREMOR, 0.3, 1.6, 0.4, 0.5), count: 0.15 }],
    burst: [flash(4, 0.15), spout(6, 24, 1.4)],
    zone: { fadeS: 0.3, stream: [
      { ...ring(TREMOR, 1, WEAPONS.quake.areaM, 1.1), everyS: 0.6, startM: [0.5, 0.5] },
      { ...dustRing(24, WEAPONS.quake.areaM, 2.2, 0.45), everyS: 0.6, speedMps: [36, 38], coneDegrees: [88, 89], drag: 1.7 },
      { ...debris(70, 0.17, 0, 0), lifeS: [0.5, 0.7], coneDegrees: [85, 88], startM: [2, WEAPONS.quake.areaM] },
      blink(TREMOR, 2.4, 0.6),
    ] },
  },
  dirtbomb: {
    ...LOBBED,
    flying: [body(SOIL[0], 0.5), { ...debris(0.8, 0.1, 2, 180, SOIL), lifeS: [0.5, 0.9] }, smoke(1, 0.9, 0.9, SOIL, 0.4)],
    burst: [{ ...spout(18, 30, 2.6), colour: SOIL, coneDegrees: [0, 75], startM: [1, 4] },
      { ...debris(50, 0.34, 17, 65, SOIL), startM: [2, 5] }, dustRing(16, 10, 2.4)],
  },
  rampart: {
    ...LOBBED,
    flying: [body(0xb09468, 0.3, 2.4), tracer(0xffe0a0, 0.25, 0.04), smoke(1.1, 0.8, 0.9, 'dust', 0.45)],
    burst: [{ ...spout(1, 20, 1.8), course: 'strewn', coneDegrees: [0, 30], delayS: [0, 0.5] },
      { ...debris(2.4, 0.24, 14, 25), course: 'strewn', delayS: [0, 0.5] },
      { ...smoke(0.5, 2.6, 2.2, 'dust', 0.45), course: 'strewn', delayS: [0.2, 0.7] }],
  },
  spanner: {
    ...LOBBED,
    flying: [body(0x8898a8, 0.2, 3.4), tracer(WELD[1], 0.4, 0.03, 9), { ...motes(3, WELD, 1.4, 0), speedMps: [0, 0], drag: 0 }],
    burst: [flash(3, 0.2, WELD), { shape: 'ray', count: 1, lifeS: [0.9, 0.9], radiusM: [0.3, 0.1], colour: WELD, lamp: { strength: 1.5, reachM: 12 } },
      { ...sparks(2.5, 9, 80, WELD), course: 'strewn', delayS: [0, 0.7] }],
  },
  acid: {
    muzzle: [flash(1.6, 0.1, ACID), { ...gust(7, 0.8, 20, 18), colour: FUMES }, sparks(10, 20, 25, ACID)], wash: 0.3,
    flying: [tracer(0x90f010, 0.6, 0.025, 10), { ...motes(1.4, ACID, 0.7), weight: 1 }, smoke(0.7, 0.6, 0.6, FUMES, 0.35)],
    burst: [flash(4, 0.2, ACID), { ...sparks(44, 15, 75, ACID), lifeS: [0.6, 1.1], radiusM: [0.26, 0.12], drag: 0.4 },
      { ...dustRing(10, WEAPONS.acid.areaM, 1.5, 0.6), colour: FUMES }],
    zone: { fadeS: 0.8, stream: [
      { ...lamp(ACID[0], 0, 1.3, 10, 0.15), startM: [1.5, 1.5] },
      { ...smoke(12, 2.2, 1.7, FUMES, 0.7), coneDegrees: [60, 85], startM: [1.5, WEAPONS.acid.areaM], weight: -0.25 },
      { shape: 'glow', count: 45, lifeS: [0.3, 0.7], radiusM: [0.4, 1], colour: ACID, coneDegrees: [82, 88], startM: [0, WEAPONS.acid.areaM], weight: -0.2 },
    ] },
  },
} as const satisfies Record<string, WeaponLook>;
