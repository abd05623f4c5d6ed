/** sRGB. A refusal also changes a guide's pattern, so colour is never the only sign. */
export const GUIDE_COLOURS = {
  ready: 0xffffff,
  build: 0xd8fff6,
  drill: 0xffc83a,
  outOfReach: 0xffb02e,
  tooWeak: 0xffa01e,
  surface: 0x9fe8ff,
  tremor: 0xffb02e,
  sensed: 0xff6a5a,
  reach: 0xffe9a8,
  prey: 0x5dff8a,
  refused: 0xff4436,
} as const;
