import type { ClimateId } from '../climates.ts';
import {
  bubbles,
  buzz,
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
  times,
} from './recipe.ts';

// biome-ignore format: a recipe reads best as a line
export const BEDS = {
  wind: loop(0.075, 1, [rumble(1, 420, undefined, { roughHz: 0.9 }), howl(0.3, 640, undefined, { roughHz: 0.7, wobble: { hz: 1 / 3, pitch: 0.16 } }), hiss(0.07, 3200, undefined, { roughHz: 1.3 })], 6),
  crickets: loop(0.022, 1, [sine(1, 4400, 0.06, { attackS: 0.02, holdS: 0.09, wobble: { hz: 34, level: 1 }, ...times(9, 4 / 9, 1, 1, 0.06) }), sine(0.5, 3850, 0.05, { atS: 0.2, attackS: 0.02, holdS: 0.07, wobble: { hz: 41, level: 1 }, ...times(7, 4 / 7, 1, 1, 0.1) }), howl(0.25, 5600, undefined, { wobble: { hz: 52, level: 0.8 } })], 4),
  shore: loop(0.16, 10, [rush(1, 650, undefined, { wobble: { hz: 0.4, level: 0.75, pitch: 0.3 }, roughHz: 3 }), bubbles(0.45, 950, 22), hiss(0.16, 3400, undefined, { wobble: { hz: 0.4, level: 0.9 } })], 5),
  cave: loop(0.09, 1, [rumble(1, 120, undefined, { roughHz: 1.2 }), howl(0.3, 210, undefined, { roughHz: 0.8 }), bubbles(0.35, 1500, 1.1), grit(0.12, 1700, 5)], 5),
  underwater: loop(0.2, 1, [rumble(1, 210, undefined, { roughHz: 2.5 }), bubbles(0.55, 330, 16)], 4),
} satisfies Record<string, Recipe>;

// biome-ignore format: a recipe reads best as a line
export const CALLS = {
  warbler: sound(0.07, 25, [sine(1, 2900, 0.09, glide(4300, 0.04, { attackS: 0.012, ...times(5, 0.11, 0.95, 0.95, 0.2) })), sine(0.7, 3900, 0.15, { atS: 0.62, attackS: 0.03, holdS: 0.2, wobble: { hz: 26, pitch: 0.12, level: 0.7 } })], { takes: 2 }),
  finch: sound(0.06, 25, [sine(1, 5200, 0.1, glide(3100, 0.03, { attackS: 0.008, ...times(3, 0.17, 1, 1.04, 0.25) }))], { takes: 2 }),
  hawk: sound(0.05, 40, [horn(1, 2700, 0.8, glide(1750, 0.5, { attackS: 0.07, holdS: 0.2, roughHz: 70 }))]),
  gull: sound(0.05, 35, [horn(1, 1500, 0.22, glide(950, 0.15, { attackS: 0.04, holdS: 0.05, ...times(4, 0.3, 0.82, 0.97, 0.1) }))]),
  crow: sound(0.06, 35, [buzz(1, 560, 0.16, glide(430, 0.2, { attackS: 0.03, holdS: 0.12, wobble: { hz: 68, level: 0.8 }, ...times(3, 0.42, 0.9, 1, 0.1) }))]),
  owl: sound(0.07, 35, [sine(1, 410, 0.3, glide(365, 0.2, { attackS: 0.06, holdS: 0.1, ...times(3, 0.45, 0.85, 0.98, 0.25) }))]),
  frog: sound(0.06, 20, [knock(1, 520, 0.03, times(9, 0.024, 1, 1.02)), knock(1, 600, 0.03, { atS: 0.34, ...times(7, 0.024, 0.95, 1.02) })]),
  vent: sound(0.16, 50, [tail(1, 150, 2.6, { attackS: 0.6, drive: 2 }), bubbles(0.4, 150, 8, 2.4, { attackS: 0.4 })]),
} satisfies Record<string, Recipe>;

interface Habitat {
  /** Factors on the beds' levels. */
  readonly wind: number;
  readonly crickets: number;
  readonly day: readonly Recipe[];
  readonly night: readonly Recipe[];
}

const { warbler, finch, hawk, gull, crow, owl, frog, vent } = CALLS;

export const HABITATS: Record<ClimateId, Habitat> = {
  temperate: { wind: 0.8, crickets: 1, day: [warbler, finch, warbler], night: [owl, frog] },
  dusty: { wind: 1.2, crickets: 0.8, day: [hawk, finch], night: [owl] },
  tropical: { wind: 0.7, crickets: 1.3, day: [gull, warbler], night: [frog] },
  glacial: { wind: 1.7, crickets: 0, day: [hawk, crow], night: [owl] },
  murky: { wind: 0.9, crickets: 0.7, day: [crow, finch], night: [frog, owl] },
  volcanic: { wind: 1.2, crickets: 0, day: [vent, crow], night: [vent] },
};
