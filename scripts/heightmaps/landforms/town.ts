import { STREET_LEVEL_M } from '../../../src/content/maps/town.ts';
import { hollow } from '../../../src/terrain/earthwork.ts';
import type { Landform } from '../../../src/terrain/landform.ts';
import { worksOnBothSides } from '../symmetry.ts';

// biome-ignore format: a crest reads best as a row of points
export const TOWN: Landform = {
  seed: 67,
  plainM: STREET_LEVEL_M,
  rollM: 0,
  hills: [],
  plateaus: [],
  rivers: [],
  fords: [],
  works: [
    hollow([[128, 33, -3.5], [128, 223, -3.5]], 9, 20),
    ...worksOnBothSides([
      // At each end, slipways run down to a ford.
      hollow([[128, -10, -0.5], [128, 30, -0.5]], 9, 20),
      hollow([[94, 13, STREET_LEVEL_M], [118, 13, -0.5]], 6.5, 20),
      hollow([[162, 13, STREET_LEVEL_M], [138, 13, -0.5]], 6.5, 20),
      // Shell holes to lie hull down in.
      hollow([[86, 128, 3.8]], 1.5, 0.4, 0.5),
      hollow([[40, 44, 4]], 1, 0.4, 0.5),
      hollow([[70, 236, 3.8]], 2, 0.4, 0.5),
    ]),
  ],
};
