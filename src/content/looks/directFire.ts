// biome-ignore-all format: one emitter reads best on two lines.
import type { Emitter } from '../particles.ts';
import { WEAPONS } from '../weapons.ts';
import { ANY_WAY, body, debris, dustRing, EMBER, FIRELIGHT, flames, flash, GUN_SMOKE, gust, lamp, motes, OIL_SMOKE, orb, ring, smoke, sparks, tracer } from './emitters.ts';
import { GUN_BLAST, type WeaponLook } from './weaponLook.ts';

const RAIL = [0x58a8ff, 0x1850ff] as const;
const ARC = [0x9880ff, 0x5a38ff] as const;
const BANKED = [0xb8ff70, 0x20d060] as const;
const FIELD = [0xd050ff, 0x6030ff] as const;
const LANCE = [0xff5060, 0xff1030] as const;
const CUTTER = [0x70ffd8, 0x10c890] as const;
const AIR_BLUE = 0xb8dcff;
const BRASS = [0xe0b040, 0xb08828] as const;

function beam(colour: number, radiusM: number, flicker: number): Emitter {
  return { shape: 'ray', count: 1, radiusM: [radiusM, radiusM], colour: [colour, colour], flicker, lamp: { strength: 1.2, reachM: 10 } };
}

function bolt(radiusM: number, jagM: number, delayS: number): Emitter {
  return { shape: 'ray', count: 1, lifeS: [0.2, 0.2], radiusM: [radiusM, 0.5 * radiusM], colour: ARC, jagM, delayS: [delayS, delayS] };
}

const BACKBLAST: Emitter = { ...gust(9, 1.2, 26, 0, 0.25), coneDegrees: [125, 165], lifeS: [0.5, 1] };

