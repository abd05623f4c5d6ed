import type { ToolId } from '../tools.ts';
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
  type Recipe,
  rumble,
  rush,
  sine,
  sound,
  thump,
  times,
  tinkle,
} from './recipe.ts';

// biome-ignore format: a recipe reads best as a line
/** As each tool is used. */
export const TOOL_SOUNDS: Record<ToolId, Recipe> = {
  shield: sound(0.5, 16, [horn(0.7, 110, 0.9, glide(330, 0.1, { attackS: 0.04, wobble: { hz: 16, level: 0.4 } })), bell(0.4, 990, 1.1, { atS: 0.1 }), howl(0.5, 600, 0.6, glide(5000, 0.2, { attackS: 0.08 })), thump(0.6, 70, 0.25)]),
  repair: sound(0.42, 14, [knock(0.8, 1150, 0.04, times(8, 0.04)), buzz(0.4, 380, 0.12, glide(620, 0.1, { atS: 0.38, holdS: 0.16, wobble: { hz: 45, level: 0.8 } })), clang(0.8, 700, 0.3, { atS: 0.72, ...times(2, 0.16) })]),
  boost: bang(0.6, 18, [thump(0.8, 70, 0.25), rush(1, 350, 1, glide(2200, 0.3, { attackS: 0.06, drive: 2 })), sine(0.2, 900, 0.9, glide(3400, 0.35, { attackS: 0.15 }))]),
  jets: bang(0.7, 20, [crack(0.5, 1500), thump(0.8, 56, 0.35), rumble(1, 1900, 0.8, glide(800, 0.4, { holdS: 0.4, roughHz: 70, drive: 2.5 })), hiss(0.3, 4000, 0.8, { holdS: 0.3 })]),
  smoke: sound(0.5, 16, [sine(0.9, 380, 0.1, glide(150, 0.02, times(4, 0.08, 0.95, 1.08))), hiss(0.5, 2400, 1.8, { atS: 0.2, attackS: 0.15, holdS: 0.3 })]),
  flare: sound(0.55, 26, [crack(0.9, 1800), thump(0.6, 120, 0.12), howl(0.6, 1100, 1.1, glide(3600, 0.5, { attackS: 0.05 })), grit(0.4, 4200, 150, 1.4, { atS: 0.6 })]),
  sonar: sound(0.42, 30, [sine(1, 1320, 1.3, { attackS: 0.004, ...times(3, 0.42, 0.3, 0.99) }), howl(0.15, 1320, 2), thump(0.5, 60, 0.3)], { isTuned: true }),
  snorkel: sound(0.4, 12, [horn(0.4, 170, 0.1, glide(300, 0.3, { attackS: 0.04, holdS: 0.35 })), knock(0.9, 420, 0.14, { atS: 0.45 }), rush(0.5, 1300, 0.5, { atS: 0.5, attackS: 0.1 }), bubbles(0.5, 600, 30, 0.7, { atS: 0.5 })]),
  teleport: sound(0.6, 22, [horn(0.6, 180, 0.1, glide(2800, 0.25, { attackS: 0.16, wobble: { hz: 42, pitch: 0.1 } })), thump(1, 58, 0.35, { atS: 0.17 }), tinkle(0.5, 3600, 120, 0.9, { atS: 0.17 }), sine(0.4, 3000, 0.6, glide(240, 0.12, { atS: 0.17 }))]),
  scuttle: sound(0.5, 26, [clang(0.7, 450, 0.2), horn(0.8, 200, 0.2, glide(1100, 0.4, { attackS: 0.1, holdS: 0.5, drive: 3 }))], { isTuned: true }),
  geophone: sound(0.4, 12, [knock(1, 330, 0.12), grit(0.5, 900, 200, 0.2), sine(0.35, 1560, 0.14, { atS: 0.25, ...times(2, 0.12, 1, 1.335) })]),
  thumper: sound(0.55, 16, [clang(0.6, 250, 0.25), thump(1, 56, 0.25, { atS: 0.15, ...times(3, 0.22) }), hiss(0.2, 2200, 0.12, { atS: 0.25, ...times(3, 0.22) })]),
};
