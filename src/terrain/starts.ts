import type { PlannedStart, Spot } from '../content/maps.ts';
import { VOXEL_M, VOXELS_PER_M } from '../content/units.ts';
import { atan2, cos, sin, TURN } from '../core/angle.ts';
import { length2d, lerp, smoothstep } from '../core/scalar.ts';
import { vec3 } from '../core/vec3.ts';
import type { Start } from '../protocol/setup.ts';
import { centreM } from '../voxel/volumeRuns.ts';
import { columnsAround, distanceBetween } from './curve.ts';
import { CELL_M, largestDrivableRegion } from './drivable.ts';
import { cellAt, type Ground, valueAtM } from './grid.ts';

const MIN_STARTS = 24;
const MAX_STARTS = 64;
/** Starts beyond the least number are added only while they can be this far apart. */
const ROOMY_SPACING_M = 24;
/** The first starts are this far from each other, so that a small match meets soon. */
const OPENING_STARTS = 4;
const OPENING_SPACING_M = 85;
/** Level out to here, which is room to pivot, and blended into the land over the skirt. */
export const PAD_RADIUS_M = 4.5;
const PAD_SKIRT_M = 5;
/** No pad's skirt reaches another pad. */
const MIN_SPACING_M = 2 * PAD_RADIUS_M + PAD_SKIRT_M;
const EDGE_MARGIN_M = 11;
const CANDIDATE_STEP_M = 3;
const COMPASS: readonly Spot[] = Array.from({ length: 12 }, (_, i) => [sin((i * TURN) / 12), cos((i * TURN) / 12)]);

interface Candidate {
  readonly at: Spot;
  /** 0 is level ground in the main drivable region; each grade above needs more of a pad, or is cut off. */
  readonly grade: number;
  nearestStartM: number;
}

/** Chooses the starts, `planned` first, and levels a dry pad in `ground` under each. None is inside `isTaken`. */
export function placeStarts(
  ground: Ground,
  waterLevelM: number,
  planned: readonly PlannedStart[],
  isTaken: (at: Spot) => boolean,
): Start[] {
  const candidates = surveyCandidates(ground, waterLevelM).filter(({ at }) => !isTaken(at));
  const middle: Spot = [(ground.width * VOXEL_M) / 2, (ground.height * VOXEL_M) / 2];
  const spots: Spot[] = [];
  const take = (at: Spot): void => {
    spots.push(at);
    for (const other of candidates) other.nearestStartM = Math.min(other.nearestStartM, distanceBetween(other.at, at));
  };
  const merit = ({ at, nearestStartM }: Candidate): number => {
    if (spots.length >= OPENING_STARTS) return nearestStartM;
    const fromMiddleM = distanceBetween(at, middle);
    if (spots.length === 0) return -Math.abs(fromMiddleM - OPENING_SPACING_M * 0.7);
    return -Math.abs(nearestStartM - OPENING_SPACING_M) - fromMiddleM / 4;
  };
  const fill = (count: number, grade: number, spacingM: number): void => {
    while (spots.length < count) {
      const open = candidates.filter((other) => other.grade <= grade && other.nearestStartM >= spacingM);
      if (open.length === 0) return;
      take(open.reduce((best, other) => (merit(other) > merit(best) ? other : best)).at);
    }
  };

  for (const { at } of planned) take(at);
  fill(MAX_STARTS, 0, ROOMY_SPACING_M);
  for (let grade = 1; grade <= 4; grade++) fill(MIN_STARTS, grade, MIN_SPACING_M);
  const heightsM = spots.map((at) => levelPad(ground, waterLevelM, at));
  return spots.map((at, index) => {
    const [toX, toZ] = planned[index]?.facing ?? openView(ground, waterLevelM, at, middle);
    return { position: vec3(at[0], heightsM[index], at[1]), yaw: atan2(toX - at[0], toZ - at[1]) };
  });
}

function surveyCandidates(ground: Ground, waterLevelM: number): Candidate[] {
  const region = largestDrivableRegion(ground, waterLevelM);
  const candidates: Candidate[] = [];
  for (let zM = EDGE_MARGIN_M; zM <= ground.height * VOXEL_M - EDGE_MARGIN_M; zM += CANDIDATE_STEP_M) {
    for (let xM = EDGE_MARGIN_M; xM <= ground.width * VOXEL_M - EDGE_MARGIN_M; xM += CANDIDATE_STEP_M) {
      const middleM = valueAtM(ground, xM, zM);
      let lowestM = middleM;
      let unevenM = 0;
      for (const [dx, dz] of COMPASS) {
        const rimM = valueAtM(ground, xM + dx * 7, zM + dz * 7);
        lowestM = Math.min(lowestM, rimM);
        unevenM = Math.max(unevenM, Math.abs(rimM - middleM));
      }
      const isDry = lowestM >= waterLevelM + VOXEL_M;
      const isConnected = cellAt(region, Math.floor(xM / CELL_M), Math.floor(zM / CELL_M)) === 1;
      let grade = isDry ? 3 : 4;
      if (isDry && isConnected) grade = unevenM <= 1.2 ? 0 : unevenM <= 2.2 ? 1 : 2;
      candidates.push({ at: [xM, zM], grade, nearestStartM: Infinity });
    }
  }
  return candidates;
}

/** Returns the pad's height, a whole number of voxels. */
function levelPad(ground: Ground, waterLevelM: number, [xM, zM]: Spot): number {
  const levelM = Math.max(Math.round(valueAtM(ground, xM, zM) * VOXELS_PER_M) * VOXEL_M, waterLevelM + VOXEL_M);
  const reachM = PAD_RADIUS_M + PAD_SKIRT_M;
  const [startX, endX] = columnsAround(xM, xM, reachM, ground.width);
  const [startZ, endZ] = columnsAround(zM, zM, reachM, ground.height);
  for (let z = startZ; z < endZ; z++) {
    for (let x = startX; x < endX; x++) {
      const share = smoothstep(reachM, PAD_RADIUS_M, length2d(centreM(x) - xM, centreM(z) - zM));
      ground.values[z * ground.width + x] = lerp(cellAt(ground, x, z), levelM, share);
    }
  }
  return levelM;
}

/** A spot to face: toward the middle of the map, as far as that leaves a clear run ahead. */
function openView(ground: Ground, waterLevelM: number, [xM, zM]: Spot, middle: Spot): Spot {
  const views = COMPASS.map(([dx, dz]) => {
    let runM = 0;
    for (let lastM = valueAtM(ground, xM, zM); runM < 30; runM += 2) {
      const nextM = valueAtM(ground, xM + dx * (runM + 2), zM + dz * (runM + 2));
      if (nextM < waterLevelM || Math.abs(nextM - lastM) > 0.9) break;
      lastM = nextM;
    }
    const ahead: Spot = [xM + dx * 10, zM + dz * 10];
    return { ahead, merit: runM - 1.5 * distanceBetween(ahead, middle) };
  });
  return views.reduce((best, view) => (view.merit > best.merit ? view : best)).ahead;
}
