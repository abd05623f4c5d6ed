/** What can be imported, and how heights become a battlefield. docs/editor.md explains them. */

/** A source may have as many samples as a square of this side, in any shape. */
export const MAX_SOURCE_SIDE = 8192;
export const MAX_FILE_MB = 1000;
/** The most voxels that a .vox scene may place, counting each copy of a model. */
export const MAX_VOX_CELLS = 1 << 25;
export const MAX_LAYERS = 8;

/** An imported map's sides, in voxels. */
export const IMPORT_SIZE = { least: 128, most: 2048, step: 32, tallest: 256 } as const;

/** The lowest ground: 12 m to dig in, over a metre of bedrock. */
export const FLOOR_M = 13;
/** Kept free over the highest ground, for a tree or a tower. */
export const HEADROOM_M = 12;
/** The most that the highest ground may be set above the lowest. */
export const MAX_RELIEF_M = 96;

/** How the relief is chosen when it is left to the importer. */
export const AUTO_RELIEF = {
  leastM: 6,
  /** On a standard map, and by the root of the side on others. */
  mostM: 32,
  /** The relief is lowered until the mean slope is at most this (about 20°)... */
  meanSlope: 0.36,
  /** ...and then until plains cover this share of the dry land. */
  openShare: 0.45,
  /** A plain is a drivable region of at least this share of the map. */
  plainShare: 0.025,
} as const;

export const IMPORT_WATER = {
  /** Of the map, when the water is left to the importer. */
  floodedShare: 0.06,
  /** Open water is dug out to this depth, since surveys give its surface and not its bed. */
  bedM: 3,
  /** A survey with more sea than this is cropped to its land. */
  mostSeaShare: 0.35,
} as const;

/** Land that is this steep over this share of the map is dressed as desert. */
export const CANYON = { slope: 0.7, share: 0.15 } as const;

export const DEFAULT_SMOOTHING = 0.2;
/** The reach of the blur at full smoothing. */
export const MAX_SMOOTHING_M = 8;

/** Palette entries for a draped picture. The rest of the free ones are left for painting. */
export const DRAPE_COLOURS = 128;

export const VOX_MAP = {
  /** A scene is land, and not a thing to stand on land, if its lowest layer covers this share of it. */
  landShare: 0.9,
  /** Open ground round a thing, and the least side of its map, in voxels. */
  margin: 64,
  leastSide: 384,
  /** A stamp is a solid block in memory. */
  mostStampVoxels: 1 << 26,
} as const;

/** What the editor opens for someone who has no map yet: low hills, lakes and woods, with room to make them one's own. */
export const FIRST_MAP = {
  /** A low sun shows the shape of the land. */
  hour: 8.5,
  options: {
    name: 'My first map',
    formula: 'noise(2 * x, 2 * y) + 0.3 * noise(5 * x, 5 * y) + 3 * min(0.3, hypot(x - 0.5, y - 0.5))',
    reliefM: 16,
    hasProps: true,
  },
} as const;
