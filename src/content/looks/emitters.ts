// biome-ignore-all format: one emitter reads best on two lines.
import type { Emitter, Range } from '../particles.ts';

export const ANY_WAY = [0, 180] as const;
export const LOW_RING = [76, 88] as const;
export const LEVEL = [86, 90] as const;
export const WHITE_HOT = [0xffa850, 0xff6410] as const;
export const EMBER = [0xffd070, 0xff4a10] as const;
export const FIRELIGHT = 0xff7028;
export const GUN_SMOKE = [0xb8b2a6, 0xdcd8d0] as const;
export const BLAST_SMOKE = [0x2e2a27, 0x77716a] as const;
export const OIL_SMOKE = [0x141312, 0x5a5754] as const;
export const SPRAY = [0xf4fbff, 0xd2e8f0] as const;
export const SCRAP = [0x3a3e46, 0x26262a] as const;

const plain = (colour: number): Range => [colour, colour];

/** A burst of light, on the screen and on all around. */
export function flash(radiusM: number, lifeS: number, colour: Range = WHITE_HOT): Emitter {
  return { shape: 'glow', count: 1, lifeS: [lifeS, lifeS], radiusM: [radiusM * 0.75, radiusM], colour,
    opacity: Math.min(1, 0.4 + 2.5 / radiusM), lamp: { strength: Math.min(5, 2 + 0.5 * radiusM), reachM: 7 + 3 * radiusM } };
}

/** A steady light. One of no radius only lights what is around it. */
export function lamp(colour: number, radiusM: number, strength: number, reachM: number, flicker = 0): Emitter {
  return { shape: 'glow', count: 1, radiusM: [radiusM, radiusM], colour: plain(colour), lamp: { strength, reachM }, flicker };
}

export function blink(colour: number, radiusM: number, everyS: number): Emitter {
  return { ...flash(radiusM, Math.min(0.22, 0.6 * everyS), plain(colour)), lamp: { strength: 1.2, reachM: 6 * radiusM }, everyS };
}

/** A shell's light, which also sweeps the ground for `reachM`. */
export function tracer(colour: number, radiusM: number, tailS: number, reachM = 0): Emitter {
  return { shape: 'spark', count: 1, radiusM: [radiusM, radiusM], colour: plain(colour), tailS,
    ...(reachM > 0 && { lamp: { strength: 1.8, reachM } }) };
}

/** A shell itself. One that is no longer than it is wide tumbles. */
export function body(colour: number, radiusM: number, stretch = 1): Emitter {
  return { shape: stretch === 1 ? 'block' : 'body', count: 1, radiusM: [radiusM, radiusM], colour: plain(colour), stretch };
}

export function sparks(count: number, speedMps: number, coneDegrees: number, colour: Range = EMBER): Emitter {
  return { shape: 'spark', count, lifeS: [0.25, 0.75], radiusM: [0.11, 0.04], colour,
    speedMps: [speedMps / 3, speedMps], coneDegrees: [0, coneDegrees], weight: 1, drag: 1.6 };
}

/** Specks of light that hang in the air. */
export function motes(count: number, colour: Range, lifeS: number, withinM = 0.3): Emitter {
  return { shape: 'spark', count, lifeS: [0.5 * lifeS, lifeS], radiusM: [0.22, 0.07], colour,
    speedMps: [0.3, 2], coneDegrees: ANY_WAY, startM: [0, withinM], drag: 1 };
}

export function ring(colour: number, fromM: number, toM: number, lifeS: number, opacity = 0.8): Emitter {
  return { shape: 'ring', count: 1, lifeS: [lifeS, lifeS], radiusM: [fromM, toM], colour: plain(colour), opacity };
}

export function orb(colour: number, fromM: number, toM: number, lifeS: number, opacity = 0.8): Emitter {
  return { ...ring(colour, fromM, toM, lifeS, opacity), shape: 'orb' };
}

/** Smoke left where it is made. */
export function smoke(count: number, radiusM: number, lifeS: number, colour: Emitter['colour'], opacity: number): Emitter {
  return { shape: 'puff', count, lifeS: [0.65 * lifeS, lifeS], radiusM: [0.55 * radiusM, radiusM], colour, opacity,
    speedMps: [0, 0.8], coneDegrees: ANY_WAY, drag: 0.6 };
}

/** Smoke or fire, blown out of a barrel or a nozzle. */
export function gust(count: number, radiusM: number, speedMps: number, coneDegrees: number, burns = 0): Emitter {
  return { shape: 'puff', count, lifeS: [0.3, 0.65], radiusM: [0.45 * radiusM, radiusM], colour: GUN_SMOKE, opacity: 0.55, burns,
    speedMps: [speedMps / 5, speedMps], coneDegrees: [0, coneDegrees], startM: [0.1, radiusM], drag: 8 };
}

/** A ring of dust that races out along the ground to about `reachM`. */
export function dustRing(count: number, reachM: number, radiusM: number, opacity = 0.5): Emitter {
  return { shape: 'puff', count, lifeS: [0.9, 1.5], radiusM: [0.4 * radiusM, radiusM], colour: 'dust', opacity,
    speedMps: [2.4 * reachM, 2.8 * reachM], coneDegrees: [84, 89], startM: [0.1 * reachM, 0.15 * reachM], drag: 3 };
}

export function debris(count: number, radiusM: number, speedMps: number, coneDegrees: number, colour: Emitter['colour'] = 'struck'): Emitter {
  return { shape: 'block', count, lifeS: [1, 2], radiusM: [radiusM, radiusM], colour,
    speedMps: [0.4 * speedMps, speedMps], coneDegrees: [0, coneDegrees], startM: [0.2, 0.8], weight: 1.2, drag: 0.3 };
}

/** Flames that lick upward from within `withinM`. */
export function flames(count: number, radiusM: number, withinM: number): Emitter {
  return { shape: 'puff', count, lifeS: [0.45, 0.85], radiusM: [radiusM, 0.55 * radiusM], colour: OIL_SMOKE, opacity: 0.4, burns: 1.25,
    speedMps: [0.2, 1], coneDegrees: [50, 90], startM: [0, withinM], weight: -1.1, drag: 1.2 };
}

export function bubbles(count: number, radiusM: number, speedMps: number, withinM: number): Emitter {
  return { shape: 'bubble', count, lifeS: [0.9, 1.8], radiusM: [0.6 * radiusM, radiusM], colour: SPRAY,
    speedMps: [0.2 * speedMps, speedMps], coneDegrees: ANY_WAY, startM: [0, withinM], weight: -0.7, drag: 2.5 };
}
