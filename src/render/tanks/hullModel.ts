import { bothSides, box, coat, type Model, rod } from './sculpt.ts';

/** In hull space. The hit box is 28 voxels wide, 13.6 high and 52 long. */
export const HULL_MODEL: Model = {
  voxelM: 1 / 8,
  body: [
    // The tub between the tracks, undercut at nose and tail.
    box('armour', [-8, 8], [2, 10], [-25, 26], (_x, y, z) => Math.abs(z) < 19 + y),
    box('team', [-8, 8], [10, 14], [-25, 26], (_x, y, z) => z < 26 - 3 * (y - 11)),
    ...bothSides(
      box('team', [8, 14], [12, 13], [-26, 26]),
      box('team', [8, 12], [12, 14], [-24, 18]),
      box('teamShade', [12, 14], [8, 12], [-22, 24], (_x, y, z) => z < 13 + y && z > -11 - y),
    ),
    coat('gunmetal', [-6, 6], [12, 14], [-24, -16]),
  ],
  details: [
    // Engine deck and tail.
    box(null, [-6, 6], [13, 14], [-24, -16]),
    coat('soot', [-6, 6], [12, 13], [-24, -16]),
    ...[-23, -21, -19].map((z) => box('armour', [-6, 6], [13, 14], [z, z + 1])),
    coat('teamShade', [-8, 8], [10, 13], [-25, -24]),
    box('timber', [-7, 7], [11, 13], [-27, -25]),
    box('steel', [-1, 1], [5, 7], [-26, -23]),
    coat('soot', [-2, 2], [8, 10], [-25, -24]),
    // The turret's ring, and the driver's hatch.
    coat('gunmetal', [-9, 9], [13, 14], [-11, 8]),
    box('teamShade', [-3, 3], [14, 15], [13, 17]),
    coat('glass', [-2, 2], [13, 14], [17, 18]),
    // The drills' housing.
    coat('hazard', [-8, 8], [10, 11], [25, 26]),
    coat('soot', [-8, 8], [10, 11], [25, 26], (x) => Math.floor((Math.abs(x) + 1) / 2) % 2 === 1),
    ...bothSides(
      box('gunmetal', [3, 7], [7, 10], [-27, -24]),
      box(null, [4, 6], [8, 9], [-27, -26]),
      coat('soot', [4, 6], [8, 9], [-26, -25]),
      coat('gunmetal', [4, 5], [11, 13], [-27, -25]),
      box('gunmetal', [9, 13], [13, 15], [-26, -24]),
      coat('tailLamp', [10, 12], [13, 14], [-26, -25]),
      box('gunmetal', [9, 13], [13, 15], [20, 23]),
      coat('headlamp', [10, 12], [13, 15], [22, 23]),
      box('rubber', [8, 14], [11, 12], [25, 27]),
      // Skirt plates.
      ...[-14, -5, 4, 13].map((z) => box(null, [13, 14], [8, 12], [z, z + 1])),
      ...[-14, -5, 4, 13].map((z) => coat('soot', [12, 13], [8, 12], [z, z + 1])),
      coat('marking', [13, 14], [8, 12], [14, 22], (_x, y, z) => Math.abs(z - y - 7.5) < 1),
      box('rubber', [13, 14], [7, 8], [-19, 21]),
      coat('marking', [4, 6], [10, 14], [10, 26]),
    ),
    // Stowage differs from side to side.
    box('canvas', [9, 13], [13, 15], [-22, -15]),
    coat('timber', [9, 13], [13, 15], [-19, -18]),
    rod('armour', 'z', [-22, -14], 2, [-11, 13]),
    coat('gunmetal', [-13, -9], [13, 15], [-19, -17]),
    box('timber', [12, 13], [13, 14], [2, 13]),
    box('steel', [12, 14], [13, 14], [13, 16]),
    box('armour', [-14, -11], [13, 15], [8, 16]),
  ],
};

/** Stands in for both tracks and their wheels at a distance. */
export const DISTANT_TRACKS = bothSides(
  box('rubber', [8, 14], [0, 8], [-26, 26], (_x, y, z) => Math.abs(z) < 21 + y),
  box('rubber', [8, 12], [8, 12], [-26, 26]),
  coat('armour', [12, 14], [2, 6], [-22, 22], (_x, _y, z) => (z + 22) % 8 < 4),
);
