import { FLIGHTS } from './flights.ts';
import type { WeaponSound } from './guns.ts';
import {
  bang,
  bell,
  body,
  clang,
  crack,
  debris,
  glide,
  grit,
  howl,
  knock,
  rush,
  sine,
  tail,
  thump,
  times,
  tinkle,
} from './recipe.ts';

/** The hollow note of a tube of this pitch being emptied. */
const tube = (hz: number, decayS: number) => howl(0.8, hz * 1.3, decayS, glide(hz, 0.03, { drive: 1.5 }));

// biome-ignore format: a recipe reads best as a line
export const ARTILLERY_SOUNDS = {
  mortar: {
    fire: bang(0.85, 28, [crack(0.4, 1200), tube(230, 0.45), thump(1, 62, 0.4), body(0.5, 1500, 0.3), clang(0.1, 840, 0.6), tail(0.2, 380, 1.5)], { takes: 2 }),
    impact: bang(1, 36, [crack(0.7, 900), body(1, 2000, 1.3), thump(1, 38, 1), tail(0.42, 330, 3), debris(0.17, 1200, 2)], { takes: 2 }),
    flight: FLIGHTS.whistle,
  },
  cluster: {
    fire: bang(0.82, 28, [crack(0.4, 1500), tube(320, 0.35), thump(0.9, 72, 0.3, times(2, 0.11, 0.6, 1.25)), tinkle(0.5, 1900, 130, 0.8, { attackS: 0.08 }), tail(0.16, 480, 1.3)]),
    impact: bang(0.62, 24, [crack(1, 1700, times(3, 0.075, 0.6, 1.2, 0.3)), body(1, 3300, 0.3), thump(0.6, 92, 0.2), debris(0.14, 2300, 0.6), tail(0.16, 900, 0.9)], { takes: 3 }),
    flight: FLIGHTS.whistle,
  },
  splitter: {
    fire: bang(0.82, 28, [crack(0.6, 2100), tube(410, 0.3), thump(0.9, 58, 0.4), bell(0.14, 1180, 0.35, { atS: 0.08, ...times(3, 0.07, 0.8, 1.2) }), tail(0.2, 560, 1.4)]),
    impact: bang(0.8, 28, [crack(0.9, 1300), body(1, 2700, 0.45), thump(0.8, 66, 0.35), howl(0.7, 3000, 1, glide(900, 0.3, { atS: 0.05 })), tail(0.2, 520, 1.4)], { takes: 2 }),
    flight: FLIGHTS.whistle,
  },
  airburst: {
    fire: bang(0.82, 28, [crack(0.8, 2600), tube(520, 0.25), thump(0.85, 80, 0.3), rush(0.3, 1500, 0.8, glide(4200, 0.3)), tail(0.18, 900, 1.3)]),
    impact: bang(0.95, 40, [crack(1, 1500, { decayS: 0.2 }), body(0.8, 6000, 0.4), thump(0.6, 68, 0.3), sine(0.1, 4200, 0.3, glide(1900, 0.12, { atS: 0.06, ...times(6, 0.06, 0.85, 0.93, 0.5) })), grit(0.25, 2600, 300, 0.7, { atS: 0.14 }), tail(0.3, 1200, 2.2)]),
    flight: FLIGHTS.whistle,
  },
  barrage: {
    fire: bang(0.72, 28, [crack(0.6, 1800), thump(0.8, 76, 0.2), howl(0.9, 700, 0.7, glide(1700, 0.2, { attackS: 0.02, drive: 2 })), rush(0.7, 2400, 0.6, { roughHz: 80 })], { takes: 2 }),
    impact: bang(0.8, 30, [crack(0.6, 1000), body(1, 1500, 0.7), thump(0.9, 50, 0.45), debris(0.15, 1000, 0.9), tail(0.3, 300, 1.5)], { takes: 3 }),
    flight: FLIGHTS.rocket,
  },
  grenade: {
    fire: bang(0.6, 20, [sine(1, 420, 0.2, glide(170, 0.025)), tube(360, 0.14), crack(0.25, 2000), thump(0.5, 90, 0.15), clang(0.12, 2300, 0.4, { atS: 0.09 })]),
    impact: bang(0.85, 28, [crack(1, 1900, { decayS: 0.11 }), body(1, 3600, 0.45), thump(0.85, 60, 0.4), tinkle(0.14, 3400, 150, 0.7), tail(0.24, 600, 1.5)], { takes: 2 }),
    flight: FLIGHTS.tumble,
  },
  roller: {
    fire: bang(0.75, 24, [thump(1, 54, 0.4), knock(0.8, 140, 0.45), tube(170, 0.4), grit(0.25, 600, 60, 0.6)]),
    impact: bang(0.95, 32, [crack(0.4, 1000), clang(1, 150, 1.5), body(0.8, 1000, 0.6), thump(1, 42, 0.6), knock(0.3, 190, 0.15, { atS: 0.4, ...times(5, 0.17, 0.7, 1.05, 0.3) }), tail(0.25, 220, 2)]),
    flight: FLIGHTS.rolling,
  },
  leapfrog: {
    fire: bang(0.75, 26, [crack(0.4, 1600), thump(0.9, 70, 0.3), tube(280, 0.25), sine(0.4, 150, 0.6, glide(620, 0.16, { drive: 2, wobble: { hz: 19, pitch: 0.14 } })), tail(0.16, 500, 1.1)]),
    impact: bang(0.8, 28, [crack(0.7, 1400), body(1, 2200, 0.3), thump(0.9, 58, 0.28), sine(0.55, 190, 0.7, glide(900, 0.25, { atS: 0.12, wobble: { hz: 23, pitch: 0.1 } })), tail(0.14, 400, 1)], { takes: 2 }),
    flight: FLIGHTS.whistle,
  },
  buster: {
    fire: bang(0.98, 34, [crack(0.8, 1100), body(0.9, 2000, 0.6), tube(150, 0.6), thump(1, 44, 0.7), clang(0.2, 330, 1.1), tail(0.3, 340, 2.1)]),
    impact: bang(1, 38, [crack(0.5, 2000), knock(0.5, 120, 0.2), body(1, 800, 1.5, { atS: 0.09 }), thump(1, 32, 1.4, { atS: 0.09, drive: 4 }), debris(0.25, 600, 2.2, { atS: 0.35 }), tail(0.45, 200, 3)]),
    flight: FLIGHTS.scream,
  },
  leveller: {
    fire: bang(1, 42, [crack(0.8, 800), body(1, 2400, 1), tube(110, 0.9), thump(1, 35, 1.1, { glideS: 0.05 }), tail(0.4, 300, 2.8), clang(0.08, 260, 0.7, { atS: 0.7 })]),
    impact: bang(1, 110, [crack(0.9, 700, { decayS: 0.25 }), body(1, 3400, 2.6), thump(1, 30, 2.6, { glideS: 0.16, drive: 4 }), thump(0.5, 40, 1, { atS: 0.45, ...times(3, 0.4, 0.65, 0.9, 0.3) }), tail(0.6, 420, 5.5, { holdS: 0.6 }), debris(0.22, 900, 4, { atS: 0.7, attackS: 0.6 })], { drive: 2.2 }),
    flight: FLIGHTS.scream,
  },
} satisfies Record<string, WeaponSound>;
