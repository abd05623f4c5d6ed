/**
 * In order of how well they can be told from those before them by the worst off of typical, protan, deutan and tritan
 * eyes. None is the green or brown of the ground; orange is missing because without red-green vision it is grass.
 */
const FIRST_COLOURS = [
  0x3080f4, 0xc81e1c, 0xffd02e, 0x5a1f96, 0xf4f4f8, 0xff7799, 0x38cdf0, 0x995588, 0x1122ee, 0x882255, 0xccaa11,
  0xbb66bb,
];

/** Later teams take mixes of two of these, which all lie on the side of the colour wheel away from green and blue. */
const WARM_WHEEL = [0x9b3fe0, 0xe03fc8, 0xf0306a, 0xf04a22, 0xff9a1f, 0xffdf40];
const LIGHTNESS = [1, 0.68, 0.84];
const GOLDEN_SHARE = 0.618034;

/** Sentries belong to no team. */
export const SENTRY_COLOUR = 0xe8581c;

/** sRGB, as 0xRRGGBB. Team 0 is the player's. */
export function teamColour(team: number): number {
  if (team < FIRST_COLOURS.length) return FIRST_COLOURS[team];
  const place = ((team * GOLDEN_SHARE) % 1) * (WARM_WHEEL.length - 1);
  const from = WARM_WHEEL[Math.floor(place)];
  const to = WARM_WHEEL[Math.floor(place) + 1];
  const share = place % 1;
  const channel = (shift: number): number => {
    const mixed = ((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share;
    return Math.round(mixed * LIGHTNESS[team % LIGHTNESS.length]) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}
