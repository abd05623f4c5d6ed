import type { MountId } from '../../content/tankShape.ts';
import { WEAPONS, type WeaponId } from '../../content/weapons.ts';
import { bothSides, box, coat, every, type Model, model, rod, type Stroke, warningStripes } from '../models/sculpt.ts';

// Each lies along +z from its pivot, and ends where the shell leaves: at 38 on the gun mount, at 16 on the mortar's.

const VOXEL_M = 1 / 12;
const MANTLET = box('teamShade', [-4, 4], [-4, 4], [-2, 4], (_x, y, z) => z < 2 || Math.abs(y) < 3);

const gun = (body: Stroke[], details: Stroke[]): Model => model(VOXEL_M, [MANTLET, ...body], details);

function bore(endZ: number, radius: number, centre?: number[]): Stroke[] {
  return [rod(null, 'z', [endZ - 1, endZ], radius, centre), rod('soot', 'z', [endZ - 2, endZ - 1], radius, centre)];
}

const CANNON = gun(
  [rod('armour', 'z', [0, 38], 2), rod('team', 'z', [4, 12], 2.6), box('gunmetal', [-3, 3], [-2, 2], [33, 38])],
  [
    rod('team', 'z', [19, 26], 2.6),
    coat('marking', [-3, 3], [-3, 3], [22, 24]),
    rod('gunmetal', 'z', [4, 6], 3.3),
    ...bothSides(box(null, [2, 3], [-1, 1], [34, 37]), coat('soot', [1, 2], [-1, 1], [34, 37])),
    ...bore(38, 1),
  ],
);
const TWIN_GUNS = gun(
  [box('team', [-4, 4], [-2, 2], [4, 14]), ...bothSides(box('gunmetal', [1.9, 4], [-1.1, 1.1], [14, 38]))],
  [
    box('armour', [-4, 4], [-2, 2], [26, 28]),
    ...bothSides(coat('steel', [1, 4], [-1, 1], [35, 38]), box('brass', [4, 6], [-2, 2], [4, 10])),
  ],
);
const BLUNDERBUSS = gun(
  [
    rod('armour', 'z', [4, 30], 2.6),
    box('gunmetal', [-6, 6], [-3, 3], [26, 38], (x, _y, z) => Math.abs(x) < Math.floor(z / 3) - 6),
  ],
  [rod('team', 'z', [6, 16], 3.4), coat('brass', [-6, 6], [-3, 3], [36, 38]), coat('soot', [-5, 5], [-2, 2], [37, 38])],
);
const RAILS = gun(
  [
    box('team', [-4, 4], [-3, 3], [4, 12]),
    ...bothSides(box('steel', [2, 4], [-2, 2], [12, 38])),
    box('energy', [-2, 2], [-1.1, 1.1], [12, 30]),
  ],
  every(7, 15, 32).map((z) => box('gunmetal', [-5, 5], [-3, 3], [z, z + 2])),
);
const COILS = gun(
  [rod('gunmetal', 'z', [4, 38], 2), rod('armour', 'z', [34, 38], 4.4)],
  [...every(6, 8, 30).map((z) => rod('copper', 'z', [z, z + 3], 3.4)), rod('energy', 'z', [37, 38], 2.6)],
);
const EMITTER = gun(
  [box('marking', [-3, 3], [-3, 3], [4, 22]), box('energy', [-1.1, 1.1], [-1.1, 1.1], [22, 38])],
  [
    ...every(4, 24, 36).map((z) => rod('gunmetal', 'z', [z, z + 1], 3.4 - (z - 24) / 6)),
    coat('energy', [-3, 3], [-1, 1], [7, 19]),
    coat('teamBright', [-1, 1], [2, 3], [4, 22]),
  ],
);
const FORK = gun(
  [
    rod('copper', 'z', [4, 28], 2),
    box('gunmetal', [-6, 6], [-2, 2], [26, 28]),
    ...bothSides(box('steel', [4, 6], [-1.1, 1.1], [28, 38])),
  ],
  [
    ...every(4, 8, 24).map((z) => rod('marking', 'z', [z, z + 1], 3.6)),
    rod('energy', 'z', [28, 33], 2),
    ...bothSides(coat('energy', [4, 6], [-1, 1], [36, 38])),
  ],
);
const LAUNCH_RAIL = gun(
  [box('gunmetal', [-2, 2], [-4, -2], [4, 34]), rod('marking', 'z', [8, 32], 2.6), rod('warhead', 'z', [32, 38], 2)],
  [
    box('teamBright', [-6, 6], [0, 1], [8, 16], (x, _y, z) => Math.abs(x) + z < 18),
    box('teamBright', [-1, 1], [0, 6], [8, 16], (_x, y, z) => y + z < 18),
    coat('soot', [-3, 3], [-2, 3], [28, 29]),
  ],
);
const FLAMER = gun(
  [
    rod('copper', 'z', [4, 30], 1.6),
    rod('gunmetal', 'z', [26, 38], 3.2),
    ...bothSides(rod('warhead', 'z', [4, 16], 2.4, [4, 0])),
  ],
  [
    ...every(3, 28, 36).map((z) => coat('amberLamp', [-4, 4], [-1, 1], [z, z + 1])),
    coat('brass', [-7, 7], [-3, 3], [9, 11]),
    rod('amberLamp', 'z', [37, 38], 1.6),
  ],
);
const CHUTE = gun(
  [box('armour', [-4, 4], [-2, 2], [4, 38]), box('team', [-4, 4], [2, 6], [6, 16])],
  [
    box(null, [-3, 3], [0, 2], [18, 38]),
    ...warningStripes([-4, 4], [-2, 2], [32, 38]),
    rod('warhead', 'y', [0, 2], 2.6, [0, 23]),
  ],
);
const TUBE = gun(
  [rod('team', 'z', [4, 32], 3.6), rod('steel', 'z', [32, 38], 2)],
  [...[10, 20, 30].map((z) => rod('brass', 'z', [z, z + 2], 4.2)), rod('steel', 'z', [32, 35], 3)],
);
const NOZZLE = gun(
  [rod('hazard', 'z', [4, 30], 2.6), rod('gunmetal', 'z', [30, 38], 4.4)],
  [...every(6, 8, 30).map((z) => rod('rubber', 'z', [z, z + 2], 3.3)), ...bore(38, 3.2)],
);

