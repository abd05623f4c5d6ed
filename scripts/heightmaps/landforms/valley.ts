import { type Landform, rise } from '../../../src/terrain/landform.ts';

export const VALLEY: Landform = {
  seed: 11,
  plainM: 6,
  rollM: 2.2,
  hills: [
    // The skyline.
    rise([226, 34], [244, 70], 0, 52, 18),
    rise([224, 40], [234, 60], 5, 5, 6),
    rise([-6, 50], [-8, 70], 0, 34, 13),
    rise([2, 110], [8, 124], 0, 40, 12),
    rise([20, 256], [60, 262], 0, 42, 13),
    // Bluffs to tunnel through.
    rise([94, 178], [92, 190], 4, 9, 9),
    rise([222, 112], [236, 146], 4, 9, 9),
    // Ridges to stand hull down behind.
    rise([146, 200], [150, 214], 1, 11, 2.4),
    rise([28, 176], [50, 182], 1, 12, 2.6),
    rise([168, 238], [186, 248], 1, 13, 3),
  ],
  plateaus: [rise([70, 90], [140, 88], 22, 38, 13)],
  // biome-ignore format: a river reads best as a row of points
  rivers: [
    [
      [16, -14, 9], [52, 24, 9.5], [82, 38, 8.5], [103, 55, 7.5], [110, 80, 7.2], [105, 108, 7.2], [112, 138, 8],
      [140, 156, 9], [166, 175, 9.5], [184, 200, 8.5], [213, 206, 9], [232, 230, 9.5], [268, 268, 9],
    ],
  ],
  fords: [
    [52, 24],
    [232, 230],
  ],
};
