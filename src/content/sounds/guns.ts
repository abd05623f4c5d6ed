import { FLIGHTS } from './flights.ts';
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
  howl,
  knock,
  type Recipe,
  rumble,
  rush,
  sine,
  sound,
  tail,
  thump,
  times,
  tinkle,
} from './recipe.ts';

export interface WeaponSound {
  readonly fire: Recipe;
  readonly impact: Recipe;
  readonly flight?: Recipe;
}

/** The spent case and the breech. */
const breech = (hz: number, atS: number) => clang(0.05, hz, 0.3, { atS, ...times(2, 0.11, 0.6, 1.3) });

// biome-ignore format: a recipe reads best as a line
export const GUN_SOUNDS = {
  cannon: {
    fire: bang(0.95, 30, [crack(0.9, 1800), body(1, 3200, 0.55), thump(0.9, 52, 0.55), tail(0.3, 520, 2.2), breech(620, 0.42)], { takes: 3 }),
    impact: bang(0.85, 26, [crack(0.6, 1200), body(1, 2100, 0.8), thump(0.85, 46, 0.6), tail(0.3, 380, 1.9), debris(0.16, 1500, 1.3)], { takes: 3 }),
    flight: FLIGHTS.shell,
  },
  autocannon: {
    fire: bang(0.62, 24, [crack(1, 2400), body(0.9, 4200, 0.17), thump(0.8, 88, 0.17), clang(0.1, 1250, 0.1, { atS: 0.05 }), tail(0.13, 900, 0.7)], { takes: 3 }),
    impact: bang(0.4, 15, [crack(0.8, 1500), body(1, 2600, 0.2), thump(0.5, 105, 0.14), debris(0.2, 2400, 0.4, { atS: 0.04, attackS: 0.04 })], { takes: 3 }),
  },
  canister: {
    fire: bang(0.95, 26, [hiss(1, 900, 0.3, { drive: 4 }), body(0.9, 5200, 0.35), thump(0.9, 66, 0.35), tinkle(0.2, 3800, 260, 0.5), tail(0.2, 1100, 1.2), knock(0.14, 380, 0.1, { atS: 0.4, ...times(2, 0.15, 1.2, 1.4) })], { takes: 2 }),
    impact: sound(0.36, 14, [grit(1, 1900, 300, 0.3), rush(0.5, 700, 0.1), sine(0.1, 3900, 0.3, glide(2300, 0.1))], { takes: 2 }),
  },
  railgun: {
    fire: bang(1, 38, [crack(1, 3600, { decayS: 0.14 }), buzz(0.6, 5200, 0.5, glide(130, 0.05)), thump(1, 42, 0.7), clang(0.22, 930, 1.6), howl(0.3, 6000, 1.2, glide(900, 0.4)), tail(0.25, 1500, 2)]),
    impact: bang(0.8, 26, [crack(1, 2800), clang(0.6, 410, 0.5, glide(340, 0.2)), thump(0.8, 70, 0.3), tinkle(0.22, 4200, 110, 0.9), tail(0.15, 900, 1)]),
  },
  ricochet: {
    fire: bang(0.8, 26, [crack(0.8, 2000), body(0.8, 2600, 0.3), thump(0.8, 72, 0.3), horn(0.3, 240, 0.8, glide(520, 0.15, { wobble: { hz: 27, pitch: 0.12 } })), tail(0.2, 700, 1.3)]),
    impact: bang(0.72, 24, [crack(0.7, 1700), body(0.9, 2300, 0.45), thump(0.7, 62, 0.35), sine(0.25, 3300, 1, glide(1100, 0.25, { wobble: { hz: 64, pitch: 0.05 } })), debris(0.12, 2100, 0.8)]),
    flight: FLIGHTS.shell,
  },
  concussor: {
    fire: bang(0.9, 28, [thump(1, 38, 0.8, { glideS: 0.07, drive: 4 }), rush(0.7, 900, 0.5, glide(160, 0.1)), crack(0.25, 900), tail(0.2, 240, 1.4)]),
    impact: bang(0.95, 32, [crack(0.5, 700), thump(1, 34, 1.3, { glideS: 0.11, drive: 4, wobble: { hz: 13, level: 0.5 } }), rush(0.6, 300, 1, glide(2600, 0.5, { attackS: 0.05 })), tail(0.3, 200, 1.8)]),
    flight: FLIGHTS.tumble,
  },
  magnet: {
    fire: bang(0.7, 22, [buzz(0.7, 90, 0.7, glide(360, 0.2, { wobble: { hz: 30, level: 0.7 } })), thump(0.9, 78, 0.25), clang(0.4, 530, 0.4), crack(0.4, 2500)]),
    impact: bang(0.8, 26, [clang(0.8, 190, 0.5), thump(0.7, 60, 0.3), horn(0.7, 55, 0.3, glide(330, 0.6, { attackS: 0.5, wobble: { hz: 17, level: 0.7 } })), howl(0.5, 400, 0.15, glide(3800, 0.6, { attackS: 0.55 })), clang(0.6, 300, 0.7, { atS: 0.56 })]),
    flight: FLIGHTS.tumble,
  },
  lance: {
    fire: bang(0.8, 28, [crack(0.6, 4000), buzz(0.7, 1900, 0.7, glide(220, 0.07, { holdS: 0.16 })), buzz(0.5, 1930, 0.7, glide(224, 0.07, { holdS: 0.16 })), thump(0.9, 55, 0.5), hiss(0.25, 5500, 1.1, { roughHz: 45 })]),
    impact: sound(0.55, 20, [crack(0.8, 3000), hiss(0.7, 3200, 0.8, { roughHz: 55 }), thump(0.6, 90, 0.25), bubbles(0.3, 1900, 90, 0.7)]),
  },
  cutter: {
    fire: sound(0.34, 18, [buzz(0.8, 165, 0.14, { attackS: 0.02, holdS: 0.1, wobble: { hz: 55, level: 0.5 } }), howl(0.6, 3300, 0.14, { attackS: 0.02, holdS: 0.1 }), sine(0.5, 82.5, 0.14, { attackS: 0.02, holdS: 0.1 })], { isTuned: true, takes: 2 }),
    impact: sound(0.28, 14, [hiss(0.6, 5200, 0.3, { attackS: 0.02, roughHz: 80 }), grit(1, 3600, 420, 0.4)], { takes: 2 }),
  },
  arc: {
    fire: bang(0.8, 26, [crack(1, 2600, times(5, 0.045, 0.8, 1, 0.45)), buzz(0.7, 100, 0.5, { holdS: 0.12, roughHz: 90, drive: 5 }), grit(0.8, 4200, 500, 0.6), thump(0.6, 64, 0.3), tail(0.2, 800, 1.5)], { takes: 2 }),
    impact: sound(0.55, 20, [crack(1, 3400, times(3, 0.06, 0.7, 1, 0.4)), buzz(0.6, 240, 0.45, { roughHz: 120, drive: 6 }), grit(0.6, 5200, 130, 0.8)]),
  },
  seeker: {
    fire: bang(0.75, 26, [thump(0.7, 84, 0.18), crack(0.5, 1500), rush(1, 600, 1.1, glide(3200, 0.25, { atS: 0.05, attackS: 0.07, roughHz: 70, drive: 2 })), sine(0.16, 2100, 0.06, times(3, 0.07))]),
    impact: bang(0.9, 28, [crack(1, 2200), body(1, 3800, 0.7), thump(0.85, 54, 0.5), tinkle(0.1, 3000, 60, 1.2, { atS: 0.1 }), tail(0.3, 640, 1.8)]),
    flight: FLIGHTS.seeker,
  },
  wire: {
    fire: bang(0.75, 26, [knock(0.7, 210, 0.15), thump(0.8, 66, 0.25), rush(1, 380, 1.3, glide(1300, 0.3, { atS: 0.12, attackS: 0.1, roughHz: 45, drive: 2 })), buzz(0.14, 220, 1.2, glide(700, 0.3, { attackS: 0.1 }))]),
    impact: bang(0.95, 30, [crack(0.9, 1500, times(2, 0.07, 1.1)), body(1, 2800, 0.9, { atS: 0.07 }), thump(1, 44, 0.7, { atS: 0.07 }), debris(0.15, 1800, 1.2), tail(0.3, 440, 2)]),
    flight: FLIGHTS.spool,
  },
  flamer: {
    fire: sound(0.42, 18, [rumble(1, 900, 0.4, glide(420, 0.15, { attackS: 0.04, holdS: 0.08, roughHz: 40, drive: 2 })), hiss(0.25, 3000, 0.3, { attackS: 0.03, holdS: 0.05 })], { takes: 3 }),
    impact: sound(0.26, 12, [rumble(1, 250, 0.5, glide(800, 0.1, { attackS: 0.05 })), grit(0.6, 2800, 60, 0.7)], { takes: 2, gapS: 0.15 }),
    flight: FLIGHTS.flame,
  },
  napalm: {
    fire: bang(0.7, 24, [thump(1, 68, 0.3), rush(0.7, 420, 0.3), bubbles(0.5, 320, 50, 0.5), hiss(0.15, 2500, 0.6)]),
    impact: bang(0.85, 28, [knock(0.5, 260, 0.12), rumble(1, 160, 1.9, glide(1500, 0.2, { attackS: 0.16, holdS: 0.15, roughHz: 19, drive: 2 })), thump(0.7, 44, 0.8, { attackS: 0.05 }), grit(0.3, 2900, 70, 2.2, { attackS: 0.3 })]),
    flight: FLIGHTS.flame,
  },
  sentry: {
    fire: bang(0.7, 26, [crack(1, 1400), body(0.8, 2400, 0.28), thump(0.7, 80, 0.25), clang(0.25, 760, 0.4), tail(0.2, 760, 1.2)], { takes: 2 }),
    impact: bang(0.55, 20, [crack(0.7, 1100), body(1, 1700, 0.4), thump(0.6, 76, 0.25), debris(0.16, 1900, 0.7)]),
    flight: FLIGHTS.shell,
  },
} satisfies Record<string, WeaponSound>;
