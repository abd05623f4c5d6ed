// biome-ignore-all format: one emitter reads best on two lines.
import type { Emitter } from '../particles.ts';
import { WEAPONS } from '../weapons.ts';
import { ANY_WAY, BLAST_SMOKE, blink, body, debris, dustRing, EMBER, FIRELIGHT, flames, flash, GUN_SMOKE, gust, lamp, motes, OIL_SMOKE, orb, ring, SCRAP, smoke, sparks, tracer } from './emitters.ts';
import { LOBBED, type WeaponLook } from './weaponLook.ts';

const SPLIT = [0xff80c0, 0xff2070] as const;
const HOP = [0xd0ff60, 0x70d010] as const;
const SHOCK = 0xffd8a0;
const IRON = 0x30343a;

/** A stem of smoke that stands over a heavy blast. */
const COLUMN: Emitter = { shape: 'puff', count: 7, lifeS: [2.2, 3.6], radiusM: [1.1, 3], colour: BLAST_SMOKE, opacity: 0.65, burns: 0.22,
  speedMps: [8, 30], coneDegrees: [0, 10], delayS: [0.05, 0.2], weight: -0.15, drag: 2.6 };
const THUD = [{ ...dustRing(5, 1.5, 0.7), lifeS: [0.4, 0.8] }, sparks(5, 10, 70)] as const;

