import type { ModuleId } from '../../content/parts.ts';
import { UPGRADES } from '../../content/parts.ts';
import type { ArmourFacing } from '../../content/tank.ts';
import { bothSides, box, coat, every, type Model, model, rod, type Stroke } from '../models/sculpt.ts';
import { HULL_VOXEL_M } from './hullModels.ts';

/** What each level adds, in hull space; the roof's plates are in turret space. */
const PLATES: Record<ArmourFacing, (level: number) => Stroke[]> = {
  front: (level) =>
    bothSides(box('steel', [[0, 4, 9][level], [3, 8, 14][level]], [10, 13], [25, 28], (_x, y, z) => y + z < 39.5)),
  side: (level) =>
    bothSides(
      ...[-8 - 7 * level, 1 + 7 * level].map((z) =>
        box('steel', [14, 16], [9, 13], [z + 1, z + 7], (x, y) => x < 15.1 || Math.abs(y - 11) < 1.1),
      ),
    ),
  rear: (level) => [box('steel', [-8, 8], [10 - 3 * level, 12 - 3 * level], [-28, -24])],
  top: (level) => bothSides(box('steel', [3, 8], [6, 9], [3 - 4 * level, 6 - 4 * level], (x, y) => x + y < 15.5)),
  belly: (level) => [box('steel', [-8, 8], [1, 3], [-24, 24], (x) => Math.abs(x) < [2, 5, 8][level])],
};

function levelsOf(facing: ArmourFacing): Model[] {
  return every(1, 1, UPGRADES.maxLevel + 1).map((levels) =>
    model(HULL_VOXEL_M, every(1, 0, levels).flatMap(PLATES[facing])),
  );
}

/** By facing, then by level less one. */
export const PLATE_MODELS = Object.fromEntries(
  (Object.keys(PLATES) as ArmourFacing[]).map((facing) => [facing, levelsOf(facing)]),
) as Record<ArmourFacing, Model[]>;

function fitting(body: Stroke, ...details: Stroke[]): Model {
  return model(1 / 12, [body], [box('gunmetal', [-4, 4], [-2, 1], [-5, 5]), ...details]);
}

/** Each stands on the deck at the origin. */
export const MODULE_MODELS: Record<ModuleId, Model> = {
  engine: fitting(
    box('steel', [-3, 3], [0, 5], [-4, 4]),
    box('warhead', [-2, 2], [5, 7], [-2, 5]),
    coat('soot', [-1, 1], [5, 6], [4, 5]),
    ...bothSides(...[-3, 0, 3].map((z) => box('copper', [3, 4], [1, 6], [z - 1, z]))),
  ),
  battery: fitting(
    box('gunmetal', [-4, 4], [0, 5], [-4, 4]),
    coat('energy', [-4, 4], [2, 4], [-4, 4]),
    ...bothSides(box('brass', [1, 3], [5, 6], [-1, 1])),
  ),
  dynamo: fitting(
    rod('copper', 'z', [-4, 4], 3.2, [0, 3]),
    rod('energy', 'z', [-1, 1], 3.2, [0, 3]),
    rod('steel', 'z', [-5, 5], 1, [0, 3]),
  ),
  loader: fitting(
    box('armour', [-4, 4], [0, 3], [-4, 4]),
    ...[-4, -1, 2].flatMap((x) => [
      box('brass', [x, x + 2], [3, 5], [-4, 2]),
      box('warhead', [x, x + 2], [3, 5], [2, 4]),
    ]),
  ),
  hopper: fitting(
    box('hazard', [-4, 4], [0, 5], [-5, 5]),
    box('earth', [-3, 3], [4, 6], [-4, 4]),
    box('earth', [-2, 1], [6, 7], [-2, 2]),
  ),
  ears: fitting(
    box('marking', [-4, 4], [2, 10], [-2, 0], (x, y) => Math.hypot(x, y - 6) < 4),
    box('steel', [-1, 1], [0, 7], [0, 1]),
    box('tailLamp', [-1, 1], [5, 7], [-4, -2]),
  ),
  workshop: fitting(
    box('warhead', [-4, 4], [0, 5], [-4, 4]),
    coat('marking', [-4, 4], [3, 4], [-4, 4]),
    box('steel', [-1, 1], [5, 6], [-3, 3]),
  ),
};

/** Along +z from its foot. */
export const SNORKEL_MODEL = model(
  1 / 12,
  [rod('armour', 'z', [0, 40], 2), box('hazard', [-2, 2], [-2, 6], [40, 44])],
  [...every(10, 8, 40).map((z) => rod('teamBright', 'z', [z, z + 2], 2.6)), coat('soot', [-1, 1], [5, 6], [41, 43])],
);
