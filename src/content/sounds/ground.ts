import type { MaterialId } from '../materials.ts';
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
  loop,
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

export type Texture = 'loose' | 'earth' | 'wood' | 'stone' | 'metal';

// biome-ignore format: grouped by texture
/** What each material sounds like, and how high. */
export const TEXTURES: Record<MaterialId, readonly [Texture, number]> = {
  foliage: ['loose', 1.25], sand: ['loose', 1],
  grass: ['earth', 1.12], soil: ['earth', 1], clay: ['earth', 0.82],
  wood: ['wood', 1],
  masonry: ['stone', 0.85], decking: ['stone', 0.93], rock: ['stone', 1], concrete: ['stone', 1.18],
  steel: ['metal', 1], bedrock: ['metal', 0.7],
};

// biome-ignore format: a recipe reads best as a line
export const DRILLING: Record<Texture, Recipe> = {
  loose: loop(0.24, 11, [rush(1, 2600, undefined, { wobble: { hz: 7, level: 0.5 } }), grit(0.6, 3000, 600), rumble(0.6, 260)]),
  earth: loop(0.34, 12, [rumble(1, 300, undefined, { wobble: { hz: 7, level: 0.6 }, drive: 2 }), grit(0.9, 750, 280), rush(0.15, 1900, undefined, { roughHz: 14 })]),
  wood: loop(0.32, 12, [buzz(0.5, 230, undefined, { roughHz: 35, wobble: { hz: 5, pitch: 0.06 } }), knock(1, 420, 0.07, times(22, 1 / 11, 1, 1, 0.45)), grit(0.8, 2100, 140)]),
  stone: loop(0.36, 14, [knock(0.8, 640, 0.04, times(46, 1 / 23, 1, 1, 0.2)), grit(1, 1900, 380), howl(0.5, 2300, undefined, { roughHz: 20 }), rumble(0.8, 190, undefined, { drive: 2 })]),
  metal: loop(0.28, 16, [horn(0.5, 1480, undefined, { roughHz: 28, wobble: { hz: 6, pitch: 0.02 } }), howl(1, 3700, undefined, { roughHz: 40 }), tinkle(0.6, 4500, 90), buzz(0.4, 96)]),
};

// biome-ignore format: a recipe reads best as a line
/** Bits breaking away: under tracks, from a roof, or out of a crater. */
export const CRUMBLING: Record<Texture, Recipe> = {
  loose: sound(0.2, 10, [rush(0.7, 3200, 0.6, { attackS: 0.04, roughHz: 40 }), grit(1, 2600, 260, 0.6)], { takes: 2, gapS: 0.2 }),
  earth: sound(0.28, 11, [grit(1, 620, 150, 0.9, { attackS: 0.03 }), rumble(0.6, 320, 0.5, { attackS: 0.02 }), hiss(0.07, 3000, 0.9, { attackS: 0.1 })], { takes: 2, gapS: 0.2 }),
  wood: sound(0.42, 14, [crack(0.7, 1500, times(3, 0.05, 0.7, 1, 0.5)), knock(1, 290, 0.16, times(4, 0.07, 0.7, 1.15, 0.5)), grit(0.5, 2200, 120, 0.6)], { takes: 2, gapS: 0.2 }),
  stone: sound(0.34, 13, [knock(0.8, 560, 0.07, times(7, 0.08, 0.78, 1.06, 0.5)), grit(1, 1500, 130, 1), rumble(0.5, 260, 0.4)], { takes: 2, gapS: 0.2 }),
  metal: sound(0.34, 15, [clang(1, 370, 0.45, times(4, 0.12, 0.6, 1.2, 0.4)), tinkle(0.4, 2800, 50, 0.7)], { gapS: 0.2 }),
};

