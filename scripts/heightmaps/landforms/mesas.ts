import { butte, type Landform, rise } from '../../../src/terrain/landform.ts';

export const MESAS: Landform = {
  seed: 5,
  plainM: 6,
  rollM: 1.8,
  hills: [
    // Each butte stands on its own heap of scree, and the largest have a second storey.
    ...butte([30, 40], [66, 30], 13, 15),
    rise([34, 38], [46, 35], 5, 4, 7),
    ...butte([112, 40], [114, 44], 4, 19),
    ...butte([204, 30], [232, 50], 11, 17),
    rise([222, 42], [228, 48], 4, 4, 6),
    ...butte([20, 226], [44, 236], 9, 14),
    ...butte([98, 174], [102, 176], 3, 9),
    ...butte([120, 226], [126, 232], 5, 18),
    ...butte([190, 218], [230, 222], 11, 13),
    rise([64, 64], [84, 70], 1, 12, 2.6),
    rise([66, 214], [80, 226], 1, 12, 2.6),
  ],
  plateaus: [rise([152, 100], [152, 144], 22, 38, 13)],
  // biome-ignore format: a river reads best as a row of points
  rivers: [
    [
      [-16, 116, 9], [24, 124, 10], [56, 138, 9], [88, 142, 8], [116, 126, 7.2], [144, 110, 7.2],
      [170, 118, 7.2], [190, 136, 7.5], [214, 134, 9], [234, 128, 10], [272, 120, 9],
    ],
  ],
  fords: [
    [10, 121],
    [248, 125],
  ],
};