/** Guns, beams and missiles. */
export const DIRECT_FIRE_LOOKS = {
  cannon: {
    muzzle: GUN_BLAST, wash: 1, fireball: 1, throws: 1,
    flying: [tracer(0xff6a14, 0.5, 0.11, 11), smoke(0.9, 0.42, 0.45, GUN_SMOKE, 0.25)],
  },
  autocannon: {
    muzzle: [flash(1.7, 0.06), gust(2, 0.6, 22, 8, 0.6), { ...debris(1, 0.07, 6, 0, BRASS), coneDegrees: [95, 120] },
      { ...sparks(5, 50, 50), lifeS: [0.05, 0.1], radiusM: [0.25, 0.1] }],
    flying: [tracer(0xffc828, 0.27, 0.06, 7)],
    wash: 0.25, throws: 0.25, burst: [flash(1.7, 0.08), sparks(6, 20, 70)],
  },
  canister: {
    muzzle: [flash(4, 0.09), gust(12, 1.4, 50, 24, 0.5), { ...sparks(36, 90, 14), lifeS: [0.15, 0.4], weight: 0.3 }],
    flying: [tracer(0xffe0a0, 0.15, 0.035)],
    wash: 1.2, burst: [sparks(5, 18, 80), { ...smoke(2, 0.9, 0.7, 'dust', 0.6), speedMps: [2, 6], coneDegrees: [0, 30], drag: 3 }],
  },
  railgun: {
    muzzle: [flash(3.6, 0.14, RAIL), ring(RAIL[0], 0.3, 2.6, 0.3), { ...ring(RAIL[0], 0.2, 1.5, 0.4), startM: [2.5, 2.5] }, sparks(16, 50, 30, RAIL)],
    ray: [
      { shape: 'ray', count: 1, lifeS: [0.55, 0.55], radiusM: [0.55, 0.08], colour: RAIL, lamp: { strength: 2.5, reachM: 14 } },
      { shape: 'spark', count: 2.2, course: 'strewn', lifeS: [0.7, 1], radiusM: [0.24, 0.08], colour: RAIL,
        speedMps: [1.1, 1.1], coneDegrees: [90, 90], startM: [0.5, 0.5], drag: 1 },
    ],
    wash: 1.5, throws: 0.6, burst: [flash(4, 0.16, RAIL), sparks(26, 40, 80, RAIL), ring(RAIL[0], 0.5, 4, 0.3)],
  },
  ricochet: {
    muzzle: [flash(2.8, 0.09, BANKED), gust(6, 1, 28, 10), sparks(12, 40, 30, BANKED)],
    flying: [tracer(0x60ff40, 0.45, 0.07, 11), motes(1.2, BANKED, 0.6, 0.1)],
    turn: [flash(2.2, 0.1, BANKED), sparks(16, 26, 70, BANKED), ring(BANKED[0], 0.3, 2, 0.2)],
    wash: 0.7, fireball: 0.75, throws: 0.75, burst: [sparks(24, 30, 85, BANKED)],
  },
  concussor: {
    muzzle: [ring(AIR_BLUE, 0.4, 3.2, 0.3), flash(1.6, 0.1, [AIR_BLUE, AIR_BLUE]), { ...gust(12, 1.1, 0, 0), speedMps: [24, 26], coneDegrees: [55, 60] }],
    flying: [tracer(AIR_BLUE, 0.35, 0.02, 7), { ...ring(AIR_BLUE, 0.4, 1.7, 0.28, 0.55), count: 0.3 }],
    wash: 1.6,
    burst: [flash(3, 0.1, [AIR_BLUE, AIR_BLUE]), orb(AIR_BLUE, 1, WEAPONS.concussor.blast.reachM, 0.45), ring(AIR_BLUE, 1, 12, 0.5), dustRing(22, 10, 2, 0.55)],
  },
  magnet: {
    muzzle: [flash(2.2, 0.12, FIELD), ring(FIELD[0], 2.4, 0.3, 0.25)],
    flying: [body(0xb02838, 0.24), tracer(FIELD[0], 0.6, 0.04, 9), motes(1, FIELD, 0.4, 0.8)],
    burst: [flash(5, 0.2, FIELD)],
    zone: { fadeS: 0.4, stream: [
      lamp(FIELD[0], 1.8, 2.5, WEAPONS.magnet.areaM, 0.25),
      { ...ring(FIELD[0], WEAPONS.magnet.areaM, 0.5, 0.9, 0.6), everyS: 0.3, startM: [0.6, 0.6] },
      { shape: 'spark', count: 70, lifeS: [0.5, 0.55], radiusM: [0.06, 0.2], colour: [FIELD[1], FIELD[0]], tailS: 0.09,
        speedMps: [-24, -22], coneDegrees: [45, 88], startM: [12, 14] },
      { shape: 'puff', count: 12, lifeS: [0.9, 1], radiusM: [1.5, 0.5], colour: 'dust', opacity: 0.35,
        speedMps: [-12, -11], coneDegrees: [85, 88], startM: [11, 14] },
    ] },
  },
  lance: {
    muzzle: [flash(1.8, 0.12, LANCE), ring(LANCE[0], 0.2, 1.4, 0.2)],
    ray: [beam(LANCE[1], 0.42, 0.2), lamp(LANCE[0], 0.9, 1.5, 9, 0.2), { ...motes(1.2, LANCE, 0.35), course: 'strewn' }],
    contact: [lamp(0xff6040, 2.2, 3, 13, 0.3), sparks(70, 20, 80), { ...smoke(8, 1, 1, OIL_SMOKE, 0.4), weight: -0.4, burns: 0.3 }],
  },
  cutter: {
    muzzle: [flash(1.5, 0.1, CUTTER)],
    ray: [beam(CUTTER[1], 0.2, 0.35), { ...beam(CUTTER[0], 0.07, 0.3), jagM: 0.25, lamp: undefined }, lamp(CUTTER[0], 0.6, 1, 8)],
    contact: [lamp(CUTTER[0], 1.6, 3, 13, 0.4), { ...sparks(110, 26, 65), lifeS: [0.4, 1] }, { ...debris(22, 0.12, 9, 70), burns: 0.7 },
      { ...smoke(8, 1.4, 1.1, 'dust', 0.4), weight: -0.3 }],
  },
  arc: {
    muzzle: [flash(2.6, 0.16, ARC), sparks(12, 16, 120, ARC)],
    ray: [{ ...bolt(0.32, 1, 0), lamp: { strength: 3, reachM: 15 } }, bolt(0.12, 1.8, 0), bolt(0.24, 1.2, 0.12), bolt(0.12, 1.5, 0.22)],
    contact: [flash(3.6, 0.22, ARC), sparks(24, 22, 180, ARC)],
  },
  seeker: {
    muzzle: [flash(2.2, 0.12), BACKBLAST],
    flying: [body(0xe8e8e0, 0.14, 5), { ...tracer(0xffa040, 0.55, 0.05, 13), startM: [-0.9, -0.9], flicker: 0.3 },
      { ...smoke(1.7, 1.2, 1.7, [0xf4f2ee, 0xe0e0e0], 0.5), burns: 0.05 }],
    wash: 0.7, fireball: 1.05, throws: 0.8, burst: [{ ...sparks(18, 26, 80), lifeS: [0.8, 1.3], tailS: 0.08 }],
  },
  wire: {
    muzzle: [flash(2.6, 0.14), BACKBLAST, gust(5, 1, 14, 30)],
    flying: [body(0x56603c, 0.22, 3.6), { ...tracer(0xff2818, 0.7, 0.035, 13), startM: [-1, -1], flicker: 0.3 },
      smoke(1.8, 0.85, 0.8, OIL_SMOKE, 0.35), { ...motes(2.5, [0xff6040, 0xc02010], 1.6, 0), radiusM: [0.07, 0.05], speedMps: [0, 0], drag: 0, weight: 0.06 }],
    wash: 0.9, fireball: 1.3, throws: 1.1, burst: [{ ...sparks(26, 60, 14), radiusM: [0.2, 0.05] }],
  },
  flamer: {
    muzzle: [flash(1.2, 0.1), gust(3, 0.6, 10, 20, 0.8)],
    ray: [
      { shape: 'puff', count: 75, course: 'reaching', lifeS: [0.5, 0.62], radiusM: [0.35, 2.3], colour: OIL_SMOKE, opacity: 0.6, burns: 1.45,
        coneDegrees: [0, 7], weight: -0.35 },
      { shape: 'spark', count: 45, course: 'reaching', lifeS: [0.4, 0.6], radiusM: [0.16, 0.06], colour: EMBER, coneDegrees: [0, 13], weight: 0.4 },
      { ...beam(FIRELIGHT, 0, 0.3), lamp: { strength: 3, reachM: 15 } },
      lamp(0x5080ff, 0.5, 1, 5, 0.3),
    ],
    contact: [flames(18, 1.1, 1.6), { ...smoke(5, 2, 1.6, OIL_SMOKE, 0.45), weight: -0.4, coneDegrees: ANY_WAY }],
  },
  sentry: {
    muzzle: [flash(2.6, 0.09), gust(6, 0.9, 26, 12, 0.5), sparks(8, 36, 35)],
    flying: [tracer(0xff2a2a, 0.4, 0.1, 9)],
    wash: 0.8, fireball: 0.55, throws: 0.55,
  },
} as const satisfies Record<string, WeaponLook>;