// biome-ignore format: a recipe reads best as a line
export const GROUND_SOUNDS = {
  /** Wood and decks stick and slip; earth and stone groan. */
  creak: sound(0.5, 16, [knock(0.7, 310, 0.035, times(30, 0.021, 0.975, 1.012, 0.2)), buzz(0.4, 62, 0.4, glide(105, 0.5, { attackS: 0.2, holdS: 0.2, roughHz: 30 })), grit(0.25, 1800, 40, 0.8, { atS: 0.3 })], { takes: 2, gapS: 0.45 }),
  groan: sound(0.55, 16, [howl(1, 150, 0.9, glide(95, 0.5, { attackS: 0.2, roughHz: 26, drive: 2.5 })), knock(0.5, 380, 0.06, times(4, 0.17, 0.85, 0.9, 0.5)), grit(0.3, 1500, 70, 1, { atS: 0.2, attackS: 0.1 })], { takes: 2, gapS: 0.45 }),
  breaking: bang(0.8, 28, [crack(0.9, 900, times(3, 0.07, 0.7, 0.8, 0.4)), knock(0.7, 170, 0.3), thump(0.7, 50, 0.4), grit(0.4, 900, 200, 1.2), tail(0.5, 280, 1.5)], { gapS: 0.15 }),
  landing: bang(1, 32, [thump(1, 38, 0.8, { drive: 3.5 }), body(0.9, 900, 0.9), knock(0.4, 210, 0.14, times(6, 0.1, 0.72, 1.1, 0.5)), debris(0.35, 800, 1.8, { atS: 0.03 }), tail(0.4, 220, 2.2)], { takes: 2, gapS: 0.12 }),
  tremor: loop(0.3, 22, [rumble(1, 110, undefined, { wobble: { hz: 7, level: 0.7 }, drive: 3 }), grit(0.25, 260, 40)]),
  earthLaid: sound(0.42, 12, [thump(1, 72, 0.16), rush(0.6, 520, 0.22), grit(0.5, 1000, 260, 0.35)], { takes: 2, gapS: 0.09 }),
  deckLaid: sound(0.42, 14, [knock(1, 230, 0.18), thump(0.7, 80, 0.14), clang(0.3, 690, 0.22, { atS: 0.05 }), hiss(0.14, 3000, 0.15, { atS: 0.07 })], { takes: 2, gapS: 0.09 }),
  propSet: sound(0.42, 13, [knock(1, 340, 0.13, times(3, 0.13, 0.95, 1.08)), thump(0.5, 90, 0.1, times(3, 0.13))], { gapS: 0.3 }),
} satisfies Record<string, Recipe>;

// biome-ignore format: a recipe reads best as a line
export const WATER_SOUNDS = {
  splash: sound(0.5, 18, [sine(0.6, 130, 0.16, glide(380, 0.08)), rush(1, 2600, 0.6, glide(1300, 0.2, { attackS: 0.008 })), bubbles(0.45, 1100, 110, 0.9, { atS: 0.08 }), hiss(0.2, 4000, 0.8, { atS: 0.15, attackS: 0.15, roughHz: 50 })], { takes: 2 }),
  /** A blast under water, and the column coming down. */
  spout: bang(0.85, 28, [thump(1, 40, 0.7), rush(0.6, 500, 1, glide(2600, 0.25, { attackS: 0.07 })), hiss(0.3, 2400, 1.5, { atS: 0.45, attackS: 0.25, roughHz: 45 }), bubbles(0.3, 520, 70, 2, { attackS: 0.2 })]),
  wading: loop(0.26, 10, [rush(1, 900, undefined, { roughHz: 6 }), bubbles(0.7, 650, 60), hiss(0.22, 3500, undefined, { roughHz: 9 })]),
  flood: sound(0.4, 16, [rush(1, 700, 1, { attackS: 0.25, holdS: 0.25, roughHz: 12 }), bubbles(0.7, 420, 90, 1, { attackS: 0.2, holdS: 0.3 }), rumble(0.6, 170, 1, { attackS: 0.25 })], { takes: 2, gapS: 0.4 }),
} satisfies Record<string, Recipe>;
