import { TURN } from '../../core/angle.ts';
import { bothSides, box, coat, every, model, rod } from '../models/sculpt.ts';
import { HULL_VOXEL_M } from './hullModels.ts';

export const WHEEL_RADIUS_M = 0.4;
export const TYRE_RADIUS_M = 0.72;

function turnsAbout(u: number, v: number): number {
  return Math.atan2(v, u) / TURN + 1;
}

/** A track's road wheel. Like a tyre, it turns about x and shows its +x side. */
export const WHEEL_MODEL = model(
  WHEEL_RADIUS_M / 4,
  [rod('rubber', 'x', [-2, 2], 4)],
  [
    coat('armour', [1, 2], [-3, 3], [-3, 3], (_x, y, z) => Math.hypot(y, z) < 3),
    box('teamBright', [2, 3], [-1, 1], [-1, 1]),
  ],
);

/** One link of a track. It runs along z, and is a little shorter than its place, which makes the tread. */
export const LINK_MODEL = model(1 / 16, [box('track', [-5, 5], [-1, 1], [-1, 2])]);

/** Stands in for both tracks and their wheels at a distance, and in shadows. */
export const DISTANT_TRACKS = model(
  HULL_VOXEL_M,
  bothSides(
    box('rubber', [8, 12], [0, 12], [-26, 26], (_x, y, z) => y > 4 || Math.abs(z) < 22),
    box('rubber', [12, 14], [0, 8], [-22, 22]),
    ...every(8, -22, 22).map((z) => coat('armour', [12, 14], [2, 6], [z, z + 4])),
  ),
);

export const TYRE_MODEL = model(
  TYRE_RADIUS_M / 6,
  [rod('rubber', 'x', [-3, 3], 6)],
  [
    coat(
      'track',
      [-3, 3],
      [-6, 6],
      [-6, 6],
      (_x, y, z) => Math.hypot(y, z) > 5 && (turnsAbout(y, z) * 8 + 0.25) % 1 < 0.5,
    ),
    rod(null, 'x', [2, 3], 3.6),
    rod('teamBright', 'x', [1, 2], 3.6),
    box('steel', [1, 3], [-1, 1], [-1, 1]),
    box('steel', [1, 2], [-3, 3], [-1, 1]),
  ],
);

const withinCushion = (x: number, z: number, inset: number): boolean =>
  Math.abs(x) < 15 - inset &&
  Math.abs(z) < 27 - inset &&
  Math.abs(x) + Math.abs(z) < 38 - inset &&
  (z < 20 || Math.abs(x) > 8);

/** In voxels of hull space: the fans in each flank, at this height. */
export const FANS = { x: 13.5, y: 8, z: [-14, 0, 14] } as const;

export const CUSHION_MODEL = model(
  HULL_VOXEL_M,
  [
    box('teamLamp', [-15, 15], [0.9, 2], [-27, 27], (x, _y, z) => withinCushion(x, z, 1)),
    box('rubber', [-15, 15], [2, 5], [-27, 27], (x, _y, z) => withinCushion(x, z, 0)),
    ...bothSides(box('team', [8, 14], [5, 12], [-25, 25], (_x, y, z) => Math.abs(z) < 31 - y)),
  ],
  bothSides(
    ...every(4, -22, 23).map((z) => coat('gunmetal', [14, 15], [2, 5], [z, z + 1])),
    ...FANS.z.flatMap((z) => [
      rod('armour', 'x', [13, 15], 4.2, [FANS.y, z]),
      rod(null, 'x', [13, 15], 3.2, [FANS.y, z]),
      rod('teamGlimmer', 'x', [12, 13], 3.2, [FANS.y, z]),
    ]),
    box('gunmetal', [9, 14], [5, 11], [-27, -21]),
    coat('teamLamp', [10, 13], [6, 10], [-27, -26]),
    coat('soot', [10, 13], [7, 9], [-27, -26]),
  ),
);

/** It turns about x. */
export const FAN_MODEL = model(
  1 / 16,
  [],
  [
    box('gunmetal', [0, 1], [-6, 6], [-1, 1]),
    box('gunmetal', [0, 1], [-1, 1], [-6, 6]),
    box('steel', [0, 2], [-1, 1], [-1, 1]),
  ],
);
