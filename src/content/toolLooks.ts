// biome-ignore-all format: one emitter reads best on two lines.
import { blink, bubbles, dustRing, FIRELIGHT, flames, flash, GUN_SMOKE, gust, LEVEL, lamp, motes, OIL_SMOKE, orb, ring, SPRAY, smoke, sparks, tracer } from './looks/emitters.ts';
import type { ZoneLook } from './looks/weaponLook.ts';
import type { Effect, Emitter } from './particles.ts';
import { TOOLS, type ToolId } from './tools.ts';

const SHIELD = [0x70b8ff, 0x2070ff] as const;
const MENDING = [0x9dffc8, 0x50ffb0] as const;
const THRUST = [0x80b8ff, 0xff6a10] as const;
const WARP = [0xd0a0ff, 0x7030ff] as const;
const PING = 0x40ffd0;
const ALARM = 0xff2010;
const SCREEN = [0xd8d8d4, 0xc4c6c8] as const;
const FLARE = [0xffb898, 0xff6040] as const;
const SHIELD_RADIUS_M = 4.5;

const SCREEN_CLOUD: Emitter = { shape: 'puff', count: 11, lifeS: [3, 4], radiusM: [4.4, 5.8], colour: SCREEN, isVital: true,
  speedMps: [0.2, 0.8], coneDegrees: [62, 104], startM: [3, 0.7 * TOOLS.smoke.radiusM] };

function thrust(speedMps: number, radiusM: number): Effect {
  return [
    { shape: 'spark', count: 70, lifeS: [0.09, 0.17], radiusM: [radiusM, 0.12], colour: THRUST, speedMps: [0.7 * speedMps, speedMps], coneDegrees: [0, 6] },
    { ...gust(14, 2 * radiusM, speedMps, 12, 0.5), opacity: 0.35, drag: 2 },
    lamp(0xffa868, 1.5 * radiusM, 1.3, 9, 0.3),
  ];
}

/** At the middle of a tank, as it uses a tool. */
export const TOOL_BURSTS: Readonly<Record<ToolId, Effect>> = {
  shield: [flash(3, 0.15, SHIELD), ring(SHIELD[0], 1, 7, 0.4)],
  repair: [ring(MENDING[1], 6, 2, 0.5), motes(20, MENDING, 0.8, 3)],
  boost: [flash(2.5, 0.12), dustRing(10, 5, 1.4, 0.35)],
  jets: [flash(4, 0.16), dustRing(18, 8, 1.9), ring(THRUST[0], 1, 6, 0.3, 0.5)],
  smoke: [flash(1.6, 0.08), { ...sparks(12, 18, 65), radiusM: [0.25, 0.1] },
    { ...SCREEN_CLOUD, count: 20, lifeS: [1.7, 2], radiusM: [1, 5], speedMps: [14, 26], coneDegrees: [55, 98], startM: [1, 2], drag: 3.2 }],
  flare: [flash(2.2, 0.1, FLARE), gust(5, 0.8, 22, 10, 0.3)],
  sonar: [flash(2.5, 0.2, [PING, PING]), orb(PING, 2, 9, 0.4, 0.4)],
  snorkel: [{ ...gust(7, 0.7, 22, 10), colour: SPRAY, startM: [2, 3] }, ring(0x80d0f0, 1, 4, 0.5, 0.4)],
  teleport: [ring(WARP[0], 5, 1, 0.5), motes(16, WARP, 0.8, 3)],
  scuttle: [ring(ALARM, TOOLS.scuttle.blast.reachM, 2, 1.5, 0.7)],
  geophone: [{ ...ring(0x70e0ff, 12, 1, 0.7, 0.5), count: 2, delayS: [0, 0.5] }],
  thumper: [{ ...ring(0xffb040, 1, 9, 0.7, 0.5), count: 2, delayS: [0, 0.5] }, dustRing(8, 4, 1.1)],
};

