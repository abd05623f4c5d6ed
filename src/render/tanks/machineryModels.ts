import { TURN } from '../../core/angle.ts';
import { box, coat, type Model, rod } from './sculpt.ts';

export const WHEEL_RADIUS_M = 0.4;

/** It turns about x, and shows its +x side. */
export const WHEEL_MODEL: Model = {
  voxelM: WHEEL_RADIUS_M / 4,
  body: [rod('rubber', 'x', [-2, 2], 4)],
  details: [
    coat('armour', [1, 2], [-3, 3], [-3, 3], (_x, y, z) => Math.hypot(y, z) < 3),
    coat('team', [1, 2], [-1, 1], [-1, 1]),
  ],
};

/** One link of a track. It runs along z, and is a little shorter than its place, which makes the tread. */
export const LINK_MODEL: Model = {
  voxelM: 1 / 16,
  body: [box('track', [-5, 5], [-1, 1], [-1, 2])],
  details: [],
};

const AUGER_LENGTH = 14;
const AUGER_RADIUS = 4.6;

function augerRadiusAt(z: number): number {
  return AUGER_RADIUS - ((AUGER_RADIUS - 0.6) * z) / AUGER_LENGTH;
}

/** A cone along +z, on a shaft that runs back from the origin. */
export const AUGER_MODEL: Model = {
  voxelM: 1 / 10,
  body: [
    box('gunmetal', [-1, 1], [-1, 1], [-12, 0]),
    box('steel', [-5, 5], [-5, 5], [0, AUGER_LENGTH], (x, y, z) => Math.hypot(x, y) < augerRadiusAt(z - (z % 2))),
  ],
  details: [
    rod('hazard', 'z', [-2, 0], 3.2),
    coat('gunmetal', [-5, 5], [-5, 5], [0, AUGER_LENGTH], (x, y, z) => {
      const turns = Math.atan2(y, x) / TURN + Math.floor(z / 2) / 4 + 1;
      return turns % 1 < 0.4;
    }),
  ],
};
