import { DEGREE, tan } from '../core/angle.ts';
import type { DriveId } from './parts.ts';
import { ticks } from './units.ts';

/** What ground bots trust a tank to cross. */
export const FOOTING = {
  headroomM: 3,
  stepM: 1,
  /** Rise over run, measured across four metres so that single voxel steps and small craters don't count. */
  maxGrade: tan(35 * DEGREE),
  /** Above this a tank labours, and a crater or a shove can strand it. */
  easyGrade: tan(27 * DEGREE),
  maxWaterDepthM: 1.5,
} as const;

/** The steepest climb that each drive is trusted with: a little less than it can do on good ground. */
export const TRUSTED_GRADE: Readonly<Record<DriveId, number>> = {
  tracks: FOOTING.maxGrade,
  wheels: tan(32 * DEGREE),
  hover: tan(26 * DEGREE),
};

export const ROUTING = {
  /** The cost of a metre of wading, in metres of dry road. */
  wadingCost: 2.5,
  /** The same for ground steeper than `FOOTING.easyGrade`, for ground to be kept off, and under the tide. */
  steepCost: 2.5,
  dangerCost: 5,
  tideCost: 12,
  /** The cost of a metre of height gained or lost. */
  climbCost: 1.5,
  /** Routes allow for the tide to rise this much more. */
  tideMarginM: 1.5,
  /** Routes keep this far from walls and drops where there is room, and to the middle where there isn't. */
  clearanceM: 5,
  /** One search enters no more polygons than this, and looks for shortcuts from no more places. */
  polygonBudget: 900,
  surveyBudget: 40,
  /** After a search no bot plans for a tick, and for one more for each of this many tiles that it entered. */
  tilesPerRestTick: 12,
  /**
   * An edited tile waits this long, so that a drill or a barrage doesn't rebuild it again and again: and longer while
   * no search has entered it.
   */
  rebuildTicks: { entered: ticks(3), unentered: ticks(10) },
  /** A tile in which no more than this has changed, as by one shell, waits longer. */
  scratchVoxels: 400,
  scratchRebuildTicks: { entered: ticks(12), unentered: ticks(40) },
  /** As many as cover 512 m square. On a larger map the longest unused are dropped. */
  mostTiles: 1024,
  /** Edited tiles are rebuilt one at a time, this many ticks apart. */
  rebuildIntervalTicks: 5,
} as const;

export const SHORTCUTS = {
  /** How far ahead a survey looks for an obstacle. */
  approachM: 36,
  longestBoreM: 70,
  /** What stopping and lining up take, on top of the work itself. */
  setUpS: { tunnel: 3, bridge: 4, leap: 4 },
  /** A second under a roof counts for this much, since nothing sees the tank there. */
  coveredShare: 0.6,
  /** What earth is worth, beyond the time that it takes to lay. */
  stockSPerVoxel: 0.001,
  /** A bore is not planned through more than `slowestRunM` of ground that yields more slowly than this. */
  slowestBoreMps: 1.3,
  slowestRunM: 4,
  /** A hard wall up to this thick is shelled on the way to it, and the drill takes what is left. */
  thickestBreachM: 6,
  /** A leap falls no farther than this, and this much more for each metre of bank that breaks the fall. */
  leap: { sheerM: 5, perBankM: 0.6, longestM: 16, speedMps: 5 },
  /** A taste of 0 counts as this. */
  leastTaste: 0.08,
  /** Where a tank got stuck or a shortcut came to nothing, it keeps this far off for this long. */
  setbackM: 7,
  setbackTicks: ticks(25),
} as const;

export const STUCK = {
  /** Neither moving nor turning, while trying to. */
  stalledTicks: ticks(0.8),
  /** Trying to drive for this long, and still within `confinedRadiusM` of one spot. */
  confinedTicks: ticks(2.7),
  /** A metre more than a match's report counts by, since a bot marks its way only now and then. */
  confinedRadiusM: 9,
  /** A confined tank is stuck if it has no prospect of being out by this time. */
  deadlineTicks: ticks(6.3),
  /** On ground that tilts it this far, getting out takes longer, so both of those times are shorter. */
  rough: { tilt: 21.5 * DEGREE, hasteTicks: ticks(1) },
  /** A tank that is lining up for a shortcut is trusted to set off at this speed, and to reach it in this time. */
  settingOff: { speedMps: 4, ticks: ticks(0.8) },
  /** A halt on purpose that lasts longer than this starts the count afresh. */
  restTicks: ticks(1),
  /** One way out is given up when the tank has not gained this much on it in this long, or has stalled. */
  drivingGain: { metres: 1.6, ticks: ticks(1), stalledTicks: ticks(0.5) },
  drillingGain: { metres: 0.8, ticks: ticks(2.1), stalledTicks: Infinity },
  /** A turn toward it counts too. */
  gainPerRadianM: 3,
  /** A way is kept at least this long, whatever comes into it, or the tank would dither. */
  resolveTicks: ticks(0.2),
  /** On a way that it judged safe, water may prove this much deeper, or every pothole would turn it about. */
  daredDepthM: 1,
  /** Stalled for this long on its way out, a tank with jets hops. */
  hoppingTicks: ticks(0.3),
  /** Confined for this long, a bot drills every way that is not quite smooth. */
  drillingTicks: ticks(2.4),
  /** Confined for this long, it drills even while it tumbles. */
  desperateTicks: ticks(8),
  /** With a fall or deep water every way, it holds its ground for this long before it looks again. */
  maroonedTicks: ticks(4),
  /** Stuck again this soon after getting free, a bot goes at least this far. */
  relapseTicks: ticks(5.5),
  relapseRunM: 14,
  /** After this long without travel, a shot or a dig, a bot moves for the sake of it. */
  idleTicks: ticks(22),
} as const;
