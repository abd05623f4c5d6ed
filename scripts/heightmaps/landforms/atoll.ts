import { hollow, ridge, way } from '../../../src/terrain/earthwork.ts';
import type { Landform } from '../../../src/terrain/landform.ts';
import { worksOnBothSides } from '../symmetry.ts';

// biome-ignore format: a crest reads best as a row of points
export const ATOLL: Landform = {
  seed: 31,
  plainM: -3.8,
  rollM: 0.3,
  hills: [],
  plateaus: [],
  rivers: [],
  fords: [],
  ridges: [
    ...worksOnBothSides([
      // The reef flat, which a tank can wade, and on it a high island and a low one.
      ridge([[44, 128, -0.6], [52, 70, -0.6], [96, 36, -0.6], [156, 34, -0.6], [204, 68, -0.6], [212, 128, -0.6]], 23, 0.4, 3),
      ridge([[58, 68, 2.8], [46, 96, 6.5], [48, 128, 10.6], [46, 160, 7], [60, 194, 3]], 11, 0.3, 2.5),
      ridge([[112, 36, 2.6], [132, 36, 4.2], [154, 38, 3.2]], 10, 0.3, 2.5),
      // The sand spit out to the lighthouse.
      ridge([[130, 50, 1.2], [124, 76, 1], [128, 94, 3.6], [128, 116, 10]], 6, 0.45, 1),
      // Sea stacks, and crags to drill.
      ridge([[14, 24, 13]], 4, 3, 1.5),
      ridge([[28, 12, 7]], 2, 3, 1),
      ridge([[16, 226, 10]], 3, 3, 1.5),
      ridge([[62, 92, 15], [70, 90, 13]], 2.5, 2.2, 1.5),
      ridge([[62, 170, 12]], 2.5, 2.2, 1),
    ]),
    ridge([[60, 128, 10.5], [196, 128, 10.5]], 14, 2.4, 1.6),
  ],
  works: worksOnBothSides([
    hollow([[92, 100, -3.8], [96, 128, -3.8], [92, 156, -3.8]], 7.5, 5, 0.6),
    way([[125, 80, 1.2], [128, 116, 10.5]], 4.5, 1.2),
  ]),
};
