import type { WeaponId } from '../weapons.ts';
import { FLIGHTS } from './flights.ts';
import {
  bang,
  bell,
  bubbles,
  buzz,
  clang,
  crack,
  glide,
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
  sound,
  thump,
  times,
} from './recipe.ts';

// biome-ignore format: a recipe reads best as a line
/** At the muzzle, for as long as Fire is held. A lance rises in pitch as it ramps up. */
export const BEAMS: Readonly<Partial<Record<WeaponId, Recipe>>> = {
  lance: loop(0.36, 18, [buzz(0.7, 220), buzz(0.6, 223), sine(0.9, 55, undefined, { drive: 2.5 }), howl(0.4, 3500, undefined, { wobble: { hz: 12, level: 0.7 } })], 1),
  cutter: loop(0.32, 16, [buzz(0.8, 165, undefined, { wobble: { hz: 55, level: 0.6 } }), howl(0.7, 3300, undefined, { roughHz: 30 }), hiss(0.3, 6000)], 1),
  flamer: loop(0.5, 18, [rumble(1, 750, undefined, { roughHz: 34, drive: 2.2 }), rumble(0.7, 130, undefined, { roughHz: 12 }), hiss(0.16, 3000), grit(0.3, 2600, 50)]),
};

// biome-ignore format: a recipe reads best as a line
export const LINGERING = {
  /** Where a beam strikes. */
  searing: loop(0.26, 14, [hiss(0.6, 4600, undefined, { roughHz: 60 }), grit(1, 3200, 380), bubbles(0.3, 900, 40)], 1),
  magnet: loop(0.34, 16, [horn(1, 60, undefined, { drive: 3, wobble: { hz: 6, level: 0.8 } }), howl(0.4, 900, undefined, { wobble: { hz: 3, pitch: 0.5 } })], 1),
  quake: loop(0.6, 30, [rumble(1, 140, undefined, { roughHz: 13, drive: 3.5 }), grit(0.3, 450, 80), knock(0.3, 170, 0.15, times(7, 2 / 7, 1, 1, 0.45))]),
  pouring: loop(0.34, 18, [grit(1, 700, 420), rumble(0.9, 280, undefined, { roughHz: 16 })]),
  venting: loop(0.06, 10, [hiss(1, 2600, undefined, { roughHz: 4 })]),
  flare: loop(0.12, 16, [hiss(0.6, 3400, undefined, { roughHz: 45 }), grit(1, 4000, 110)], 1),
  ticking: loop(0.3, 8, [sine(1, 2600, 0.05, times(4, 0.25)), knock(0.5, 1300, 0.02, times(8, 0.125))], 1),
  shield: loop(0.08, 8, [horn(1, 110, undefined, { wobble: { hz: 5, level: 0.4 } }), sine(0.3, 661), howl(0.3, 2640)], 1),
  scuttling: loop(0.3, 24, [horn(1, 740, 0.04, { holdS: 0.1, drive: 3, ...times(4, 0.25) })], 1),
} satisfies Record<string, Recipe>;

/** By the kind of zone. */
export const ZONE_SOUNDS: Readonly<Partial<Record<string, Recipe>>> = {
  napalm: FLIGHTS.flame,
  acid: FLIGHTS.fizz,
  magnet: LINGERING.magnet,
  quake: LINGERING.quake,
  leveller: LINGERING.quake,
  dirtbomb: LINGERING.pouring,
  rampart: LINGERING.pouring,
  smoke: LINGERING.venting,
  flare: LINGERING.flare,
};

// biome-ignore format: a recipe reads best as a line
/** What befalls a shot on its way. */
export const GLANCES = {
  ricochet: sound(0.55, 22, [crack(0.8, 2400), clang(0.5, 880, 0.25), sine(0.5, 3600, 0.7, glide(1300, 0.2, { wobble: { hz: 72, pitch: 0.05 } }))]),
  bounce: sound(0.4, 15, [knock(1, 260, 0.14), thump(0.7, 92, 0.12), clang(0.3, 720, 0.2), grit(0.3, 1300, 160, 0.25)], { takes: 2 }),
  split: bang(0.6, 34, [crack(1, 1900), sine(0.6, 520, 0.12, glide(190, 0.02)), clang(0.3, 1050, 0.4), rush(0.4, 2800, 0.5, glide(1100, 0.2))]),
  shielded: sound(0.6, 18, [bell(0.8, 740, 0.7, glide(620, 0.15, { wobble: { hz: 24, level: 0.6 } })), buzz(0.4, 130, 0.25, { roughHz: 90 }), thump(0.7, 80, 0.18)], { gapS: 0.15 }),
} satisfies Record<string, Recipe>;