const MORTAR = model(
  VOXEL_M,
  [rod('armour', 'z', [-2, 16], 2.6)],
  [
    rod('gunmetal', 'z', [-2, 2], 3.2),
    rod('gunmetal', 'z', [13, 16], 3.2),
    coat('hazard', [-3, 3], [-3, 3], [10, 12]),
    ...bore(16, 2),
  ],
);
const TWIN_MORTAR = model(VOXEL_M, bothSides(rod('armour', 'z', [-2, 16], 2.6, [3, 0])), [
  box('teamShade', [-6, 6], [-3, 3], [2, 6]),
  coat('marking', [-6, 6], [-3, 3], [11, 13]),
  ...bothSides(...bore(16, 1.6, [3, 0])),
]);
const BOMBARD = model(
  VOXEL_M,
  [rod('gunmetal', 'z', [-2, 16], 4.4)],
  [rod('brass', 'z', [13, 16], 5), coat('teamBright', [-5, 5], [-5, 5], [4, 8]), ...bore(16, 3.4)],
);
const RACK = model(
  VOXEL_M,
  [box('team', [-8, 8], [-2, 6], [-2, 15.1])],
  [
    coat('gunmetal', [-8, 8], [-2, 6], [13, 15]),
    coat('soot', [-7, 7], [-1, 5], [-2, -1]),
    coat('marking', [-8, 8], [-2, 6], [9, 11]),
    ...every(4, -7, 7).flatMap((x) => [-1, 3].map((y) => box('warhead', [x, x + 2], [y, y + 2], [15, 16]))),
  ],
);

/** For each mount, the weapons that have a barrel other than its plain one. */
const FAMILIES: Record<MountId, { plain: Model; others: readonly [Model, readonly string[]][] }> = {
  gun: {
    plain: CANNON,
    others: [
      [TWIN_GUNS, ['autocannon']],
      [BLUNDERBUSS, ['canister', 'grenade', 'roller', 'leapfrog']],
      [RAILS, ['railgun']],
      [COILS, ['concussor', 'magnet']],
      [EMITTER, ['lance', 'cutter']],
      [FORK, ['arc']],
      [LAUNCH_RAIL, ['seeker', 'wire']],
      [FLAMER, ['flamer', 'napalm']],
      [CHUTE, ['mine', 'charge', 'minefield', 'limpet', 'pitfall', 'quake']],
      [TUBE, ['torpedo', 'borer']],
      [NOZZLE, ['dirtbomb', 'rampart', 'spanner', 'acid']],
    ],
  },
  mortar: {
    plain: MORTAR,
    others: [
      [TWIN_MORTAR, ['cluster', 'splitter', 'airburst', 'minefield', 'napalm']],
      [BOMBARD, ['buster', 'leveller', 'dirtbomb', 'quake', 'acid']],
      [RACK, ['barrage', 'seeker', 'wire']],
    ],
  },
};

export function barrelOf(weapon: WeaponId): Model {
  const { plain, others } = FAMILIES[WEAPONS[weapon].mount];
  return others.find(([, weapons]) => weapons.includes(weapon))?.[0] ?? plain;
}
