import { hollow, ridge, way } from '../../../src/terrain/earthwork.ts';
import { type Landform, rise } from '../../../src/terrain/landform.ts';

// biome-ignore format: a crest reads best as a row of points
export const CALDERA: Landform = {
  seed: 71,
  plainM: 10.6,
  rollM: 0.9,
  hills: [
    // Spoil heaps and old cinder cones.
    rise([28, 206], [40, 222], 3, 17, 6.5),
    rise([228, 206], [216, 222], 3, 17, 6.5),
    rise([26, 40], [26, 40], 4, 18, 9),
    rise([232, 44], [232, 44], 4, 18, 9),
  ],
  plateaus: [rise([104, 82], [152, 82], 10, 14, 10.5)],
  rivers: [],
  fords: [],
  ridges: [
    ridge([[128, 16, 43]], 11, 0.86, 2),
    // Dykes of old lava, a few seconds' drilling thick.
    ridge([[64, 84, 17], [82, 102, 19], [88, 116, 16]], 2.5, 2.6, 1),
    ridge([[192, 84, 17], [174, 102, 19], [168, 116, 16]], 2.5, 2.6, 1),
  ],
  works: [
    hollow([[128, 16, 36]], 6, 1.6, 0.6),
    hollow([[128, 22, 36], [128, 32, 35]], 1.5, 2),
    // The pit's benches, and the rift that runs into it.
    hollow([[122, 190, 6.5], [134, 190, 6.5]], 40, 5, 0.7),
    hollow([[122, 188, 2.5], [134, 188, 2.5]], 28, 5, 0.7),
    hollow([[124, 186, -3.6], [132, 186, -3.6]], 16, 2.2, 0.7),
    hollow([[128, 62, -3.6], [128, 82, -3.6], [133, 108, -3.6], [126, 134, -3.6], [128, 176, -3.6]], 7.5, 5, 0.9),
    // Haul roads.
    way([[64, 190, 10.5], [86, 190, 6.5]], 4.5, 1.5),
    way([[192, 190, 10.5], [170, 190, 6.5]], 4.5, 1.5),
    way([[128, 229, 6.5], [128, 212, 2.5]], 4.5, 2.5),
  ],
};
