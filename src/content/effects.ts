// biome-ignore-all format: one emitter reads best on two lines.
import type { Effect, Emitter } from './particles.ts';
import type { Family } from './weapons/weapon.ts';
import { WEAPON_IDS, WEAPONS, type WeaponId } from './weapons.ts';

const ANY_WAY = [0, 180] as const;
export const LOW_RING = [76, 88] as const;
const WHITE_HOT = [0xffb850, 0xff7a18] as const;
const EMBER = [0xffd070, 0xff4a10] as const;
const GUN_SMOKE = [0xb8b2a6, 0xdcd8d0] as const;
export const BLAST_SMOKE = [0x2e2a27, 0x77716a] as const;
const OIL_SMOKE = [0x141312, 0x6a6764] as const;
export const SPRAY = [0xf4fbff, 0xd2e8f0] as const;
const SCRAP = [0x3a3e46, 0x26262a] as const;

export function flash(radiusM: number, lifeS: number): Emitter {
  return { shape: 'glow', count: 1, lifeS: [lifeS, lifeS], radiusM: [radiusM * 0.75, radiusM], colour: WHITE_HOT };
}

export function sparks(count: number, speedMps: number, coneDegrees: number): Emitter {
  return { shape: 'spark', count, lifeS: [0.25, 0.75], radiusM: [0.11, 0.04], colour: EMBER,
    speedMps: [speedMps / 3, speedMps], coneDegrees: [0, coneDegrees], weight: 1, drag: 1.6 };
}

