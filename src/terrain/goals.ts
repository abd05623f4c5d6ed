import type { Spot } from '../content/maps/dressing.ts';
import { GOAL } from '../content/maps.ts';
import { VOXEL_M, VOXELS_PER_M } from '../content/units.ts';
import { clamp, lerp, smoothstep } from '../core/scalar.ts';
import { distanceBetween } from './curve.ts';
import { DrivableLand } from './drivable.ts';
import { type Ground, valueAtM } from './grid.ts';
import { reshapeAround } from './reshape.ts';
import { COMPASS, surveyStepM } from './startSpots.ts';

export type GoalSpots = readonly [Spot, Spot];

const CANDIDATE_STEP_M = 8;
/** A small map has less, or its two goals would lie on each other. */
const EDGE_MARGIN_M = 28;
/** Only so many of the best places are tried in pairs. */
const SHORTLIST = 260;
const MOUND_SLOPE = 0.3;
const MOUND_REACH_M = 40;
/** A mound is heaped no higher than this to lift a goal clear of the water. */
const MAX_MOUND_M = 6;

interface Candidate {
  readonly at: Spot;
  readonly heightM: number;
  /** Roughly the metres of earth to move. */
  readonly cost: number;
}

/** Two level, high places the right way apart, alike in height, and by choice with water or a cliff between them. */
export function chooseGoalSpots(ground: Ground, waterLevelM: number): GoalSpots {
  const shortlist = surveyCandidates(ground, waterLevelM)
    .sort((a, b) => a.cost - b.cost)
    .filter((_, rank) => rank < SHORTLIST / 2 || rank % 4 === 0);
  const middle: Spot = [(ground.width * VOXEL_M) / 2, (ground.height * VOXEL_M) / 2];
  let best = { cost: Infinity, spots: [middle, middle] as GoalSpots };
  for (const [index, a] of shortlist.entries()) {
    for (const b of shortlist.slice(index + 1)) {
      const apartM = distanceBetween(a.at, b.at);
      const cost =
        a.cost +
        b.cost +
        3 * Math.abs(apartM - clamp(apartM, GOAL.nearestM, GOAL.farthestM)) +
        Math.abs(a.heightM - b.heightM) +
        0.1 * Math.abs(distanceBetween(a.at, middle) - distanceBetween(b.at, middle));
      if (cost >= best.cost) continue;
      const total = cost + (areParted(ground, waterLevelM, a, b) ? 0 : 6);
      if (total < best.cost) best = { cost: total, spots: [a.at, b.at] };
    }
  }
  return best.spots;
}

/** On level ground no place is better than another: they face each other across the middle, the long way. */
export function facingGoals({ width, height }: Ground): GoalSpots {
  const [middleXM, middleZM] = [(width * VOXEL_M) / 2, (height * VOXEL_M) / 2];
  const halfM = Math.max(middleXM, middleZM);
  const outM = Math.min(GOAL.farthestM / 2, halfM - marginM(2 * halfM));
  const at = (side: number): Spot =>
    width >= height ? [middleXM + side * outM, middleZM] : [middleXM, middleZM + side * outM];
  return [at(-1), at(1)];
}

function marginM(sideM: number): number {
  return clamp(sideM / 4, GOAL.radiusM, EDGE_MARGIN_M);
}

function surveyCandidates(ground: Ground, waterLevelM: number): Candidate[] {
  const land = new DrivableLand(ground, waterLevelM);
  const candidates: Candidate[] = [];
  const stepM = surveyStepM(ground, CANDIDATE_STEP_M, 4);
  const [widthM, depthM] = [ground.width * VOXEL_M, ground.height * VOXEL_M];
  const [marginXM, marginZM] = [widthM, depthM].map(marginM);
  for (let zM = marginZM; zM <= depthM - marginZM; zM += stepM) {
    for (let xM = marginXM; xM <= widthM - marginXM; xM += stepM) {
      const heightM = valueAtM(ground, xM, zM);
      const ring = (radiusM: number): number[] => heightsAround(ground, [xM, zM], radiusM);
      const unevenM = Math.max(...ring(GOAL.radiusM).map((rimM) => Math.abs(rimM - heightM)));
      const wetPlaces = [...ring(GOAL.radiusM), ...ring(2 * GOAL.radiusM)].filter((rimM) => rimM < waterLevelM).length;
      const tooLowM = Math.max(0, waterLevelM + GOAL.earthM - heightM);
      const cost = unevenM + tooLowM + 2 * wetPlaces + (land.isMainland([xM, zM]) ? 0 : 15);
      candidates.push({ at: [xM, zM], heightM, cost });
    }
  }
  return candidates;
}

function areParted(ground: Ground, waterLevelM: number, a: Candidate, b: Candidate): boolean {
  const gorgeM = Math.max(waterLevelM - 2, Math.min(a.heightM, b.heightM) - 14);
  for (let share = 0.25; share <= 0.75; share += 1 / 32) {
    if (valueAtM(ground, lerp(a.at[0], b.at[0], share), lerp(a.at[1], b.at[1], share)) < gorgeM) return true;
  }
  return false;
}

/** The height of a goal's ground: a whole number of voxels, with room to tunnel under it in the dry if that can be. */
export function goalLevelM(ground: Ground, waterLevelM: number, at: Spot): number {
  const naturalM = Math.max(valueAtM(ground, ...at), waterLevelM);
  const levelM = clamp(waterLevelM + GOAL.earthM, naturalM, naturalM + MAX_MOUND_M);
  return Math.round(levelM * VOXELS_PER_M) * VOXEL_M;
}

/** Makes a goal's level ground, and slopes that a tank can drive up to it. Gorges and crags beside it are left alone. */
export function raiseMound(ground: Ground, at: Spot, levelM: number): void {
  const rimM = heightsAround(ground, at, GOAL.radiusM);
  const [lowestM, highestM] = [Math.min(...rimM), Math.max(...rimM)];
  const reachM = GOAL.radiusM + Math.max(levelM - lowestM, highestM - levelM) / (MOUND_SLOPE / 2);
  reshapeAround(ground, at, Math.min(reachM, MOUND_REACH_M), {
    levelM,
    flatM: GOAL.radiusM,
    slope: MOUND_SLOPE,
    spared: (heightM, _slopedM, outM) =>
      outM > 0 ? smoothstep(2, 5, Math.max(lowestM - heightM, heightM - highestM)) : 0,
  });
}

function heightsAround(ground: Ground, [xM, zM]: Spot, radiusM: number): number[] {
  return COMPASS.map(([dx, dz]) => valueAtM(ground, xM + dx * radiusM, zM + dz * radiusM));
}
