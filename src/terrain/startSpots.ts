import type { Spot } from '../content/maps/dressing.ts';
import { GOAL, MAP_SIDE } from '../content/maps.ts';
import { VOXEL_M } from '../content/units.ts';
import { cos, sin, TURN } from '../core/angle.ts';
import { clamp, length2d, lerp } from '../core/scalar.ts';
import { distanceBetween } from './curve.ts';
import type { DrivableLand } from './drivable.ts';
import { type Grid, type Ground, valueAtM } from './grid.ts';

const MIN_STARTS = 24;
const MAX_STARTS = 64;
/** Starts beyond the least number are added only while they can be this far apart. */
const ROOMY_SPACING_M = 24;
/** Far enough that no pad's skirt reaches another pad. */
const MIN_SPACING_M = 14;
/** The first starts are this far from each other, so that a small match meets soon. */
const OPENING_STARTS = 4;
const OPENING_SPACING_M = 85;
/** So many starts are placed out of each other's sight where a gun would reach, wherever the land allows. */
const HIDDEN_STARTS = 8;
const HIDDEN_SPACING_M = 70;
const GUN_REACH_M = 101;
const HIDING_WORTH_M = 120;
/** Each goal has this many starts within reach, and none so near that its pad would dent the goal's. */
const HOME_STARTS = 4;
const HOME_REACH_M = 55;
const GOAL_CLEARING_M = GOAL.radiusM + 10;
const STRUCTURE_CLEARING_M = 7;
const TURRET_HEIGHT_M = 2.8;
const EDGE_MARGIN_M = 14;
const CANDIDATE_STEP_M = 3;
const SURVEY_RADIUS_M = 7;

/** Twelve directions, as x and z. */
export const COMPASS: readonly Spot[] = Array.from({ length: 12 }, (_, i) => [
  sin((i * TURN) / 12),
  cos((i * TURN) / 12),
]);

/** From best to worst. A worse kind is used only when the better ones can't give the least number of starts. */
const GRADE = { level: 0, sloping: 1, steep: 2, cutOff: 3, wet: 4 };

/** The places that are surveyed, by number. There are thousands, and each is looked at again for every start. */
interface Candidates {
  readonly xM: Float64Array;
  readonly zM: Float64Array;
  readonly grades: Uint8Array;
  /** Under `MIN_SPACING_M`, a place is out for good. */
  readonly nearestStartM: Float64Array;
  /** How many of the first starts could shoot at it; the nearest count double. */
  readonly exposures: Float64Array;
}

interface Survey {
  readonly ground: Ground;
  readonly waterLevelM: number;
  readonly land: DrivableLand;
  readonly fromStructure: Grid;
  /** The ground with the buildings on it. */
  readonly skyline: Ground;
}

export function middleOfMap(ground: Ground): Spot {
  return [(ground.width * VOXEL_M) / 2, (ground.height * VOXEL_M) / 2];
}

/** A large map is surveyed in longer steps, up to `mostTimes` the usual. */
export function surveyStepM(ground: Ground, usualM: number, mostTimes: number): number {
  return usualM * clamp(Math.floor(Math.sqrt(ground.values.length) / MAP_SIDE), 1, mostTimes);
}

/** Where the starts go: `planned`, then the rest of the opening ones, then each as far as can be from all before it. */
export function chooseStartSpots(survey: Survey, planned: readonly Spot[], goals: readonly Spot[]): Spot[] {
  const { ground, skyline } = survey;
  const candidates = surveyCandidates(survey, goals);
  const spots: Spot[] = [];
  const take = (at: Spot): void => {
    if (spots.push(at) < HIDDEN_STARTS) expose(candidates, skyline, at);
    comeNear(candidates, at);
  };
  const fill = (count: number, worstGrade: number, spacingM: number, home?: Spot): void => {
    while (spots.length < count) {
      const best = bestOf(candidates, { worstGrade, spacingM, home, middle: middleOfMap(ground), taken: spots.length });
      if (best < 0) return;
      take([candidates.xM[best], candidates.zM[best]]);
    }
  };
  for (const at of planned) take(at);
  fill(HIDDEN_STARTS, GRADE.sloping, ROOMY_SPACING_M);
  for (const goal of goals) {
    const isHome = (at: Spot): boolean => distanceBetween(at, goal) < HOME_REACH_M;
    const count = spots.length + HOME_STARTS - spots.filter(isHome).length;
    for (let worst = GRADE.sloping; worst <= GRADE.cutOff; worst++) fill(count, worst, MIN_SPACING_M, goal);
  }
  fill(MAX_STARTS, GRADE.level, ROOMY_SPACING_M);
  for (let worst = GRADE.sloping; worst <= GRADE.wet; worst++) fill(MIN_STARTS, worst, MIN_SPACING_M);
  // The smallest maps are all edge and goal.
  return spots.length > 0 ? spots : [middleOfMap(ground)];
}

