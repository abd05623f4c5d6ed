import { bothSides, box, coat, type Model, rod } from './sculpt.ts';

/** In turret space. The hit box is 18.4 voxels wide, 7.2 high and 23.2 long. */
export const TURRET_MODEL: Model = {
  voxelM: 1 / 8,
  body: [
    box('team', [-9, 9], [0, 7], [-12, 12], (x, y, z) => {
      const side = Math.abs(x);
      const cheek = z < 12 - 2 * Math.max(0, side - 6.5);
      const brow = y < 5 || z < 12 - 3 * (y - 5);
      const bustle = z > -9 || (y > 2 && side < 8);
      return cheek && brow && bustle && (y < 6 || side < 8);
    }),
  ],
  details: [
    coat('gunmetal', [-9, 9], [0, 1], [-12, 12]),
    box(null, [-3, 3], [1, 7], [10, 12]),
    coat('soot', [-3, 3], [1, 6], [9, 10]),
    // The commander's cupola, the gunner's sight and the loader's hatch.
    rod('armour', 'y', [7, 8], 3, [-5, 1]),
    coat('glass', [-6, -4], [7, 8], [3, 4]),
    rod('teamShade', 'y', [8, 9], 2, [-5, 1]),
    box('armour', [4, 7], [6, 8], [5, 8]),
    coat('glass', [5, 7], [7, 8], [7, 8]),
    box('teamShade', [3, 7], [7, 8], [-2, 2]),
    // The mortar's bed.
    coat('gunmetal', [-3, 3], [6, 7], [-10, -3]),
    // The bustle's rack and its load.
    box('gunmetal', [-7, 7], [2, 3], [-13, -12]),
    box('canvas', [0, 6], [3, 6], [-13, -11]),
    coat('timber', [2, 3], [3, 6], [-13, -11]),
    box('armour', [-6, -2], [3, 6], [-13, -12]),
    coat('marking', [-5, -3], [4, 5], [-13, -12]),
    box('gunmetal', [6, 7], [7, 9], [-11, -10]),
    ...bothSides(
      box('armour', [2, 3], [7, 9], [-8, -5]),
      coat('marking', [4, 6], [6, 7], [-12, 12]),
      box('teamShade', [9, 10], [2, 5], [-8, -1]),
      coat('marking', [9, 10], [3, 4], [-7, -2]),
      ...[1, 3, 5].map((z) => box('gunmetal', [9, 10], [3, 5], [z, z + 1])),
    ),
  ],
};

/** The part of the gun that elevates but does not recoil. Its origin is the gun's pivot. */
const MANTLET = box('teamShade', [-4, 4], [-4, 4], [-2, 4], (_x, y, z) => z < 2 || Math.abs(y) < 3);

/** Along +z from its pivot. */
export const GUN_MODEL: Model = {
  voxelM: 1 / 12,
  body: [
    MANTLET,
    rod('armour', 'z', [0, 38], 2),
    rod('team', 'z', [4, 12], 2.6),
    box('gunmetal', [-3, 3], [-2, 2], [33, 38]),
  ],
  details: [
    rod('team', 'z', [19, 26], 2.6),
    coat('marking', [-3, 3], [-3, 3], [22, 24]),
    rod('gunmetal', 'z', [4, 6], 3.3),
    ...bothSides(box(null, [2, 3], [-1, 1], [34, 37]), coat('soot', [1, 2], [-1, 1], [34, 37])),
    box(null, [-1, 1], [-1, 1], [37, 38]),
    coat('soot', [-1, 1], [-1, 1], [36, 37]),
  ],
};

/** Along +z from its pivot. */
export const MORTAR_MODEL: Model = {
  voxelM: 1 / 12,
  body: [rod('armour', 'z', [-2, 16], 2.6)],
  details: [
    rod('gunmetal', 'z', [-2, 2], 3.2),
    rod('gunmetal', 'z', [13, 16], 3.2),
    coat('hazard', [-3, 3], [-3, 3], [10, 12]),
    rod(null, 'z', [14, 16], 2),
    rod('soot', 'z', [13, 14], 2),
  ],
};
