import type { DriveId, HullId } from '../parts.ts';
import type { ArmourFacing } from '../tank.ts';
import {
  bang,
  bell,
  body,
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
  tail,
  thump,
  times,
  tinkle,
} from './recipe.ts';

/** At idle: `firingHz` uneven beats of exhaust, a drone on their pitch, valve clatter and a turbine's whine. */
function engine(level: number, firingHz: number, exhaustHz: number, whineHz: number): Recipe {
  const beats = times(firingHz * 2, 1 / firingHz, 1, 1, 0.16);
  return loop(level, 9, [
    rumble(1, exhaustHz, 0.085, { attackS: 0.003, drive: 2, ...beats }),
    horn(0.55, firingHz * 2, undefined, { drive: 1.5, wobble: { hz: firingHz / 2, level: 0.45 } }),
    rush(0.13, exhaustHz * 5, 0.025, beats),
    howl(0.07, whineHz),
  ]);
}

export const ENGINES: Record<HullId, Recipe> = {
  scout: engine(0.17, 38, 620, 2600),
  medium: engine(0.2, 27, 400, 1700),
  heavy: engine(0.25, 19, 270, 1100),
  miner: engine(0.21, 15, 520, 800),
  carrier: engine(0.19, 32, 310, 3300),
};

// biome-ignore format: a recipe reads best as a line
/** At road speed. */
export const DRIVE_SOUNDS: Record<DriveId, Recipe> = {
  tracks: loop(0.17, 8, [clang(0.7, 520, 0.07, times(36, 1 / 18, 1, 1, 0.25)), knock(0.9, 170, 0.08, times(26, 1 / 13, 1, 1, 0.2)), howl(0.2, 2900, undefined, { roughHz: 5 }), grit(0.5, 1100, 150), rumble(0.5, 200)]),
  wheels: loop(0.15, 8, [rumble(1, 330, undefined, { wobble: { hz: 7, level: 0.3 } }), horn(0.2, 190), grit(0.6, 1700, 230)]),
  hover: loop(0.15, 9, [rush(1, 800, undefined, { wobble: { hz: 30, level: 0.3 } }), horn(0.22, 440), horn(0.16, 443), howl(0.4, 3500)]),
};

// biome-ignore format: a recipe reads best as a line
export const MACHINE_SOUNDS = {
  traverse: loop(0.07, 5, [buzz(0.6, 190, undefined, { wobble: { hz: 32, level: 0.4 } }), howl(0.7, 1140), knock(0.3, 800, 0.02, times(24, 1 / 24))], 1),
  drillMotor: loop(0.16, 9, [buzz(1, 116, undefined, { wobble: { hz: 14, level: 0.45, pitch: 0.015 } }), howl(0.6, 1860), rumble(0.5, 300)], 1),
  booster: loop(0.26, 12, [rush(1, 1100, undefined, { roughHz: 60, drive: 2 }), rumble(0.8, 240), sine(0.08, 3200)], 1),
  welding: loop(0.1, 6, [grit(1, 3800, 380, undefined, { roughHz: 7 }), buzz(0.2, 120, undefined, { roughHz: 9 }), clang(0.5, 820, 0.2, times(3, 0.6, 1, 1, 0.2))]),
  thumping: loop(0.3, 10, [thump(1, 56, 0.25, times(2, 0.5)), hiss(0.12, 2200, 0.12, { atS: 0.2, ...times(2, 0.5) })], 1),
  jolt: sound(0.55, 12, [thump(1, 58, 0.25), knock(0.7, 150, 0.25), clang(0.25, 430, 0.3, { atS: 0.03, ...times(3, 0.06, 0.6, 1.2, 0.3) }), grit(0.2, 1100, 150, 0.35)], { gapS: 0.2 }),
  planted: sound(0.35, 9, [knock(1, 280, 0.12), thump(0.5, 100, 0.1), sine(0.2, 1900, 0.08, { atS: 0.14 })]),
  spawned: sound(0.45, 12, [rush(0.5, 300, 0.15, glide(2400, 0.25, { attackS: 0.25 })), thump(1, 56, 0.35, { atS: 0.25 }), clang(0.3, 320, 0.5, { atS: 0.25 }), rumble(0.5, 450, 0.09, { atS: 0.45, ...times(9, 0.06, 0.9) })]),
  killed: bang(1, 44, [crack(0.9, 1200), body(1, 2800, 1.2), thump(1, 37, 1), clang(0.4, 140, 1.5, glide(118, 0.5)), body(0.75, 1800, 1.1, { atS: 0.23 }), thump(0.7, 44, 0.7, { atS: 0.23 }), crack(0.25, 1800, { atS: 0.5, ...times(5, 0.17, 0.75, 1, 0.45) }), clang(0.13, 390, 0.35, { atS: 0.9, ...times(4, 0.23, 0.65, 1.25, 0.35) }), tail(0.42, 380, 3.2)], { takes: 2, drive: 2 }),
  /** A blow that isn't a shell on a plate. */
  battered: sound(0.5, 12, [knock(1, 125, 0.3, { drive: 2 }), tinkle(0.35, 1500, 130, 0.45), grit(0.5, 900, 200, 0.3)], { gapS: 0.22 }),
} satisfies Record<string, Recipe>;

// biome-ignore format: a recipe reads best as a line
/** Thick plate rings and turns a shell away; thin plate tears. */
export const ARMOUR_SOUNDS: Record<ArmourFacing, Recipe> = {
  front: bang(0.7, 22, [crack(0.7, 3000), clang(1, 610, 0.9), sine(0.2, 3600, 0.6, glide(1500, 0.2, { wobble: { hz: 70, pitch: 0.04 } })), thump(0.5, 90, 0.15)], { gapS: 0.09 }),
  side: bang(0.78, 22, [crack(0.8, 2000), clang(1, 340, 0.7, { drive: 2 }), thump(0.7, 72, 0.25), tinkle(0.2, 2800, 100, 0.5)], { gapS: 0.09 }),
  rear: bang(0.82, 22, [crack(0.8, 1400), clang(0.9, 220, 0.5, { drive: 4, roughHz: 60 }), thump(0.8, 62, 0.3), hiss(0.2, 3200, 0.9, { attackS: 0.08 })], { gapS: 0.09 }),
  top: bang(0.8, 22, [crack(0.7, 1700), bell(0.8, 265, 1.1), clang(0.6, 450, 0.3), thump(0.8, 66, 0.3)], { gapS: 0.09 }),
  belly: bang(0.9, 22, [thump(1, 44, 0.5, { drive: 4 }), clang(0.8, 115, 0.9, { drive: 2.5 }), grit(0.4, 1300, 200, 0.6)], { gapS: 0.09 }),
};
