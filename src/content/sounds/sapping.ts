import { FLIGHTS } from './flights.ts';
import type { WeaponSound } from './guns.ts';
import {
  bang,
  body,
  bubbles,
  buzz,
  clang,
  crack,
  debris,
  glide,
  grit,
  hiss,
  horn,
  knock,
  rumble,
  rush,
  sine,
  sound,
  tail,
  thump,
  times,
  tinkle,
} from './recipe.ts';

// biome-ignore format: a recipe reads best as a line
/** Mines, what goes underground, and what moves earth. */
export const SAPPING_SOUNDS = {
  mine: {
    fire: sound(0.45, 12, [knock(1, 240, 0.16), hiss(0.4, 2500, 0.16), thump(0.6, 95, 0.13), clang(0.25, 1100, 0.25, { atS: 0.07 })]),
    impact: bang(0.95, 30, [crack(1, 1300), body(1, 2500, 0.5), thump(1, 48, 0.65), clang(0.25, 280, 0.5), debris(0.4, 1900, 1.5), tail(0.24, 360, 1.8)]),
  },
  charge: {
    fire: sound(0.5, 12, [thump(1, 74, 0.2), rush(0.6, 800, 0.22), knock(0.4, 520, 0.06, { atS: 0.1, ...times(3, 0.05, 0.8) })]),
    impact: bang(1, 42, [crack(0.7, 700), body(1, 1400, 1.7), thump(1, 33, 1.4, { glideS: 0.05, drive: 3.5 }), tail(0.5, 250, 3.4), debris(0.22, 800, 2.5, { atS: 0.3 })], { drive: 2, takes: 2 }),
  },
  minefield: {
    fire: sound(0.55, 16, [thump(0.8, 110, 0.1, times(5, 0.065, 0.92, 1.07)), rush(0.8, 1400, 0.07, times(5, 0.065, 0.92, 1.1)), tinkle(0.2, 1900, 40, 0.6)]),
    impact: bang(0.75, 26, [crack(1, 2100), body(1, 3000, 0.36), thump(0.85, 66, 0.35), debris(0.25, 1700, 1), tail(0.2, 540, 1.1)], { takes: 2 }),
  },
  limpet: {
    fire: sound(0.5, 14, [sine(0.8, 260, 0.25, glide(700, 0.05)), hiss(0.6, 1800, 0.12), thump(0.7, 100, 0.14), sine(0.2, 2600, 0.05, { atS: 0.2, ...times(2, 0.1) })]),
    impact: bang(0.95, 30, [sine(0.5, 2600, 0.03, { holdS: 0.025 }), crack(1, 2400, { atS: 0.05 }), clang(0.9, 330, 1.4, { atS: 0.05 }), body(0.9, 3400, 0.45, { atS: 0.05 }), thump(0.9, 52, 0.5, { atS: 0.05 }), tinkle(0.25, 2800, 90, 1.2, { atS: 0.1 }), tail(0.22, 480, 1.6)]),
  },
  pitfall: {
    fire: sound(0.45, 12, [knock(1, 160, 0.2), grit(0.7, 700, 180, 0.45), buzz(0.22, 310, 0.4, glide(140, 0.2, { atS: 0.06 }))]),
    impact: bang(0.85, 26, [knock(0.7, 190, 0.2, times(3, 0.06, 0.8, 0.8)), sine(0.8, 130, 1.2, glide(34, 0.3, { drive: 3 })), grit(0.7, 650, 320, 1.7, { attackS: 0.15, holdS: 0.3 }), tail(0.7, 330, 1.8)]),
  },
  torpedo: {
    fire: bang(0.7, 22, [thump(1, 58, 0.35), hiss(0.5, 1600, 0.55), horn(0.45, 60, 0.8, glide(190, 0.3, { attackS: 0.1, wobble: { hz: 15, level: 0.6 } })), grit(0.3, 500, 150, 0.7, { atS: 0.15 })]),
    impact: bang(1, 34, [thump(1, 36, 1, { drive: 4 }), rumble(0.9, 260, 1.1, glide(1800, 0.12, { attackS: 0.05, drive: 2.5 })), crack(0.5, 1000, { atS: 0.07 }), debris(0.3, 1000, 2, { atS: 0.3 }), tail(0.35, 260, 2.3)]),
    flight: FLIGHTS.burrowing,
  },
  borer: {
    fire: bang(0.65, 22, [thump(0.9, 72, 0.25), clang(0.4, 390, 0.3), buzz(0.6, 70, 0.8, glide(420, 0.35, { attackS: 0.1, holdS: 0.2, wobble: { hz: 24, level: 0.5 } }))]),
    impact: bang(0.6, 22, [body(1, 1100, 0.45), thump(0.8, 60, 0.35), buzz(0.3, 380, 0.9, glide(60, 0.25)), debris(0.35, 700, 1)], { gapS: 0.2 }),
    flight: FLIGHTS.boring,
  },
  quake: {
    fire: bang(0.75, 24, [clang(0.7, 110, 0.9), thump(1, 46, 0.5), crack(0.3, 900), horn(0.3, 70, 0.9, { wobble: { hz: 8, level: 0.9 } })]),
    impact: bang(1, 55, [thump(1, 34, 0.7, { drive: 4, ...times(5, 0.27, 0.8, 0.97, 0.2) }), rumble(0.9, 190, 3, { attackS: 0.1, holdS: 0.8, roughHz: 15, drive: 3 }), crack(0.3, 800, times(6, 0.21, 0.8, 0.9, 0.45)), grit(0.25, 480, 110, 3, { holdS: 0.7 })]),
    flight: FLIGHTS.tumble,
  },
  dirtbomb: {
    fire: bang(0.7, 24, [thump(1, 56, 0.35), rush(0.8, 330, 0.35), grit(0.35, 1200, 200, 0.5)]),
    impact: bang(0.85, 26, [thump(1, 48, 0.5), rumble(0.9, 700, 1.1, glide(220, 0.4, { attackS: 0.03 })), grit(0.55, 800, 520, 1.6, { attackS: 0.2, holdS: 0.3 }), hiss(0.08, 3000, 1.5, { attackS: 0.3 })]),
    flight: FLIGHTS.tumble,
  },
  rampart: {
    fire: bang(0.7, 24, [thump(1, 64, 0.3), knock(0.8, 300, 0.22, times(2, 0.09, 0.7, 0.75)), body(0.5, 1300, 0.25)]),
    impact: bang(0.85, 26, [thump(0.9, 50, 0.25, times(5, 0.09, 0.95, 1.1)), knock(0.5, 130, 0.2, times(5, 0.09, 1, 1.12)), rush(0.5, 240, 0.7, glide(900, 0.4, { attackS: 0.25, roughHz: 40 })), debris(0.2, 1100, 1, { atS: 0.4 })]),
    flight: FLIGHTS.tumble,
  },
  spanner: {
    fire: bang(0.72, 24, [thump(0.9, 68, 0.3), crack(0.5, 1700), clang(0.4, 480, 0.5), knock(0.3, 900, 0.04, { atS: 0.08, ...times(14, 0.035, 0.9, 1.02) })]),
    impact: bang(0.75, 26, [clang(0.6, 200, 0.3, times(7, 0.085, 0.95, 1.07)), thump(0.7, 62, 0.3), hiss(0.15, 2600, 0.6, { attackS: 0.3 }), thump(0.9, 52, 0.4, { atS: 0.62 }), clang(0.6, 165, 0.9, { atS: 0.62 })]),
    flight: FLIGHTS.spool,
  },
  acid: {
    fire: sound(0.6, 20, [thump(0.8, 86, 0.2), bubbles(1, 560, 110, 0.45), rush(0.5, 2600, 0.3, glide(1100, 0.1))]),
    impact: sound(0.6, 20, [tinkle(0.7, 3600, 200, 0.25), rush(0.8, 900, 0.25), hiss(0.55, 4200, 2, { attackS: 0.12, holdS: 0.3, roughHz: 26 }), bubbles(0.6, 900, 75, 2.2, { attackS: 0.2, holdS: 0.3 })], { gapS: 0.3 }),
    flight: FLIGHTS.fizz,
  },
} satisfies Record<string, WeaponSound>;
