import { RANGE_SPOTS } from '../../../src/content/maps/range.ts';
import { hollow, ridge, way } from '../../../src/terrain/earthwork.ts';
import { type Landform, rise } from '../../../src/terrain/landform.ts';

const LEVEL_M = 11;
const GORGE_Z = (RANGE_SPOTS.nearRim[1] + RANGE_SPOTS.farRim[1]) / 2;

// biome-ignore format: a crest reads best as a row of points
export const RANGE: Landform = {
  seed: 83,
  width: 256,
  depth: 256,
  plainM: LEVEL_M,
  rollM: 0,
  hills: [rise([0, 4], [14, -4], 0, 34, 11), rise([128, 10], [116, -6], 0, 32, 13)],
  plateaus: [],
  rivers: [],
  fords: [],
  ridges: [ridge([[...RANGE_SPOTS.hillTop, LEVEL_M + 8]], 4.5, 1.3, 0.8)],
  works: [
    // The stream is shallow, and a ramp leads back up, so that a fall costs a learner only time.
    hollow([[-8, GORGE_Z, -0.9], [136, GORGE_Z, -0.9]], 9, 6, 0.5),
    way([[121, GORGE_Z + 10, -0.9], [121, 116, LEVEL_M]], 4.5, 4),
  ],
};