export const TOOL_EVENTS = {
  /** On the shield, facing the blow. */
  shieldStruck: [flash(2.6, 0.14, SHIELD), ring(0xc0ecff, 0.3, 2.8, 0.3), sparks(14, 20, 80, SHIELD)],
  shieldFlares: [orb(0xa0e0ff, SHIELD_RADIUS_M, 1.08 * SHIELD_RADIUS_M, 0.25)],
  vanished: [flash(4.5, 0.2, WARP), orb(WARP[0], 5, 0.3, 0.4), { ...motes(40, WARP, 1, 3.5), weight: -2.5, tailS: 0.15 }],
  appeared: [flash(5, 0.25, WARP), orb(WARP[0], 1, 6.5, 0.5), ring(WARP[1], 1, 10, 0.6), sparks(34, 22, 100, WARP), dustRing(12, 7, 1.5, 0.35)],
  scuttled: [orb(0xffa060, 2, TOOLS.scuttle.blast.reachM, 0.5), ring(ALARM, 2, 24, 0.7),
    { ...dustRing(12, 13, 2.8, 0.8), colour: OIL_SMOKE, burns: 0.7 }],
} as const satisfies Record<string, Effect>;

/** For each second that a tank is in some state. */
export const CONDITION_STREAMS = {
  shield: [{ shape: 'orb', count: 1, radiusM: [SHIELD_RADIUS_M, SHIELD_RADIUS_M], colour: SHIELD, opacity: 0.85 }, lamp(SHIELD[0], 0, 1.3, 11)],
  mending: [
    { shape: 'spark', count: 30, lifeS: [0.6, 1], radiusM: [0.26, 0.1], colour: MENDING, coneDegrees: LEVEL, startM: [2, 3.6], weight: -0.7, tailS: 0.1 },
    { ...ring(MENDING[1], 4.6, 3.8, 0.9), everyS: 0.5, speedMps: [2.5, 2.5], startM: [-1, -1] },
    { ...lamp(MENDING[1], 0, 1, 9), startM: [2.5, 2.5] },
  ],
  burning: [{ ...flames(28, 0.8, 2), startM: [0.8, 2.2], coneDegrees: [35, 80] }, { ...lamp(FIRELIGHT, 0, 2, 13, 0.3), startM: [2.5, 2.5] },
    { ...smoke(5, 1.4, 1.5, OIL_SMOKE, 0.4), weight: -0.4, startM: [2, 2.5], coneDegrees: [0, 30] }],
  corroded: [{ ...smoke(8, 0.8, 1, [0xc8f020, 0xe4f090], 0.5), startM: [1, 2.4], coneDegrees: [40, 85], weight: -0.3 },
    { ...motes(14, [0xc0ff30, 0x58c010], 0.7, 2.6), weight: 0.6 }],
  scuttling: [{ ...blink(ALARM, 3.4, 0.35), startM: [1.5, 1.5] }, { ...sparks(50, 14, 60), startM: [1, 2] }],
  /** From each exhaust, and each jet. */
  boost: thrust(15, 0.36),
  jets: thrust(26, 0.6),
  /** From the top of the pipe. */
  snorkel: [{ ...smoke(7, 0.5, 0.8, GUN_SMOKE, 0.35), weight: -0.3 }],
  submerged: [bubbles(22, 0.16, 1, 2.6)],
} as const satisfies Record<string, Effect>;

export const TOOL_ZONES: Readonly<Record<'smoke' | 'flare' | 'sonar', ZoneLook>> = {
  smoke: { fadeS: 2, stream: [SCREEN_CLOUD] },
  flare: { fadeS: 1.5, stream: [
    lamp(FLARE[0], 1.5, 3, 1.5 * TOOLS.flare.radiusM, 0.12), { ...tracer(FLARE[1], 4.5, 0), opacity: 0.35, flicker: 0.2 },
    { ...sparks(16, 4, 180, FLARE), lifeS: [0.6, 1.4], weight: 0.5 },
    { ...smoke(9, 1.2, 2.6, GUN_SMOKE, 0.3), weight: -0.12 },
  ] },
  sonar: { fadeS: 2, stream: [{ ...ring(PING, 2, TOOLS.sonar.radiusM, 2.4, 0.55), everyS: 0.8 }, blink(PING, 1.6, 0.8)] },
};

/** The lamps of the devices that blink once they are armed. */
export const BLINKS: Readonly<Record<string, Effect | undefined>> = {
  charge: [blink(ALARM, 1, 0.4)],
  mine: [blink(ALARM, 0.7, 1)],
  minefield: [{ ...blink(ALARM, 0.45, 1.3), lamp: undefined }],
  pitfall: [blink(0xffb040, 0.6, 1.6)],
};
