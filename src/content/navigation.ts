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
