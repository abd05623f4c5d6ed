// biome-ignore-all format: one emitter reads best on two lines.
import { BLAST_SMOKE, flash, LEVEL, LOW_RING, orb, ring, SPRAY, sparks } from './looks/emitters.ts';
import type { Effect } from './particles.ts';

/** A blast heaves the surface from the first depth, and no longer by the second. */
export const HEAVE = { fromDepthM: 1.5, toDepthM: 22 } as const;

export const EARTH_BURSTS = {
  /** A charge in the open: a fireball that climbs, a ring of dust that races out, and a rain of earth. */
  demolition: [
    flash(14, 0.28),
    orb(0xffd0a0, 2, 12, 0.3, 0.5),
    ring(0xffc890, 2, 18, 0.45, 0.6),
    { shape: 'puff', count: 16, lifeS: [0.9, 1.6], radiusM: [1.8, 3.8], colour: BLAST_SMOKE, burns: 0.65,
      speedMps: [7, 20], coneDegrees: [0, 85], startM: [0.5, 2.2], weight: -0.5, drag: 4 },
    { shape: 'puff', count: 10, lifeS: [1.6, 2.8], radiusM: [1.4, 3.8], colour: BLAST_SMOKE, opacity: 0.8, burns: 0.35,
      speedMps: [14, 38], coneDegrees: [0, 12], delayS: [0.05, 0.25], weight: -0.15, drag: 2.8 },
    { shape: 'puff', count: 24, lifeS: [1, 1.8], radiusM: [1, 2.6], colour: 'dust', opacity: 0.5,
      speedMps: [30, 36], coneDegrees: [84, 89], startM: [2, 3], drag: 3.2 },
    { shape: 'puff', count: 14, lifeS: [1, 1.7], radiusM: [0.6, 1.9], colour: 'struck', opacity: 0.9,
      speedMps: [22, 46], coneDegrees: [12, 48], weight: 0.6, drag: 3 },
    { shape: 'block', count: 44, lifeS: [2.4, 4], radiusM: [0.32, 0.32], colour: 'struck',
      speedMps: [8, 21], coneDegrees: [8, 55], startM: [0.5, 3], weight: 1.25, drag: 0.15 },
    { ...sparks(50, 50, 85), lifeS: [0.4, 1.2] },
  ],
  /** The same charge as it is seen from the tunnel. It clears soon, to show what came down. */
  buriedDemolition: [
    flash(12, 0.25),
    { shape: 'puff', count: 14, lifeS: [0.5, 1], radiusM: [1.3, 2.6], colour: BLAST_SMOKE, opacity: 0.8, burns: 0.75,
      speedMps: [6, 22], coneDegrees: [0, 180], startM: [0.5, 2], drag: 4 },
    { shape: 'puff', count: 26, lifeS: [0.7, 1.3], radiusM: [0.8, 1.8], colour: 'dust', opacity: 0.4,
      speedMps: [24, 44], coneDegrees: [80, 100], startM: [1, 3], drag: 3 },
    { shape: 'block', count: 30, lifeS: [1.5, 2.5], radiusM: [0.2, 0.2], colour: 'struck', burns: 0.15,
      speedMps: [10, 26], coneDegrees: [70, 110], startM: [0.5, 2], weight: 1, drag: 0.3 },
    sparks(60, 50, 180),
  ],
  /** Over a buried charge: a dome of clods, jets of earth, and then a column of dust. */
  heave: [
    { shape: 'block', count: 60, lifeS: [2, 3.6], radiusM: [0.42, 0.42], colour: 'struck',
      speedMps: [5, 15], coneDegrees: [0, 60], startM: [1, 4], weight: 1.25, drag: 0.15 },
    { shape: 'block', count: 50, lifeS: [2, 3.4], radiusM: [0.18, 0.18], colour: 'struck',
      speedMps: [14, 28], coneDegrees: [0, 26], startM: [0.5, 2], weight: 1.25, drag: 0.35 },
    { shape: 'puff', count: 26, lifeS: [1.2, 2.1], radiusM: [1, 2.7], colour: 'struck', opacity: 0.95,
      speedMps: [14, 50], coneDegrees: [0, 26], startM: [0, 2], weight: 0.6, drag: 2.4 },
    { shape: 'puff', count: 14, lifeS: [2.6, 4.2], radiusM: [1.6, 4.2], colour: 'dust', opacity: 0.6,
      speedMps: [5, 32], coneDegrees: [0, 11], delayS: [0.15, 0.5], weight: -0.06, drag: 1.9 },
    { shape: 'puff', count: 22, lifeS: [1.2, 2], radiusM: [0.9, 2.3], colour: 'dust', opacity: 0.5,
      speedMps: [18, 24], coneDegrees: [84, 89], startM: [3, 4], drag: 2.8 },
  ],
  /** Over a drill or at a thumper. They come twice a second, and join into a column. */
  plume: [
    { shape: 'puff', count: 6, lifeS: [2.1, 3.2], radiusM: [0.9, 2.6], colour: 'dust', opacity: 0.62,
      speedMps: [3, 7], coneDegrees: [0, 22], startM: [0.3, 1], delayS: [0, 0.5], weight: -0.12, drag: 1.1 },
    { shape: 'puff', count: 5, lifeS: [0.6, 1], radiusM: [0.4, 1.1], colour: 'struck', opacity: 0.7,
      speedMps: [5, 11], coneDegrees: [0, 50], startM: [0, 1.5], delayS: [0, 0.5], weight: 0.6, drag: 2.5 },
    { shape: 'block', count: 14, lifeS: [0.7, 1.1], radiusM: [0.14, 0.14], colour: 'struck',
      speedMps: [3, 7], coneDegrees: [0, 50], startM: [0, 1.8], delayS: [0, 0.5], weight: 1 },
  ],
  /** Under a span that creaks. */
  trickle: [
    { shape: 'block', count: 9, lifeS: [0.8, 1.3], radiusM: [0.07, 0.07], colour: 'struck',
      coneDegrees: LEVEL, startM: [0, 2.6], delayS: [0, 0.2], weight: 0.9 },
    { shape: 'puff', count: 3, lifeS: [0.9, 1.5], radiusM: [0.15, 0.6], colour: 'dust', opacity: 0.5,
      coneDegrees: LEVEL, startM: [0, 2.4], delayS: [0, 0.2], weight: 0.9, drag: 1.2 },
  ],
  /** On top of it, round the tank. */
  cracking: [
    { shape: 'puff', count: 2.5, lifeS: [0.5, 0.9], radiusM: [0.3, 0.9], colour: 'dust', opacity: 0.55,
      speedMps: [0.5, 2], coneDegrees: LEVEL, startM: [2, 4], delayS: [0, 0.2], weight: -0.5, drag: 2 },
    { shape: 'block', count: 3, lifeS: [0.4, 0.7], radiusM: [0.08, 0.08], colour: 'struck',
      speedMps: [3, 6], coneDegrees: [55, 75], startM: [2, 3.5], weight: 1 },
  ],
  landing: [
    { shape: 'puff', count: 8, lifeS: [1, 1.9], radiusM: [0.8, 2.1], colour: 'dust', opacity: 0.45,
      speedMps: [6, 12], coneDegrees: LOW_RING, startM: [1, 2.4], weight: -0.08, drag: 2.8 },
    { shape: 'block', count: 9, lifeS: [0.9, 1.7], radiusM: [0.16, 0.16], colour: 'struck',
      speedMps: [4, 10], coneDegrees: [30, 75], startM: [1, 2.2], weight: 1.2, drag: 0.3 },
  ],
  settling: [
    { shape: 'puff', count: 3, lifeS: [0.8, 1.4], radiusM: [1, 1.9], colour: 'dust', opacity: 0.4,
      speedMps: [1, 3], coneDegrees: [30, 100], startM: [0.8, 2], drag: 2 },
  ],
  /** At the foot of a flood's front, and in the air before it, for each place that it reaches. */
  surge: [
    { shape: 'puff', count: 0.7, lifeS: [0.6, 1], radiusM: [0.5, 1.2], colour: SPRAY, opacity: 0.8,
      speedMps: [8, 15], coneDegrees: [45, 88], weight: 0.5, drag: 2 },
  ],
  spray: [
    { shape: 'block', count: 1, lifeS: [0.5, 0.9], radiusM: [0.05, 0.05], colour: SPRAY,
      speedMps: [5, 11], coneDegrees: [35, 100], weight: 1 },
  ],
  planted: [
    { shape: 'puff', count: 6, lifeS: [0.4, 0.7], radiusM: [0.2, 0.6], colour: 'dust', opacity: 0.45,
      speedMps: [3, 5], coneDegrees: LOW_RING, drag: 4 },
  ],
} as const satisfies Record<string, Effect>;
