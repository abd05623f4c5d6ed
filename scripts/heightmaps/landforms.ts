import type { DrawnMapId, Spot } from '../../src/content/maps.ts';
import type { Landform, Rise } from '../../src/terrain/landform.ts';

function rise(from: Spot, to: Spot, topM: number, skirtM: number, heightM: number): Rise {
  return { from, to, topM, skirtM, heightM };
}

const VALLEY: Landform = {
  seed: 11,
  plainM: 6,
  rollM: 2.2,
  hills: [
    // The skyline.
    rise([226, 34], [244, 70], 0, 52, 22),
    rise([4, 6], [-6, 30], 0, 38, 16),
    rise([2, 110], [8, 124], 0, 40, 12),
    rise([20, 256], [60, 262], 0, 42, 13),
    // Bluffs to tunnel through.
    rise([94, 178], [92, 190], 4, 9, 9),
    rise([222, 112], [236, 146], 4, 9, 9),
    // Ridges to stand hull down behind.
    rise([146, 200], [150, 214], 1, 11, 2.4),
    rise([28, 176], [50, 182], 1, 12, 2.6),
    rise([232, 212], [240, 236], 1, 13, 3),
  ],
  plateaus: [rise([70, 90], [140, 88], 22, 38, 13)],
  rivers: [
    [
      [62, -16, 9],
      [74, 20, 10],
      [98, 46, 8],
      [110, 76, 7.2],
      [105, 108, 7.2],
      [112, 138, 8],
      [140, 156, 9],
      [168, 176, 9.5],
      [178, 206, 9],
      [192, 236, 10],
      [206, 274, 9],
    ],
  ],
  fords: [
    [74, 20],
    [192, 236],
  ],
};

export const LANDFORMS: Readonly<Record<DrawnMapId, Landform>> = { valley: VALLEY };
