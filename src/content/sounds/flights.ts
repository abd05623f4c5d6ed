import {
  bubbles,
  buzz,
  grit,
  hiss,
  horn,
  howl,
  knock,
  loop,
  type Recipe,
  rumble,
  rush,
  sine,
  times,
} from './recipe.ts';

// biome-ignore format: a recipe reads best as a line
/** What shots sound like on their way. A whistle's pitch falls as its shell does. */
export const FLIGHTS = {
  shell: loop(0.3, 6, [rush(1, 1900), howl(0.5, 1100, undefined, { wobble: { hz: 38, level: 0.6 } })], 1),
  whistle: loop(0.2, 20, [sine(0.5, 1500, undefined, { wobble: { hz: 9, pitch: 0.006 } }), howl(1, 1500), rush(0.25, 3000)], 1),
  scream: loop(0.26, 24, [horn(0.5, 820, undefined, { wobble: { hz: 21, level: 0.5 } }), howl(1, 1640), rumble(0.6, 500)], 1),
  tumble: loop(0.22, 12, [rush(1, 520, undefined, { wobble: { hz: 9, level: 0.9, pitch: 0.3 } })], 1),
  rocket: loop(0.34, 16, [rush(1, 1300, undefined, { roughHz: 70, drive: 2 }), rumble(0.9, 260), grit(0.6, 2200, 240)], 1),
  seeker: loop(0.34, 16, [rush(1, 2300, undefined, { roughHz: 60 }), rumble(0.7, 300), sine(0.4, 2100, 0.07, times(8, 0.125))], 1),
  spool: loop(0.3, 16, [rush(1, 800, undefined, { roughHz: 50 }), buzz(0.25, 410, undefined, { wobble: { hz: 14, level: 0.8 } })], 1),
  rolling: loop(0.4, 14, [rumble(1, 170, undefined, { wobble: { hz: 6, level: 0.6 }, drive: 2 }), knock(0.6, 150, 0.14, times(12, 1 / 6, 1, 1, 0.2)), grit(0.4, 900, 70)]),
  burrowing: loop(0.5, 16, [rumble(1, 130, undefined, { roughHz: 24, drive: 3 }), horn(0.4, 88, undefined, { wobble: { hz: 12, level: 0.7 } }), grit(0.5, 420, 110)]),
  boring: loop(0.5, 16, [buzz(0.6, 140, undefined, { wobble: { hz: 18, level: 0.6, pitch: 0.02 } }), grit(1, 800, 260), rumble(0.8, 200)]),
  flame: loop(0.34, 12, [rumble(1, 480, undefined, { roughHz: 17, drive: 1.6 }), rush(0.25, 2400, undefined, { roughHz: 23 }), grit(0.7, 3000, 32)]),
  fizz: loop(0.2, 9, [hiss(0.6, 4500, undefined, { roughHz: 30 }), bubbles(1, 1500, 70)]),
} satisfies Record<string, Recipe>;
