import {
  bell,
  body,
  bubbles,
  buzz,
  clang,
  crack,
  glide,
  hiss,
  horn,
  knock,
  loop,
  type Recipe,
  rush,
  signal,
  sine,
  sound,
  tail,
  thump,
  times,
  tinkle,
} from './recipe.ts';

/** Brass: a note that opens, is held and dies away. */
function brass(hz: number, atS: number, holdS: number, gain = 1) {
  const shape = { atS, attackS: 0.03, holdS, drive: 1.3 };
  return [horn(gain, hz, 0.25 + holdS, shape), buzz(gain * 0.35, hz * 1.004, 0.15 + holdS / 2, shape)];
}

function chimes(notesHz: number[], everyS: number, decayS: number) {
  return notesHz.map((hz, index) => bell(1, hz, decayS, { atS: index * everyS }));
}

// biome-ignore format: a recipe reads best as a line
export const SIGNALS = {
  loaded: signal(0.2, [knock(0.7, 760, 0.05), clang(1, 1150, 0.16, { atS: 0.06 }), thump(0.4, 130, 0.07, { atS: 0.06 })]),
  switched: signal(0.16, [knock(1, 520, 0.05, times(2, 0.07, 0.8, 1.3)), rush(0.3, 1800, 0.08)]),
  toolReady: signal(0.11, chimes([1175, 1568], 0.07, 0.3)),
  armed: signal(0.12, [sine(1, 1760, 0.04, { holdS: 0.03, ...times(2, 0.1) })]),
  refused: signal(0.16, [horn(1, 155, 0.07, { holdS: 0.05, drive: 2, ...times(2, 0.12, 1, 0.89) })], { gapS: 0.6 }),
  drained: signal(0.18, [horn(1, 520, 0.4, glide(90, 0.1)), knock(0.6, 700, 0.04)], { gapS: 0.5 }),
  hitScored: signal(0.22, [knock(1, 1700, 0.07), sine(0.6, 2550, 0.1)], { gapS: 0.1 }),
  killScored: signal(0.34, [...chimes([784, 1175, 1568], 0.075, 0.8), thump(0.8, 98, 0.25)]),
  lowHealth: loop(0.13, 1, [horn(0.5, 660, 0.08, { attackS: 0.01, holdS: 0.06, ...times(2, 0.18, 1, 0.84) }), thump(1, 58, 0.2, times(2, 0.24, 0.7))], 1.25),
  drowning: loop(0.2, 1, [sine(0.5, 880, 0.15, glide(620, 0.1, times(2, 0.5))), bubbles(1, 420, 30)], 1),
  countdown: signal(0.16, [bell(1, 880, 0.25)]),
  siren: signal(0.3, [1, 1.19].map((ratio) => horn(1, 190 * ratio, 2.2, glide(520 * ratio, 0.6, { attackS: 0.6, holdS: 3, wobble: { hz: 0.45, pitch: 0.16 } })))),
  crateOpened: sound(0.4, 12, [knock(1.4, 260, 0.15, times(2, 0.06)), crack(0.6, 1800), ...chimes([659, 880, 1109, 1319], 0.06, 0.5)], { isTuned: true }),
  jewelTaken: signal(0.3, [...chimes([880, 1109, 1319, 1760], 0.07, 0.7), tinkle(0.4, 5000, 40, 0.9)]),
  jewelStolen: signal(0.3, [horn(1, 587, 0.08, { holdS: 0.13, ...times(3, 0.4) }), horn(1, 415, 0.08, { atS: 0.2, holdS: 0.13, ...times(3, 0.4) })]),
  jewelDropped: signal(0.26, [bell(1, 1319, 0.4, times(4, 0.11, 0.7, 0.84))]),
  jewelReturned: signal(0.26, chimes([1319, 988, 1319], 0.12, 0.8)),
  jewelWon: signal(0.4, [...brass(392, 0, 0.06), ...brass(523, 0.14, 0.06), ...brass(784, 0.28, 0.4), tinkle(0.5, 4500, 50, 1.4, { atS: 0.28 })]),
  jewelLost: signal(0.36, [...brass(311, 0, 0.12), ...brass(262, 0.22, 0.12), ...brass(196, 0.44, 0.45)]),
} satisfies Record<string, Recipe>;

// biome-ignore format: a recipe reads best as a line
/** These pass no limiter, so their levels leave room for one another. */
export const MENU_SOUNDS = {
  move: signal(0.08, [knock(1, 1250, 0.04)]),
  select: signal(0.2, [knock(1, 620, 0.07), bell(0.5, 1245, 0.2, { atS: 0.035 }), thump(0.6, 120, 0.08)]),
  back: signal(0.16, [knock(1, 560, 0.07, times(2, 0.055, 0.8, 0.72))]),
  toggle: signal(0.13, [knock(1, 900, 0.035, times(2, 0.035, 0.8, 1.25))]),
  refuse: SIGNALS.refused,
  buy: signal(0.26, [knock(0.8, 950, 0.03, times(4, 0.03)), clang(0.8, 330, 0.25, { atS: 0.14 }), bell(0.7, 1568, 0.6, { atS: 0.16, ...times(2, 0.08, 1, 1.335) })]),
  sell: signal(0.2, [tinkle(1, 3200, 45, 0.5), bell(0.6, 1397, 0.35, times(2, 0.08, 1, 0.75))]),
  start: signal(0.4, [clang(0.5, 260, 0.4), thump(1, 52, 0.6, { atS: 0.08 }), body(0.6, 1500, 0.5, { atS: 0.08 }), tail(0.25, 400, 1.4)]),
  victory: signal(0.45, [...brass(294, 0, 0.07), ...brass(294, 0.17, 0.04), ...brass(392, 0.3, 0.16), ...brass(494, 0.6, 0.16), ...[196, 392, 494, 587].flatMap((hz) => brass(hz, 0.92, 0.9, 0.6)), thump(1.2, 49, 0.9, times(2, 0.92)), hiss(0.35, 5000, 2, { atS: 0.92 })]),
  defeat: signal(0.4, [...brass(233, 0, 0.3), ...brass(220, 0.5, 0.3), ...[98, 147, 196, 233].flatMap((hz) => brass(hz, 1, 1, 0.55)), thump(1.1, 41, 1.4, { atS: 1 }), tail(0.6, 220, 2.4, { atS: 1 })]),
} satisfies Record<string, Recipe>;

export type MenuSoundId = keyof typeof MENU_SOUNDS;
