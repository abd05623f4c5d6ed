// biome-ignore-all format: one emitter reads best on two lines.
import { ANY_WAY, BLAST_SMOKE, bubbles, debris, dustRing, FIRELIGHT, flames, flash, GUN_SMOKE, LOW_RING, lamp, motes, OIL_SMOKE, orb, ring, SCRAP, SPRAY, smoke, sparks, WHITE_HOT } from './looks/emitters.ts';
import type { Effect } from './particles.ts';
import type { DriveId } from './parts.ts';

const GOLD = [0xffe890, 0xffb020] as const;
const CORE_LIGHT = [0xd0f0ff, 0x50a0ff] as const;

/** Sized for a cannon's shell, and scaled by the weapon's look. */
export const BLASTS = {
  /** It clears fast, since the target may be behind it. */
  fireball: [
    flash(6, 0.16),
    { shape: 'puff', count: 10, lifeS: [0.5, 0.85], radiusM: [1.1, 2.2], colour: BLAST_SMOKE, opacity: 0.8, burns: 0.85,
      speedMps: [4, 16], coneDegrees: [0, 80], startM: [0.3, 1.1], weight: -0.6, drag: 5 },
    sparks(14, 32, 75),
  ],
  /** 'struck' is the tank's paint. */
  armour: [sparks(30, 40, 100), { ...debris(10, 0.13, 13, 80), burns: 0.2 }],
  ground: [
    { shape: 'block', count: 16, lifeS: [1.6, 3], radiusM: [0.26, 0.26], colour: 'struck',
      speedMps: [5, 15], coneDegrees: [8, 55], startM: [0.3, 1.2], weight: 1.25, drag: 0.2 },
    { shape: 'block', count: 18, lifeS: [0.8, 1.7], radiusM: [0.13, 0.13], colour: 'struck',
      speedMps: [8, 22], coneDegrees: [0, 42], startM: [0.3, 1], weight: 1.25, drag: 0.6 },
    { shape: 'puff', count: 7, lifeS: [0.9, 1.5], radiusM: [0.5, 1.6], colour: 'struck', opacity: 0.8,
      speedMps: [16, 36], coneDegrees: [4, 34], weight: 0.5, drag: 3.4 },
    dustRing(11, 5.5, 2.1),
    { ...ring(0xffd0a0, 1, 6.5, 0.26, 0.5), startM: [0.5, 0.5] },
  ],
  /** What a fireball leaves on the ground. */
  smoulder: [
    { ...smoke(3, 2.4, 4, BLAST_SMOKE, 0.35), delayS: [0.3, 0.7], startM: [0.5, 1.5], coneDegrees: [0, 60], weight: -0.12 },
    { ...motes(8, [0xffa040, 0xd02808], 2.4, 2), coneDegrees: [20, 85], weight: -0.15 },
  ],
  underWater: [flash(4, 0.2, [0xb0ffe8, 0x40a0c0]), orb(0x90d8e8, 0.5, 3.5, 0.35, 0.5), bubbles(40, 0.35, 12, 1.2)],
  /** On the surface over that. */
  waterspout: [
    { shape: 'puff', count: 14, lifeS: [0.9, 1.6], radiusM: [0.6, 1.6], colour: SPRAY, opacity: 0.9,
      speedMps: [5, 19], coneDegrees: [0, 14], weight: 1, drag: 0.9 },
    { shape: 'block', count: 22, lifeS: [0.8, 1.4], radiusM: [0.08, 0.08], colour: SPRAY,
      speedMps: [7, 15], coneDegrees: [5, 35], weight: 1.2, drag: 0.3 },
    { shape: 'puff', count: 12, lifeS: [0.8, 1.3], radiusM: [0.5, 1.1], colour: SPRAY, opacity: 0.7,
      speedMps: [9, 12], coneDegrees: LOW_RING, drag: 3 },
  ],
} as const satisfies Record<string, Effect>;

