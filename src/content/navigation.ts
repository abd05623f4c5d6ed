import { DEGREE, tan } from '../core/angle.ts';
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

export const ROUTING = {
  /** The cost of a metre of wading, in metres of dry road. */
  wadingCost: 2.5,
  /** The same for ground steeper than `FOOTING.easyGrade`. */
  steepCost: 2.5,
  /** The cost of a metre of height gained or lost. */
  climbCost: 1.5,
  /** Routes keep this far from walls and drops where there is room, and to the middle where there isn't. */
  clearanceM: 5,
  /** One search looks at no more polygon edges than this. */
  searchBudget: 2500,
  /** An edited tile waits this long, so that a drill or a growing bridge doesn't rebuild it every tick. */
  settleTicks: ticks(0.4),
  /** Edited tiles are rebuilt one at a time, this many ticks apart. */
  rebuildIntervalTicks: 3,
} as const;

export const SHORTCUTS = {
  surveyIntervalTicks: ticks(1),
  /** A bridge or a tunnel has to save this much driving. */
  savingM: 55,
  /** How far a bot drives to a place to bridge or drill from. */
  approachM: 70,
  longestBoreM: 55,
  /** After a failed attempt a bot takes the long way for this long. */
  setbackTicks: ticks(10),
} as const;

export const STUCK = {
  /** Neither moving nor turning, while trying to. */
  stalledTicks: ticks(1),
  /** Trying to drive, and still within `confinedRadiusM` of one spot. */
  confinedTicks: ticks(4),
  confinedRadiusM: 8,
  /** A halt on purpose that lasts this long starts the count afresh. */
  restTicks: ticks(1),
  /** One way out is given up when the tank has stalled on it, or not gained half its length, for this long. */
  attemptStalledTicks: ticks(0.7),
  attemptTicks: ticks(3.5),
  /** Confined for this long, a bot tries nothing but the drill. */
  drillingTicks: ticks(5),
  /** Stuck again this soon after getting free, a bot drills, and goes at least this far. */
  relapseTicks: ticks(5.5),
  relapseRunM: 14,
} as const;
