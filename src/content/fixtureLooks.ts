/** A crate's paint, by what is in it. sRGB, as 0xRRGGBB. */
export const CRATE_COLOURS = { repair: 0x2fc978, supplies: 0x38b6e8, weapon: 0xf2872a, buried: 0xffd34d } as const;

/** Columns of light that mark a place from afar. */
export const BEACONS = {
  jewel: { heightM: 70, widthM: 1.5 },
  crate: { heightM: 9, widthM: 0.7 },
  buriedCrate: { heightM: 26, widthM: 1.1 },
} as const;

/** The light that things cast on what is round them. A strength of 1 is about daylight. */
export const GLOWS = {
  core: { strength: 1.6, reachM: 12, heightM: 3.2 },
  jewel: { strength: 1.4, reachM: 10, heightM: 0 },
  crate: { strength: 0.6, reachM: 5, heightM: 2.2 },
  cushion: { strength: 0.9, reachM: 5.5, heightM: 0.6 },
  teleport: { strength: 0.7, reachM: 4, heightM: 1 },
} as const;
