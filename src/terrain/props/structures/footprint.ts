import type { PlannedStructure, Spot } from '../../../content/maps/dressing.ts';
import { STRUCTURES, type StructureSize } from '../../../content/maps/structures.ts';
import { distancesFromCurves } from '../../curve.ts';
import { type Grid, type Ground, gridOf } from '../../grid.ts';

const SURVEY_REACH_M = 10;
const SCREEN_HEIGHT_M = 7;

/** All the ground within `radiusM` of a line. */
export interface Footprint {
  readonly from: Spot;
  readonly to: Spot;
  readonly radiusM: number;
}

export function footprintOf({ kind, at: [xM, zM], along }: PlannedStructure): Footprint {
  const [halfLengthM, radiusM] = STRUCTURES[kind].halfM;
  const reachM = halfLengthM - radiusM / 2;
  const [dx, dz] = along.endsWith('x') ? [reachM, 0] : [0, reachM];
  return { from: [xM - dx, zM - dz], to: [xM + dx, zM + dz], radiusM };
}

/** Each column's distance from the nearest structure, and the ground with those that hide a tank standing on it. */
export function surveyStructures(
  ground: Ground,
  structures: readonly PlannedStructure[],
): { fromStructure: Grid; skyline: Ground } {
  // A grid goes on as it ends, so one cell serves, where a large map's would take 16 MB each.
  if (structures.length === 0)
    return { fromStructure: gridOf(1, 1, () => SURVEY_REACH_M), skyline: { ...ground, values: ground.values.slice() } };
  const distancesFrom = (some: readonly PlannedStructure[], reachM: number): Grid => {
    const lines = some.map(footprintOf).map(({ from, to, radiusM }) => [[...from, radiusM], [...to]]);
    return distancesFromCurves(ground.width, ground.height, lines, reachM);
  };
  const sizeOf = ({ kind }: PlannedStructure): StructureSize => STRUCTURES[kind];
  const fromScreen = distancesFrom(
    structures.filter((structure) => sizeOf(structure).isScreen),
    0,
  ).values;
  const values = withScreens(ground.values, fromScreen);
  return { fromStructure: distancesFrom(structures, SURVEY_REACH_M), skyline: { ...ground, values } };
}

function withScreens(groundM: Float32Array, fromScreenM: Float32Array): Float32Array {
  const heightsM = groundM.slice();
  for (let column = 0; column < heightsM.length; column++)
    if (fromScreenM[column] < -1.5) heightsM[column] += SCREEN_HEIGHT_M;
  return heightsM;
}
