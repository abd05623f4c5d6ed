import type { Spot } from '../content/maps/dressing.ts';
import { GOAL, MAP_SIDE } from '../content/maps.ts';
import { VOXEL_M } from '../content/units.ts';
import { cos, sin, TURN } from '../core/angle.ts';
import { clamp, lerp } from '../core/scalar.ts';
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

interface Candidate {
  readonly at: Spot;
  readonly grade: number;
  nearestStartM: number;
  /** How many of the first starts could shoot at it; the nearest count double. */
  exposure: number;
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
  const { ground, waterLevelM, land, fromStructure, skyline } = survey;
  let open = surveyCandidates(ground, waterLevelM, land).filter(
    ({ at }) =>
      valueAtM(fromStructure, ...at) > STRUCTURE_CLEARING_M &&
      goals.every((goal) => distanceBetween(at, goal) > GOAL_CLEARING_M),
  );
  const spots: Spot[] = [];
  const take = (at: Spot): void => {
    spots.push(at);
    // Starts only come nearer, so a place that is too near one is out for good.
    open = open.filter((other) => {
      const apartM = distanceBetween(other.at, at);
      if (apartM < MIN_SPACING_M) return false;
      if (apartM < other.nearestStartM) other.nearestStartM = apartM;
      const mayBeHidden = spots.length < HIDDEN_STARTS && other.grade <= GRADE.sloping;
      if (mayBeHidden && apartM < GUN_REACH_M && areInSight(skyline, at, other.at))
        other.exposure += 2 - apartM / GUN_REACH_M;
      return true;
    });
  };
  const fill = (count: number, worstGrade: number, spacingM: number, suits = (_: Spot) => true): void => {
    while (spots.length < count) {
      let best: Candidate | undefined;
      let bestMerit = -Infinity;
      for (const candidate of open) {
        if (candidate.grade > worstGrade || candidate.nearestStartM < spacingM || !suits(candidate.at)) continue;
        const merit = meritOf(ground, candidate, spots);
        if (merit <= bestMerit) continue;
        best = candidate;
        bestMerit = merit;
      }
      if (!best) return;
      take(best.at);
    }
  };
  for (const at of planned) take(at);
  fill(HIDDEN_STARTS, GRADE.sloping, ROOMY_SPACING_M);
  for (const goal of goals) {
    const isHome = (at: Spot): boolean => distanceBetween(at, goal) < HOME_REACH_M;
    const count = spots.length + HOME_STARTS - spots.filter(isHome).length;
    for (let worst = GRADE.sloping; worst <= GRADE.cutOff; worst++) fill(count, worst, MIN_SPACING_M, isHome);
  }
  fill(MAX_STARTS, GRADE.level, ROOMY_SPACING_M);
  for (let worst = GRADE.sloping; worst <= GRADE.wet; worst++) fill(MIN_STARTS, worst, MIN_SPACING_M);
  // The smallest maps are all edge and goal.
  return spots.length > 0 ? spots : [middleOfMap(ground)];
}

function meritOf(ground: Ground, { at, nearestStartM, exposure }: Candidate, spots: readonly Spot[]): number {
  if (spots.length >= HIDDEN_STARTS) return nearestStartM;
  const fromMiddleM = distanceBetween(at, middleOfMap(ground));
  // The opening starts then ring the middle, as the corners of a square.
  if (spots.length === 0) return -Math.abs(fromMiddleM - OPENING_SPACING_M * Math.SQRT1_2);
  const spacingM = spots.length < OPENING_STARTS ? OPENING_SPACING_M : HIDDEN_SPACING_M;
  return -Math.abs(nearestStartM - spacingM) - fromMiddleM / 4 - exposure * HIDING_WORTH_M;
}

function areInSight(ground: Ground, from: Spot, to: Spot): boolean {
  const fromM = valueAtM(ground, ...from) + TURRET_HEIGHT_M;
  const toM = valueAtM(ground, ...to) + TURRET_HEIGHT_M;
  for (let share = 1 / 32; share < 1; share += 1 / 32) {
    const groundM = valueAtM(ground, lerp(from[0], to[0], share), lerp(from[1], to[1], share));
    if (groundM > lerp(fromM, toM, share)) return false;
  }
  return true;
}

function surveyCandidates(ground: Ground, waterLevelM: number, land: DrivableLand): Candidate[] {
  const candidates: Candidate[] = [];
  const stepM = surveyStepM(ground, CANDIDATE_STEP_M, 2);
  for (let zM = EDGE_MARGIN_M; zM <= ground.height * VOXEL_M - EDGE_MARGIN_M; zM += stepM) {
    for (let xM = EDGE_MARGIN_M; xM <= ground.width * VOXEL_M - EDGE_MARGIN_M; xM += stepM) {
      const at: Spot = [xM, zM];
      candidates.push({ at, grade: gradeOf(ground, waterLevelM, land, at), nearestStartM: Infinity, exposure: 0 });
    }
  }
  return candidates;
}

function gradeOf(ground: Ground, waterLevelM: number, land: DrivableLand, at: Spot): number {
  const middleM = valueAtM(ground, at[0], at[1]);
  let unevenM = 0;
  for (const way of COMPASS) {
    const rimM = valueAtM(ground, at[0] + way[0] * SURVEY_RADIUS_M, at[1] + way[1] * SURVEY_RADIUS_M);
    if (Math.min(rimM, middleM) < waterLevelM + VOXEL_M) return GRADE.wet;
    unevenM = Math.max(unevenM, Math.abs(rimM - middleM));
  }
  if (!land.isMainland(at)) return GRADE.cutOff;
  if (unevenM <= 1.2) return GRADE.level;
  return unevenM <= 2 ? GRADE.sloping : GRADE.steep;
}