export const BURSTS = {
  splash: [
    { shape: 'puff', count: 6, lifeS: [0.5, 0.9], radiusM: [0.3, 0.9], colour: SPRAY, opacity: 0.9,
      speedMps: [3, 11], coneDegrees: [0, 16], weight: 1.1, drag: 1 },
    { shape: 'block', count: 12, lifeS: [0.5, 0.9], radiusM: [0.08, 0.08], colour: SPRAY,
      speedMps: [4, 9], coneDegrees: [15, 45], weight: 1.2 },
  ],
  kill: [
    flash(12, 0.3),
    orb(0xffc080, 2, 11, 0.3, 0.5),
    ring(0xffb070, 2, 17, 0.5),
    { shape: 'puff', count: 14, lifeS: [0.9, 1.6], radiusM: [1.4, 3.2], colour: OIL_SMOKE, burns: 0.65,
      speedMps: [6, 17], coneDegrees: [0, 95], startM: [0.3, 1.6], weight: -0.45, drag: 4.4 },
    { shape: 'puff', count: 9, lifeS: [1.5, 2.6], radiusM: [1, 3.4], colour: OIL_SMOKE, burns: 0.45,
      speedMps: [12, 30], coneDegrees: [0, 13], delayS: [0.1, 0.32], weight: -0.3, drag: 2.8 },
    { shape: 'puff', count: 16, lifeS: [0.9, 1.5], radiusM: [0.7, 2], colour: GUN_SMOKE, opacity: 0.45,
      speedMps: [26, 32], coneDegrees: [88, 94], startM: [1.5, 2], drag: 3.4 },
    { shape: 'block', count: 16, lifeS: [2.5, 4], radiusM: [0.2, 0.2], colour: 'struck', burns: 0.12,
      speedMps: [7, 17], coneDegrees: [5, 55], startM: [0.5, 1.5], weight: 1.2, drag: 0.15 },
    { shape: 'block', count: 24, lifeS: [2, 3.5], radiusM: [0.15, 0.15], colour: SCRAP, burns: 0.6,
      speedMps: [8, 24], coneDegrees: [0, 75], startM: [0.5, 1.5], weight: 1.2, drag: 0.25 },
    { ...sparks(44, 44, 90), lifeS: [0.5, 1.4] },
  ],
  /** Over a core, on top of a kill's burst. */
  meltdown: [
    { ...flash(20, 0.7, CORE_LIGHT), lamp: { strength: 4, reachM: 80 } },
    orb(CORE_LIGHT[0], 2, 28, 1.1),
    { ...ring(CORE_LIGHT[1], 2, 36, 1.2), count: 4, delayS: [0, 0.9], startM: [0, 12] },
    { ...sparks(120, 60, 25, CORE_LIGHT), lifeS: [1, 2.4], radiusM: [0.35, 0.1], delayS: [0, 1.2], tailS: 0.1, drag: 0.8 },
  ],
  crate: [flash(3, 0.2, GOLD), ring(GOLD[0], 0.5, 5, 0.4), debris(14, 0.2, 9, 70, [0xa87c48, 0x886038]),
    { ...motes(26, GOLD, 1.1, 1.5), weight: -1, tailS: 0.1 }],
  /** 'struck' is the jewel's team's colour, here and in the next. */
  jewel: [flash(4, 0.25, CORE_LIGHT), { ...ring(0, 1, 8, 0.6), colour: 'struck' },
    { ...motes(30, GOLD, 1.1, 2.5), colour: 'struck', weight: -1, tailS: 0.1 }],
  captured: [
    flash(10, 0.5, GOLD),
    { ...ring(0, 1, 18, 1), colour: 'struck', count: 3, delayS: [0, 0.6] },
    { ...sparks(70, 36, 24, GOLD), lifeS: [1.4, 2.6], radiusM: [0.3, 0.1], delayS: [0, 1], tailS: 0.09, drag: 0.6 },
    { ...sparks(70, 32, 34), colour: 'struck', lifeS: [1.4, 2.6], radiusM: [0.3, 0.1], delayS: [0, 1], tailS: 0.09, drag: 0.6 },
  ],
  spawn: [
    ring(0x70c8ff, 7, 3, 0.6, 0.6),
    { shape: 'spark', count: 26, lifeS: [0.5, 1], radiusM: [0.12, 0.05], colour: [0xbfeaff, 0x4fb4ff],
      speedMps: [0.1, 0.5], coneDegrees: [88, 90], startM: [3, 4], delayS: [0, 0.4], weight: -1.2 },
  ],
  /** For each sampled cell of ground that gave way. */
  crumb: [
    { shape: 'block', count: 1.4, lifeS: [1, 2], radiusM: [0.19, 0.19], colour: 'struck',
      speedMps: [0.5, 3.5], coneDegrees: [0, 80], weight: 1, drag: 0.3 },
    { shape: 'puff', count: 0.15, lifeS: [0.6, 1.1], radiusM: [0.4, 1], colour: 'dust', opacity: 0.35,
      speedMps: [0.5, 1.5], coneDegrees: [0, 90], drag: 2 },
  ],
  leaves: [
    { shape: 'block', count: 1.6, lifeS: [1.4, 2.8], radiusM: [0.15, 0.15], colour: 'struck',
      speedMps: [1, 6], coneDegrees: ANY_WAY, startM: [0, 0.8], weight: 0.55, drag: 2 },
  ],
  built: [
    { shape: 'puff', count: 3, lifeS: [0.5, 0.9], radiusM: [0.4, 1.1], colour: 'dust', opacity: 0.45,
      speedMps: [1, 4], coneDegrees: [70, 100], startM: [0.5, 3], drag: 3 },
    { shape: 'spark', count: 5, lifeS: [0.2, 0.5], radiusM: [0.08, 0.03], colour: WHITE_HOT,
      speedMps: [3, 7], coneDegrees: [30, 88], startM: [0.5, 3], weight: 1 },
  ],
} as const satisfies Record<string, Effect>;

