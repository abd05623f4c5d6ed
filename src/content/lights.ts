import { DEGREE } from '../core/angle.ts';
import { vec3 } from '../core/vec3.ts';

/** With reduced flashing, a flash is this much dimmer, swells instead of striking, and lasts at least this long. */
export const CALM_FLASH = { strength: 0.3, leastLifeS: 0.6 } as const;

/** What all the lights together come near to, but never pass, as the length of a colour. Daylight is about 2.5. */
export const BRIGHTEST_LAMPLIGHT = 2;

export const HEADLIGHTS = {
  /** In hull space. It is further back than the lamps on the model, so that a face being drilled is evenly lit. */
  from: vec3(0, 2.4, 0.6),
  direction: vec3(0, -0.14, 0.99),
  halfAngle: 46 * DEGREE,
  colour: { r: 3.4, g: 2.7, b: 1.7 },
  reachM: 48,
  /** In the open the beam only grazes the ground, and has to be this much stronger than between walls. */
  openGain: 2.4,
  /** What the walls throw back, so that the tank and the ground beside it can be seen. */
  spill: { from: vec3(0, 3.2, -2.5), colour: { r: 0.55, g: 0.45, b: 0.33 }, reachM: 17 },
  /** How much earth overhead turns them fully on. */
  fullCoverM: 4,
} as const;

/** The share of the sky's light that is left deep underground. */
export const TUNNEL_LIGHT = [0.12, 0.12, 0.15] as const;

/** Screen values above `from` glow, by day and by night. `spread` is the share of each level of blur that goes to the next wider one. */
export const GLOW = { from: { day: 0.92, night: 0.74 }, strength: 1.8, spread: 0.62 } as const;

/** By night, glowing voxels within `gatheredM` of each other are one light; the `most` nearest within `rangeM` shine. */
export const GLOWING_GROUND = { gatheredM: 8, most: 40, rangeM: 110, strength: 3.2, reachM: 14 } as const;

/** Comes with the glow. `contrast` spares the darkest tones; `cornerLoss` is the share of each colour lost in the picture's corners. */
export const LENS = { contrast: 0.34, cornerLoss: [0.3, 0.27, 0.2] } as const;
