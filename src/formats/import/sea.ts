import { IMPORT_WATER } from '../../content/importing.ts';
import { type Grid, quantilesOf } from '../../terrain/grid.ts';
import { resampled } from '../../terrain/import/resample.ts';
import type { Heightmap } from '../sources/source.ts';
import { type Crop, NO_CROP } from './importJob.ts';

const SURVEY_SIDE = 64;
const SMALLEST_CROP = 6;

/** Whether heights in metres reach down to the sea, and up out of it. */
export function hasSea(heightsM: Grid): boolean {
  const quantile = quantilesOf(heightsM);
  return quantile(0.02) <= 0 && quantile(1) > 0;
}

/** All of a survey, unless it is mostly sea: then the largest part of it that is mostly land. */
export function cropToLand(survey: Heightmap): Crop {
  if (!survey.isSurvey || survey.min > 0 || survey.max <= 0) return NO_CROP;
  const { values } = resampled(survey, NO_CROP, SURVEY_SIDE, SURVEY_SIDE);
  for (let side = SURVEY_SIDE; side >= SMALLEST_CROP; side = Math.floor(side * 0.85)) {
    // Square on the ground, where the survey allows.
    const aspect = (survey.width * (survey.aspect ?? 1)) / survey.height;
    const [across, down] = (side === SURVEY_SIDE ? [1, 1] : [Math.min(1, 1 / aspect), Math.min(1, aspect)]).map(
      (share) => Math.ceil(side * share),
    );
    let best = { sea: Infinity, left: 0, top: 0 };
    for (let top = 0; top + down <= SURVEY_SIDE; top++) {
      for (let left = 0; left + across <= SURVEY_SIDE; left++) {
        let sea = 0;
        for (let y = top; y < top + down; y++) {
          for (let x = left; x < left + across; x++) sea += Number(values[y * SURVEY_SIDE + x] <= 0.5);
        }
        if (sea < best.sea) best = { sea, left, top };
      }
    }
    if (best.sea > IMPORT_WATER.mostSeaShare * across * down) continue;
    const [left, top, width, height] = [best.left, best.top, across, down].map((cells) => cells / SURVEY_SIDE);
    return { left, top, width, height };
  }
  return NO_CROP;
}