/** Counts are for each second. */
export const STREAMS = {
  trackDust: [
    { shape: 'puff', count: 15, lifeS: [0.6, 1.2], radiusM: [0.35, 1.1], colour: 'dust', opacity: 0.22,
      speedMps: [1, 3], coneDegrees: [0, 50], weight: -0.05, drag: 2.5 },
    { shape: 'block', count: 12, lifeS: [0.4, 0.8], radiusM: [0.05, 0.05], colour: 'struck',
      speedMps: [2, 5], coneDegrees: [0, 35], weight: 1 },
  ],
  wake: [
    { shape: 'puff', count: 20, lifeS: [0.5, 0.9], radiusM: [0.25, 0.8], colour: SPRAY, opacity: 0.35,
      speedMps: [2, 4.5], coneDegrees: [10, 70], weight: 0.6, drag: 1.5 },
    { shape: 'block', count: 34, lifeS: [0.4, 0.7], radiusM: [0.06, 0.06], colour: SPRAY,
      speedMps: [3, 6], coneDegrees: [0, 45], weight: 1 },
  ],
  /** From each auger, while it bites. */
  spoil: [
    { shape: 'block', count: 30, lifeS: [0.7, 1.5], radiusM: [0.13, 0.13], colour: 'struck',
      speedMps: [3, 9], coneDegrees: [20, 85], startM: [0.4, 1.2], weight: 1.1, drag: 0.4 },
    { shape: 'puff', count: 7, lifeS: [0.6, 1.2], radiusM: [0.4, 1.1], colour: 'dust', opacity: 0.4,
      speedMps: [1.5, 4], coneDegrees: [40, 90], startM: [0.3, 1], drag: 2.2 },
  ],
  /** The same, in ground as hard as rock. */
  grinding: [{ ...sparks(36, 13, 90), lifeS: [0.15, 0.45] }],
  /** From each pipe, at road speed. */
  exhaust: [
    { shape: 'puff', count: 7, lifeS: [0.4, 0.8], radiusM: [0.12, 0.5], colour: BLAST_SMOKE, opacity: 0.25,
      speedMps: [2, 4], coneDegrees: [0, 20], weight: -0.2, drag: 2.5 },
  ],
  /** Under a hover drive. Over water, 'dust' is spray. */
  downwash: [
    { shape: 'puff', count: 20, lifeS: [0.4, 0.8], radiusM: [0.35, 1], colour: 'dust', opacity: 0.22,
      speedMps: [5, 8], coneDegrees: [82, 89], startM: [2, 2.8], drag: 3 },
  ],
  /** For each metre that a shell goes under water. */
  cavitation: [bubbles(3, 0.2, 1, 0.2)],
  damageSmoke: [
    { shape: 'puff', count: 14, lifeS: [0.6, 1.1], radiusM: [0.3, 1], colour: BLAST_SMOKE, opacity: 0.45,
      speedMps: [1.5, 3.5], coneDegrees: [0, 35], weight: -0.12, drag: 1 },
  ],
  flames: [flames(18, 0.55, 0.7), { ...sparks(4, 6, 35), weight: -0.1 }, { ...lamp(FIRELIGHT, 0, 1.8, 10, 0.3), startM: [1, 1] }],
  /** A fresh wreck's ammunition: a torch from the turret ring, and rounds that go off one after another. */
  cookOff: [
    { shape: 'puff', count: 26, lifeS: [0.4, 0.7], radiusM: [0.4, 1.1], colour: OIL_SMOKE, opacity: 0.6, burns: 1.2,
      speedMps: [10, 18], coneDegrees: [0, 8], drag: 1.5 },
    { ...flash(3.5, 0.12), everyS: 0.47 },
    { ...sparks(9, 30, 55), everyS: 0.47, lifeS: [0.7, 1.5], radiusM: [0.2, 0.07], tailS: 0.07, drag: 0.7 },
  ],
  wreckSmoke: [
    { shape: 'puff', count: 7, lifeS: [2.8, 4.6], radiusM: [0.7, 2.6], colour: OIL_SMOKE, opacity: 0.55,
      speedMps: [2, 4], coneDegrees: [0, 25], startM: [0.3, 0.9], weight: -0.16, drag: 0.7 },
  ],
  /** A wreck that crumbles away. */
  ashes: [
    { shape: 'block', count: 45, lifeS: [0.5, 1.1], radiusM: [0.13, 0.13], colour: SCRAP,
      speedMps: [0.3, 1.5], coneDegrees: [65, 110], startM: [0.5, 2.6], weight: 0.6 },
  ],
} as const satisfies Record<string, Effect>;

/** Track marks are counted in voxels; a tank at road speed leaves about 130 a second. */
export const RUTS = { lifeS: 7, maxCount: 5000, rangeM: 44 } as const;

/** How many times narrower than a track's each drive's mark is. A hover leaves none. */
export const RUT_NARROWING: Readonly<Record<DriveId, number | null>> = { tracks: 1, wheels: 1.8, hover: null };

/** A tank smokes at or under the first share of its health, and burns under the second. */
export const DAMAGE_SHOWS = { smoke: 0.45, flames: 0.25 } as const;

/** sRGB. */
export const PAD_COLOURS = { rim: 0x1fe08a, cross: 0xf4fff8, plate: 0x4f7a72, mending: 0x5dffb0 } as const;
