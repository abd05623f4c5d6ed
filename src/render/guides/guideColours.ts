/** sRGB. A refusal also changes a guide's pattern, so colour is never the only sign. */
export const GUIDE_COLOURS = {
  ready: 0xffffff,
  build: 0xd8fff6,
  drill: 0xffc83a,
  outOfReach: 0xffb02e,
  refused: 0xff4436,
} as const;