/** Sized for a cannon's shell, and scaled by `WeaponLook.blastScale`. */
export const BLASTS = {
  /** Its smoke clears fast, since the target is behind it. 'struck' is the tank's paint. */
  armour: [
    flash(6, 0.15),
    { shape: 'puff', count: 8, lifeS: [0.4, 0.75], radiusM: [0.9, 1.9], colour: BLAST_SMOKE, opacity: 0.7, burns: 0.75,
      speedMps: [4, 14], coneDegrees: [0, 80], startM: [0.2, 0.7], weight: -0.6, drag: 5 },
    sparks(36, 40, 100),
    { shape: 'block', count: 10, lifeS: [1, 2], radiusM: [0.13, 0.13], colour: 'struck', burns: 0.2,
      speedMps: [5, 13], coneDegrees: [10, 80], weight: 1.2, drag: 0.3 },
  ],
  ground: [
    flash(6.5, 0.17),
    { shape: 'puff', count: 11, lifeS: [0.7, 1.25], radiusM: [1.2, 2.5], colour: BLAST_SMOKE, burns: 0.62,
      speedMps: [5, 17], coneDegrees: [0, 80], startM: [0.4, 1.3], weight: -0.35, drag: 5 },
    sparks(14, 32, 75),
    { shape: 'block', count: 20, lifeS: [1.6, 3], radiusM: [0.26, 0.26], colour: 'struck',
      speedMps: [5, 15], coneDegrees: [8, 55], startM: [0.3, 1.2], weight: 1.25, drag: 0.2 },
    { shape: 'block', count: 26, lifeS: [0.8, 1.7], radiusM: [0.13, 0.13], colour: 'struck',
      speedMps: [8, 22], coneDegrees: [0, 42], startM: [0.3, 1], weight: 1.25, drag: 0.6 },
    { shape: 'puff', count: 8, lifeS: [0.9, 1.5], radiusM: [0.5, 1.6], colour: 'struck', opacity: 0.8,
      speedMps: [16, 36], coneDegrees: [4, 34], weight: 0.5, drag: 3.4 },
    { shape: 'puff', count: 14, lifeS: [0.9, 1.7], radiusM: [0.9, 2.2], colour: 'dust', opacity: 0.55,
      speedMps: [13, 18], coneDegrees: LOW_RING, startM: [0.8, 1.4], drag: 3.8 },
  ],
  underWater: [
    flash(2.5, 0.12),
    { shape: 'puff', count: 12, lifeS: [0.9, 1.5], radiusM: [0.6, 1.5], colour: SPRAY, opacity: 0.9,
      speedMps: [5, 17], coneDegrees: [0, 14], weight: 1, drag: 0.9 },
    { shape: 'block', count: 26, lifeS: [0.8, 1.4], radiusM: [0.1, 0.1], colour: SPRAY,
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
    flash(13, 0.3),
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
  spawn: [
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
  boost: [
    { shape: 'spark', count: 70, lifeS: [0.09, 0.17], radiusM: [0.34, 0.12], colour: [0x9fd0ff, 0xff6a10],
      speedMps: [10, 15], coneDegrees: [0, 6] },
    { shape: 'puff', count: 14, lifeS: [0.25, 0.5], radiusM: [0.2, 0.6], colour: GUN_SMOKE, opacity: 0.45, burns: 0.5,
      speedMps: [8, 13], coneDegrees: [0, 12], startM: [0.6, 1.2], drag: 2 },
  ],
  damageSmoke: [
    { shape: 'puff', count: 14, lifeS: [0.6, 1.1], radiusM: [0.2, 0.75], colour: BLAST_SMOKE, opacity: 0.45,
      speedMps: [1.5, 3.5], coneDegrees: [0, 35], weight: -0.12, drag: 1 },
  ],
  flames: [
    { shape: 'puff', count: 16, lifeS: [0.35, 0.65], radiusM: [0.28, 0.5], colour: OIL_SMOKE, burns: 1,
      speedMps: [0.5, 2], coneDegrees: [0, 70], startM: [0, 0.6], weight: -0.5, drag: 1.5 },
    { ...sparks(4, 6, 35), weight: -0.1 },
  ],
  wreckSmoke: [
    { shape: 'puff', count: 8, lifeS: [2.2, 3.8], radiusM: [0.35, 1.7], colour: OIL_SMOKE, opacity: 0.55,
      speedMps: [2, 4], coneDegrees: [0, 25], startM: [0.3, 0.9], weight: -0.16, drag: 0.7 },
  ],
  /** A wreck that crumbles away. */
  ashes: [
    { shape: 'block', count: 45, lifeS: [0.5, 1.1], radiusM: [0.13, 0.13], colour: SCRAP,
      speedMps: [0.3, 1.5], coneDegrees: [65, 110], startM: [0.5, 2.6], weight: 0.6 },
  ],
} as const satisfies Record<string, Effect>;

export interface WeaponLook {
  readonly muzzle: Effect;
  /** What the shot raises from the ground under the muzzle. */
  readonly groundWash: Effect;
  /** Counts are for each metre flown. */
  readonly trail: Effect;
  /** The shell is a light with a tail as long as its flight in `tailS`. */
  readonly tracer: { readonly colour: number; readonly radiusM: number; readonly tailS: number };
  readonly blastScale: number;
}

const GROUND_WASH: Effect = [
  { shape: 'puff', count: 16, lifeS: [0.6, 1.1], radiusM: [0.7, 1.6], colour: 'dust', opacity: 0.3,
    speedMps: [10, 15], coneDegrees: [82, 89], startM: [1, 2], drag: 3.6 },
];

/** A charge or a mine is coughed out of the gun, and flies as itself with a lamp on it. */
const TOSSED = {
  muzzle: [
    { shape: 'puff', count: 6, lifeS: [0.3, 0.6], radiusM: [0.2, 0.6], colour: GUN_SMOKE, opacity: 0.45,
      speedMps: [3, 12], coneDegrees: [0, 25], drag: 6 },
  ],
  groundWash: [],
  trail: [{ shape: 'puff', count: 1.5, lifeS: [0.3, 0.5], radiusM: [0.1, 0.25], colour: GUN_SMOKE, opacity: 0.3 }],
  tracer: { colour: 0xff5030, radiusM: 0.2, tailS: 0.05 },
} as const satisfies Partial<WeaponLook>;

const LOOKS = {
  cannon: {
    muzzle: [
      flash(3.4, 0.09),
      { shape: 'puff', count: 7, lifeS: [0.22, 0.45], radiusM: [0.6, 1.2], colour: GUN_SMOKE, opacity: 0.9, burns: 0.6,
        speedMps: [6, 34], coneDegrees: [0, 9], startM: [0.2, 1.2], drag: 10 },
      { shape: 'puff', count: 12, lifeS: [0.35, 0.7], radiusM: [0.5, 1.15], colour: GUN_SMOKE, opacity: 0.28, burns: 0.35,
        speedMps: [18, 26], coneDegrees: [72, 86], drag: 9 },
      { shape: 'spark', count: 11, lifeS: [0.07, 0.13], radiusM: [0.4, 0.12], colour: EMBER,
        speedMps: [28, 60], coneDegrees: [55, 80], startM: [0.3, 0.8], drag: 12 },
      { ...sparks(12, 50, 40), lifeS: [0.15, 0.4] },
    ],
    groundWash: GROUND_WASH,
    trail: [
      { shape: 'puff', count: 0.9, lifeS: [0.25, 0.45], radiusM: [0.16, 0.42], colour: GUN_SMOKE, opacity: 0.25 },
    ],
    tracer: { colour: 0xff6a14, radiusM: 0.5, tailS: 0.11 },
    blastScale: 1,
  },
  mortar: {
    muzzle: [
      flash(2, 0.1),
      { shape: 'puff', count: 7, lifeS: [0.5, 0.9], radiusM: [0.25, 0.8], colour: GUN_SMOKE, opacity: 0.6, burns: 0.3,
        speedMps: [5, 24], coneDegrees: [0, 11], drag: 6 },
      { shape: 'puff', count: 8, lifeS: [0.4, 0.7], radiusM: [0.2, 0.55], colour: GUN_SMOKE, opacity: 0.45,
        speedMps: [8, 9], coneDegrees: [66, 72], drag: 6 },
      sparks(8, 22, 25),
    ],
    groundWash: GROUND_WASH,
    trail: [
      { shape: 'puff', count: 2, lifeS: [0.7, 1.1], radiusM: [0.45, 1], colour: GUN_SMOKE, opacity: 0.3, burns: 0.07,
        speedMps: [0, 0.7], coneDegrees: ANY_WAY },
    ],
    tracer: { colour: 0xff4a14, radiusM: 0.75, tailS: 0.03 },
    blastScale: 1.5,
  },
  charge: { ...TOSSED, blastScale: 2 },
  mine: { ...TOSSED, blastScale: 1.3 },
  sentry: {
    muzzle: [
      flash(2.6, 0.09),
      { shape: 'puff', count: 6, lifeS: [0.25, 0.5], radiusM: [0.4, 0.9], colour: GUN_SMOKE, opacity: 0.8, burns: 0.5,
        speedMps: [5, 26], coneDegrees: [0, 12], drag: 9 },
      sparks(8, 36, 35),
    ],
    groundWash: GROUND_WASH,
    trail: [],
    tracer: { colour: 0xff2a2a, radiusM: 0.4, tailS: 0.1 },
    blastScale: 0.55,
  },
} as const satisfies Partial<Record<WeaponId, WeaponLook>>;

const FAMILY_LOOKS: Readonly<Record<Family, WeaponLook>> = {
  guns: LOOKS.cannon, beams: LOOKS.sentry, artillery: LOOKS.mortar, missiles: LOOKS.mortar,
  fire: LOOKS.mortar, mines: LOOKS.mine, underground: LOOKS.mine, earth: LOOKS.mine,
};

export const WEAPON_LOOKS: Readonly<Record<WeaponId, WeaponLook>> = {
  ...(Object.fromEntries(WEAPON_IDS.map((id) => {
    const { family, blast } = WEAPONS[id];
    return [id, { ...FAMILY_LOOKS[family], blastScale: blast.craterRadiusM / WEAPONS.cannon.blast.craterRadiusM }];
  })) as Record<WeaponId, WeaponLook>),
  ...LOOKS,
};

/** Track marks are counted in voxels; a tank at road speed leaves about 130 a second. */
export const RUTS = { lifeS: 7, maxCount: 6000, rangeM: 44 } as const;

/** A tank smokes at or under the first share of its health, and burns under the second. */
export const DAMAGE_SHOWS = { smoke: 0.45, flames: 0.25 } as const;

/** sRGB. */
export const PAD_COLOURS = { rim: 0x1fe08a, cross: 0xf4fff8, plate: 0x2f3a40, mending: 0x5dffb0 } as const;

/** A blast lights the ground to this many times its crater's radius. */
export const FLASH_REACH = 3.2;

/** Camera shake, where 1 is the most. A blast's fades out over a distance that grows with its crater. */
export const SHAKES = { firing: 0.55, struck: 0.9, reachPerCraterM: 8, killReachM: 70,
  landingReachM: 45, heaviestBulk: 1500, creaking: 0.25 } as const;
