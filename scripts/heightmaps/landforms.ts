import type { Spot } from '../../src/content/maps/dressing.ts';
import type { DrawnMapId } from '../../src/content/maps.ts';
import type { Landform, Rise } from '../../src/terrain/landform.ts';

function rise(from: Spot, to: Spot, topM: number, skirtM: number, heightM: number): Rise {
  return { from, to, topM, skirtM, heightM };
}

function butte(from: Spot, to: Spot, topM: number, heightM: number): Rise[] {
  return [rise(from, to, topM + 2, 15, 3.5), rise(from, to, topM, 5, heightM - 3.5)];
}

const VALLEY: Landform = {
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

const MESAS: Landform = {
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
    [24, 124],
    [234, 128],
  ],
};

const FROSTHOLM: Landform = {
  seed: 23,
  plainM: 6,
  rollM: 2.4,
  hills: [
    rise([30, -4], [70, -2], 0, 40, 22),
    rise([244, 4], [258, 44], 0, 44, 26),
    rise([0, 236], [30, 256], 0, 42, 18),
    rise([98, 198], [96, 204], 3, 8, 9),
    rise([246, 128], [250, 156], 4, 8, 10),
    rise([130, 56], [136, 62], 3, 8, 8),
    rise([52, 204], [62, 216], 1, 11, 2.4),
  ],
  plateaus: [rise([72, 146], [196, 94], 20, 38, 13)],
  // biome-ignore format: a river reads best as a row of points
  rivers: [
    [
      [150, -16, 9], [157, 18, 10], [172, 54, 8], [173, 92, 7.2], [168, 126, 7.2], [164, 158, 10],
      [170, 188, 19], [196, 212, 12], [224, 229, 10], [272, 240, 9],
    ],
    [[-16, 72, 9], [20, 80, 10], [54, 100, 8], [80, 126, 7.2], [104, 150, 7.2], [134, 174, 9], [164, 188, 16]],
  ],
  fords: [
    [157, 18],
    [20, 80],
    [224, 229],
  ],
};

export const LANDFORMS: Readonly<Record<DrawnMapId, Landform>> = { valley: VALLEY, mesas: MESAS, frostholm: FROSTHOLM };
