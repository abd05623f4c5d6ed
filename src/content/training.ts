import { BARE_LOADOUT, type Loadout } from './kits.ts';
import type { Spot } from './maps/dressing.ts';
import { RANGE_SPOTS } from './maps/range.ts';
import { ticks } from './units.ts';

/** The height of the range's level ground. */
export const RANGE_LEVEL_M = 27;

/** The ids of the tanks on the range. The first sortie has only the first two. */
export const CAST = { pupil: 0, recruit: 1, frontTarget: 2, sideTarget: 3, coveredTarget: 4 } as const;

export interface Post {
  readonly at: Spot;
  readonly facing: Spot;
}

const { bunker, nearRim, targets } = RANGE_SPOTS;

/** Where the driving lesson leads. The last is where the targets are shot from. */
export const WAYPOINTS = [
  [54, 98],
  [70, 102],
] as const satisfies readonly Spot[];

/** By id, for all but the pupil. */
export const POSTS: Readonly<Record<number, Post>> = {
  [CAST.recruit]: { at: bunker, facing: nearRim },
  [CAST.frontTarget]: { at: targets[1], facing: WAYPOINTS[1] },
  [CAST.sideTarget]: { at: targets[0], facing: [76, 72] },
  [CAST.coveredTarget]: { at: targets[2], facing: WAYPOINTS[1] },
};

/** The concrete wall before the covered target. */
export const COVER = { aheadM: 8, widthM: 8, heightM: 3.5, thicknessM: 1.5 } as const;

export interface Course {
  readonly start: Post;
  readonly loadout: Loadout;
  /** The recruit shoots at a pupil within this distance. */
  readonly underFireM: number;
  /** The drill goes no deeper. */
  readonly levelsAtM: number;
  /** Beyond the gorge there is time to read, since the tank drives at no more than this. */
  readonly farThrottle: number;
}

export const COURSES = {
  /** It starts within Build's reach of the gorge, and its drill levels itself at the right depth. */
  debut: {
    start: { at: [64, 90], facing: bunker },
    loadout: { ...BARE_LOADOUT, weapons: ['cannon', 'charge'] },
    underFireM: 90,
    levelsAtM: 7,
    farThrottle: 0.5,
  },
  training: {
    start: { at: [54, 121], facing: WAYPOINTS[0] },
    loadout: { ...BARE_LOADOUT, weapons: ['cannon', 'mortar', 'charge', 'lance'], tools: ['boost'] },
    underFireM: 66,
    levelsAtM: 10,
    farThrottle: 0.7,
  },
} as const satisfies Record<string, Course>;

export type CourseId = keyof typeof COURSES;

/** What the range does so that no mistake is the end. Depths are under its level ground. */
export const SAFETY = {
  healthPerS: 4,
  stockPerS: 300,
  wreckTicks: ticks(5),
  /** A tank this far down the gorge, or this deep anywhere, is winched back to its start. */
  winch: { gorgeM: 4, anywhereM: 16, everyTicks: ticks(2) },
  /** A new recruit, with a new bunker, waits until the pupil is this far off. */
  reliefClearM: 14,
  recruitReloadTicks: ticks(5),
} as const;

/** A charge that kills the recruit sets off its ammunition, which blows the walls out between these heights. */
export const COOK_OFF = { fromM: 1, toM: 4, halfSideM: 8, cornerM: 6 } as const;

export const TEACHING = {
  /** The first sortie opens on a view of the gorge. */
  openingTicks: ticks(3.2),
  remarkTicks: ticks(3.5),
  /** From the last deed to the screen that follows. */
  triumphTicks: ticks(3.5),
  arrivalM: 6,
  /** The energy lesson ends with the pool this low. */
  drainedShare: 0.35,
  /** The drilling lesson starts this near the hill's middle, and takes a tunnel this long. */
  hill: { withinM: 22, tunnelM: 7 },
  /** The attack from below: the depths that serve, and how near under the recruit is near enough. */
  sap: { leastDepthM: 5.5, mostDepthM: 9.6, underM: 8.5, startM: 27 },
} as const;