export const ARTILLERY_LOOKS = {
  mortar: {
    ...LOBBED, fireball: 1.6, throws: 1.5, burst: [COLUMN],
    flying: [body(IRON, 0.2, 2.2), tracer(0xff4a14, 0.7, 0.03, 14), { ...smoke(1.7, 1.1, 1, GUN_SMOKE, 0.28), burns: 0.07 }],
  },
  cluster: {
    ...LOBBED, fireball: 0.65, throws: 0.45, burst: [sparks(10, 24, 80)],
    flying: [body(0xd8b020, 0.28, 2), tracer(0xffc020, 0.55, 0.03, 12), smoke(1.1, 0.9, 1, [0xe0cc80, 0xdcd8d0], 0.35)],
    fragment: [tracer(0xffd040, 0.3, 0.06), smoke(0.7, 0.45, 0.6, GUN_SMOKE, 0.35)],
    turn: [flash(4, 0.14), { ...gust(8, 1.6, 18, 180), lifeS: [0.9, 1.6] }, debris(6, 0.2, 10, 180, SCRAP), sparks(24, 24, 180)],
  },
  splitter: {
    ...LOBBED, fireball: 0.9, throws: 0.7, burst: [sparks(12, 28, 60, SPLIT)],
    flying: [body(IRON, 0.2, 3), tracer(SPLIT[1], 0.75, 0.05, 14), motes(1.4, SPLIT, 0.9)],
    fragment: [tracer(SPLIT[1], 0.45, 0.1, 9), motes(0.7, SPLIT, 0.6)],
    turn: [flash(4.5, 0.16, SPLIT), ring(SPLIT[0], 0.5, 6, 0.4), sparks(20, 26, 180, SPLIT)],
  },
  airburst: {
    ...LOBBED,
    flying: [body(0xb8bcc4, 0.18, 2.6), tracer(0xd8e8ff, 0.5, 0.06, 12), smoke(0.9, 0.6, 0.9, OIL_SMOKE, 0.4)],
    burst: [flash(10, 0.18, [0xffe0b0, 0xff9030]), orb(SHOCK, 1, WEAPONS.airburst.areaM, 0.3, 0.5),
      { shape: 'puff', count: 12, lifeS: [1.8, 3], radiusM: [1.2, 2.6], colour: OIL_SMOKE, opacity: 0.85, burns: 0.2,
        speedMps: [6, 18], coneDegrees: ANY_WAY, drag: 5 },
      { shape: 'spark', count: 80, lifeS: [0.2, 0.45], radiusM: [0.17, 0.08], colour: EMBER, tailS: 0.06,
        speedMps: [30, 60], coneDegrees: [115, 180], weight: 1 }],
  },
  barrage: {
    muzzle: [flash(2.2, 0.08), gust(4, 0.9, 26, 14, 0.5), sparks(5, 24, 25)], wash: 0.4, fireball: 1.1, throws: 0.85,
    flying: [{ ...tracer(0xffa030, 0.5, 0.09, 10), flicker: 0.3 }, { ...smoke(1.1, 0.9, 0.7, BLAST_SMOKE, 0.3), burns: 0.2 }],
    burst: [{ ...COLUMN, count: 3, radiusM: [0.8, 2] }],
  },
  grenade: {
    muzzle: [flash(1.4, 0.07), gust(6, 0.7, 14, 20, 0.2)], wash: 0.3, fireball: 1.1, throws: 1,
    flying: [body(0x2c3a1c, 0.3), lamp(0xff8020, 0.8, 1.2, 7, 0.5), sparks(2.5, 5, 180), smoke(1, 0.4, 0.7, GUN_SMOKE, 0.35)],
    turn: THUD, burst: [{ ...sparks(50, 60, 90), coneDegrees: [55, 88], lifeS: [0.15, 0.35] }, debris(12, 0.1, 24, 85, SCRAP)],
  },
  roller: {
    ...LOBBED, fireball: 1.35, throws: 1.2, turn: THUD,
    flying: [body(IRON, 0.45), lamp(0xff7a20, 0.95, 1.6, 9, 0.3), sparks(4, 7, 180), smoke(1.2, 0.9, 0.9, 'dust', 0.35)],
    burst: [{ ...dustRing(16, 7, 1.7, 0.7), colour: BLAST_SMOKE, burns: 0.5 }],
  },
  leapfrog: {
    ...LOBBED, fireball: 0.95, throws: 0.8,
    flying: [body(0x68a020, 0.3), tracer(HOP[1], 0.65, 0.06, 11), smoke(1.3, 0.6, 1.3, [0xa8d060, 0xd0dcc0], 0.4)],
    burst: [ring(HOP[0], 1, 6, 0.45), sparks(18, 30, 25, HOP)],
  },
  buster: {
    ...LOBBED, wash: 1.3, fireball: 1.4, throws: 1, heaves: 0.8, burst: [{ ...COLUMN, count: 9, speedMps: [14, 46], burns: 0.4 }],
    flying: [body(0x202226, 0.2, 6), { ...tracer(0x70a0ff, 0.55, 0.06, 12), startM: [-1.3, -1.3] }, smoke(1.3, 0.7, 1.2, BLAST_SMOKE, 0.45)],
    turn: [flash(2.5, 0.1), sparks(26, 34, 35), debris(16, 0.16, 18, 25), dustRing(8, 3, 1.2)],
    overBurrow: [{ ...smoke(1.2, 1.2, 1, 'dust', 0.6), speedMps: [8, 22], coneDegrees: [0, 9], drag: 2.5 }],
    buried: [sparks(40, 44, 180)],
  },
  leveller: {
    ...LOBBED, wash: 1.8, fireball: 2.6, throws: 1.6,
    flying: [body(0xe8c020, 0.45, 1.8), tracer(0xfff0c0, 1.1, 0.04, 22), { ...smoke(1.2, 1.5, 2, BLAST_SMOKE, 0.5), burns: 0.15 }],
    burst: [
      { ...flash(18, 0.45, [0xffe0a8, 0xff7018]), lamp: { strength: 4, reachM: 90 } },
      orb(SHOCK, 3, 26, 0.6, 0.7), ring(SHOCK, 3, 38, 0.9), { ...dustRing(26, 22, 4.2, 0.65), lifeS: [2, 3.2] },
      // The stem and the cap slow at the same rate, so that the cap stays on top as they climb.
      { shape: 'puff', count: 18, lifeS: [4.5, 6.5], radiusM: [2.8, 4.4], colour: BLAST_SMOKE, burns: 0.4, isVital: true,
        speedMps: [2, 23], coneDegrees: [0, 5], weight: -0.06, drag: 1 },
      { shape: 'puff', count: 20, lifeS: [5, 7], radiusM: [4.2, 7.5], colour: BLAST_SMOKE, burns: 0.5, isVital: true,
        speedMps: [25, 29], coneDegrees: [8, 21], startM: [2, 3], weight: -0.06, drag: 1 },
      { ...lamp(FIRELIGHT, 0, 4, 60), lifeS: [1.4, 1.4], startM: [14, 14] },
    ],
    zone: { fadeS: 0.5, stream: [
      { ...debris(60, 0.4, 16, 0), coneDegrees: [35, 70], startM: [4, 14] },
      { ...smoke(7, 4.5, 2.6, 'dust', 0.55), coneDegrees: [65, 88], startM: [6, WEAPONS.leveller.areaM], weight: -0.15 },
    ] },
  },
  napalm: {
    ...LOBBED,
    flying: [body(0xb83818, 0.26, 2.2), tracer(0xff7010, 0.8, 0.02, 15), { ...smoke(1.5, 0.9, 0.9, OIL_SMOKE, 0.5), burns: 0.45 }],
    burst: [flash(6, 0.2), { ...dustRing(18, 6, 2.1, 0.7), colour: OIL_SMOKE, burns: 0.95, coneDegrees: [55, 86], weight: -0.5 },
      { ...sparks(34, 20, 65), lifeS: [0.8, 1.5], radiusM: [0.3, 0.1], drag: 0.5 }],
    zone: { fadeS: 1.5, oneLampIn: 3, stream: [
      { ...flames(13, 1.25, 1.6), isVital: true }, { ...lamp(FIRELIGHT, 0, 2.2, 15, 0.3), startM: [1.6, 1.6] },
      { ...smoke(0.9, 2.2, 2.6, OIL_SMOKE, 0.45), startM: [2, 3], coneDegrees: [0, 25], weight: -0.3 },
      { ...sparks(2, 6, 40), lifeS: [0.8, 1.6], weight: -0.5 },
    ] },
  },
  minefield: {
    ...LOBBED, fireball: 0.55, throws: 0.6, burst: [sparks(14, 30, 15)],
    flying: [blink(0xff3020, 0.8, 0.2), smoke(0.9, 0.5, 0.8, [0xc89080, 0xdcd8d0], 0.35)],
    fragment: [tracer(0xff3020, 0.2, 0.05)],
    turn: [flash(2, 0.1), gust(7, 1.1, 14, 180), debris(5, 0.14, 8, 180, SCRAP)],
  },
} as const satisfies Record<string, WeaponLook>;
