import type { TurretId } from '../../content/parts.ts';
import { GAUGE_PAINTS } from '../models/paints.ts';
import { bothSides, box, coat, every, type Model, model, rod, type Stroke } from '../models/sculpt.ts';

// In turret space. The hit box is 18.4 voxels wide, 7.2 high and 23.2 long.

/** The energy gauge is on the back, where the player's camera is. `tailZ` is its face. */
function turret(tailZ: number, body: Stroke[], details: Stroke[]): Model {
  return model(1 / 8, body, [
    coat('gunmetal', [-11, 11], [0, 1], [-13, 13]),
    box(null, [-3, 3], [1, 8], [10, 13]),
    coat('soot', [-3, 3], [1, 6], [9, 10]),
    box('gunmetal', [-3, 3], [6, 7], [-10, -3]),
    ...details,
    box('soot', [-6, 7], [2, 6], [tailZ, tailZ + 3]),
    ...GAUGE_PAINTS.map((paint, cell) => coat(paint, [4 - 3 * cell, 6 - 3 * cell], [3, 5], [tailZ, tailZ + 1])),
  ]);
}

const STANDARD = turret(
  -13,
  [
    box('team', [-9, 9], [0, 7], [-12, 12], (x, y, z) => {
      const side = Math.abs(x);
      const cheek = z < 12 - 2 * Math.max(0, side - 6.5);
      const brow = y < 5 || z < 12 - 3 * (y - 5);
      const bustle = z > -9 || (y > 2 && side < 8);
      return cheek && brow && bustle && (y < 6 || side < 8);
    }),
    ...bothSides(coat('energy', [8, 9], [2, 4], [-8, -2])),
  ],
  [
    rod('armour', 'y', [7, 8], 3, [-5, 1]),
    coat('glass', [-6, -4], [7, 8], [3, 4]),
    rod('teamShade', 'y', [8, 9], 2, [-5, 1]),
    box('armour', [4, 7], [6, 8], [5, 8]),
    coat('glass', [5, 7], [7, 8], [7, 8]),
    box('teamShade', [3, 7], [7, 8], [-2, 2]),
    ...bothSides(
      coat('marking', [4, 6], [6, 7], [-12, 12]),
      box('gunmetal', [9, 10], [4, 5], [-8, -1]),
      ...[1, 3, 5].map((z) => box('gunmetal', [9, 10], [3, 5], [z, z + 1])),
    ),
  ],
);

/** An arrowhead. */
const SWIFT = turret(
  -12,
  [
    box('team', [-10, 10], [0, 7], [-11, 12], (x, y, z) => {
      const side = Math.abs(x);
      return side < 11.5 - Math.abs(y - 2.5) && 2 * side + z < 19 && z < 20 - 2 * y;
    }),
    ...bothSides(
      box('marking', [6, 7.1], [4, 8.9], [-12, -4], (_x, y, z) => y + z < 0),
      coat('energy', [8, 10], [2, 3.1], [-10, 2]),
    ),
  ],
  [
    coat('marking', [-1, 1], [4, 7], [-3, 10]),
    box('gunmetal', [2, 6], [7, 8], [0, 4]),
    coat('glass', [3, 5], [7, 8], [3, 4]),
  ],
);

/** A dome, girdled with light, with a flask on each shoulder. */
const REACTOR = turret(
  -12,
  [
    box(
      'team',
      [-10, 10],
      [0, 8],
      [-12, 12],
      (x, y, z) => Math.hypot(x / 10, z / 12, Math.max(0, 2 * Math.floor(y / 2) - 2) / 5.6) < 1,
    ),
    coat('energy', [-10, 10], [2, 3.1], [-12, 8]),
    ...bothSides(box('energy', [6, 10], [5, 8], [-10, -2])),
  ],
  [
    coat('gunmetal', [-10, 10], [1, 2], [-12, 12]),
    ...bothSides(...every(3, -11, -1).map((z) => box('copper', [5, 10], [4, 9], [z, z + 1], (x, y) => x + y < 17.5))),
    rod('gunmetal', 'y', [7, 8], 3, [0, 2]),
    rod('energy', 'y', [7, 9], 1.6, [0, 2]),
  ],
);

/** A keep, with slabs hung on its cheeks. */
const BASTION = turret(
  -13,
  [
    box('team', [-10, 10], [0, 8], [-12, 12]),
    ...bothSides(box('teamShade', [4, 10], [1, 8], [8, 12.9]), coat('energy', [8, 10], [4, 6], [-10, -4])),
  ],
  [
    box(null, [-3, 3], [7, 8], [-11, -2]),
    ...bothSides(
      ...[-3, 3].map((z) => box('teamShade', [10, 11], [1, 7], [z, z + 5])),
      ...[-11, -5, 1].map((z) => box('armour', [7, 10], [8, 9], [z, z + 3])),
      coat('marking', [5, 9], [2, 7], [12, 13], (x, y) => Math.abs(x - y - 2.5) < 1.2),
    ),
    box('gunmetal', [-3, 3], [8, 9], [1, 6]),
    coat('glass', [-2, 2], [8, 9], [5, 6]),
  ],
);

export const TURRET_MODELS: Record<TurretId, Model> = {
  standard: STANDARD,
  swift: SWIFT,
  reactor: REACTOR,
  bastion: BASTION,
};