function comeNear({ xM, zM, nearestStartM }: Candidates, [startXM, startZM]: Spot): void {
  for (let place = 0; place < xM.length; place++) {
    const offXM = xM[place] - startXM;
    if (Math.abs(offXM) >= nearestStartM[place]) continue;
    nearestStartM[place] = Math.min(nearestStartM[place], length2d(offXM, zM[place] - startZM));
  }
}

function expose(
  { xM, zM, grades, nearestStartM, exposures }: Candidates,
  skyline: Ground,
  [startXM, startZM]: Spot,
): void {
  for (let place = 0; place < xM.length; place++) {
    // Only these can become one of the hidden starts.
    if (grades[place] > GRADE.sloping || nearestStartM[place] < MIN_SPACING_M) continue;
    const apartM = length2d(xM[place] - startXM, zM[place] - startZM);
    if (apartM < GUN_REACH_M && areInSight(skyline, startXM, startZM, xM[place], zM[place]))
      exposures[place] += 2 - apartM / GUN_REACH_M;
  }
}

interface Wish {
  readonly worstGrade: number;
  readonly spacingM: number;
  /** A goal that the start must be near. */
  readonly home?: Spot;
  readonly middle: Spot;
  /** How many starts there are so far. */
  readonly taken: number;
}

/** -1 if no place will do. */
function bestOf(candidates: Candidates, wish: Wish): number {
  const { xM, zM, grades, nearestStartM } = candidates;
  const { worstGrade, spacingM, home, taken } = wish;
  let best = -1;
  let bestMerit = -Infinity;
  for (let place = 0; place < xM.length; place++) {
    if (nearestStartM[place] < spacingM || grades[place] > worstGrade) continue;
    const merit = taken < HIDDEN_STARTS ? meritAsHidden(candidates, place, wish) : nearestStartM[place];
    if (merit <= bestMerit || (home && length2d(xM[place] - home[0], zM[place] - home[1]) >= HOME_REACH_M)) continue;
    best = place;
    bestMerit = merit;
  }
  return best;
}

function meritAsHidden(
  { xM, zM, nearestStartM, exposures }: Candidates,
  place: number,
  { middle, taken }: Wish,
): number {
  const fromMiddleM = length2d(xM[place] - middle[0], zM[place] - middle[1]);
  // The opening starts then ring the middle, as the corners of a square.
  if (taken === 0) return -Math.abs(fromMiddleM - OPENING_SPACING_M * Math.SQRT1_2);
  const spacingM = taken < OPENING_STARTS ? OPENING_SPACING_M : HIDDEN_SPACING_M;
  return -Math.abs(nearestStartM[place] - spacingM) - fromMiddleM / 4 - exposures[place] * HIDING_WORTH_M;
}

function areInSight(ground: Ground, fromXM: number, fromZM: number, toXM: number, toZM: number): boolean {
  const fromM = valueAtM(ground, fromXM, fromZM) + TURRET_HEIGHT_M;
  const toM = valueAtM(ground, toXM, toZM) + TURRET_HEIGHT_M;
  for (let share = 1 / 32; share < 1; share += 1 / 32) {
    if (valueAtM(ground, lerp(fromXM, toXM, share), lerp(fromZM, toZM, share)) > lerp(fromM, toM, share)) return false;
  }
  return true;
}

function surveyCandidates(survey: Survey, goals: readonly Spot[]): Candidates {
  const { ground, fromStructure } = survey;
  const [xs, zs, grades]: number[][] = [[], [], []];
  const stepM = surveyStepM(ground, CANDIDATE_STEP_M, 2);
  for (let zM = EDGE_MARGIN_M; zM <= ground.height * VOXEL_M - EDGE_MARGIN_M; zM += stepM) {
    for (let xM = EDGE_MARGIN_M; xM <= ground.width * VOXEL_M - EDGE_MARGIN_M; xM += stepM) {
      const isByGoal = goals.some((goal) => length2d(xM - goal[0], zM - goal[1]) <= GOAL_CLEARING_M);
      if (isByGoal || valueAtM(fromStructure, xM, zM) <= STRUCTURE_CLEARING_M) continue;
      xs.push(xM);
      zs.push(zM);
      grades.push(gradeOf(survey, xM, zM));
    }
  }
  return {
    xM: new Float64Array(xs),
    zM: new Float64Array(zs),
    grades: new Uint8Array(grades),
    nearestStartM: new Float64Array(xs.length).fill(Infinity),
    exposures: new Float64Array(xs.length),
  };
}

function gradeOf({ ground, waterLevelM, land }: Survey, xM: number, zM: number): number {
  const middleM = valueAtM(ground, xM, zM);
  let unevenM = 0;
  for (const way of COMPASS) {
    const rimM = valueAtM(ground, xM + way[0] * SURVEY_RADIUS_M, zM + way[1] * SURVEY_RADIUS_M);
    if (Math.min(rimM, middleM) < waterLevelM + VOXEL_M) return GRADE.wet;
    unevenM = Math.max(unevenM, Math.abs(rimM - middleM));
  }
  if (!land.isMainland([xM, zM])) return GRADE.cutOff;
  if (unevenM <= 1.2) return GRADE.level;
  return unevenM <= 2 ? GRADE.sloping : GRADE.steep;
}
