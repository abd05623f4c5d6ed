import type { HullId } from '../../content/parts.ts';
import {
  bothSides,
  box,
  coat,
  every,
  type Model,
  model,
  rod,
  type Span,
  type Stroke,
  warningStripes,
} from '../models/sculpt.ts';

// In hull space. The hit box is 28 voxels wide, 13.6 high and 52 long. The drive fills what is under the fenders.
// A span that ends on .9 keeps the coarse model, whose voxels are twice the size, from growing past it.

export const HULL_VOXEL_M = 1 / 8;

interface HullModel {
  readonly shell: Model;
  /** Over the tracks; wheels and hover do without. */
  readonly skirts: Model;
  /** Masts, stacks and booms: too slight to stop a shell, and what tells the hull from afar. */
  readonly rigging: Model;
}

const part = (body: Stroke[], details?: Stroke[]): Model => model(HULL_VOXEL_M, body, details);

const TUB = box('gunmetal', [-8, 8], [2, 10], [-25, 26], (_x, y, z) => Math.abs(z) < 19 + y);
const TURRET_RING = coat('gunmetal', [-10, 10], [13, 14], [-12, 9], (x, _y, z) => Math.hypot(x, z + 1.6) < 9.5);

function lamps(frontY: number, frontZ: number): Stroke[] {
  return bothSides(
    box('gunmetal', [9, 13], [frontY, frontY + 2], [frontZ - 3, frontZ]),
    coat('headlamp', [10, 12], [frontY, frontY + 2], [frontZ - 1, frontZ]),
    box('gunmetal', [9, 14], [12, 14], [-27, -25]),
    coat('tailLamp', [12, 13], [12, 13], [-27, -26]),
    coat('teamLamp', [9, 11], [12, 13], [-27, -26]),
    coat('teamLamp', [13, 14], [12, 13], [-4, 2]),
  );
}

function grille(x: Span, z: Span): Stroke[] {
  return [
    coat('soot', x, [12, 14], z),
    ...every(2, ...z).map((slat) => box(null, x, [13, 14], [slat, slat + 1])),
  ].concat(coat('armour', x, [13, 14], z));
}

const EXHAUSTS = bothSides(
  box('armour', [3, 7], [7, 10], [-27, -24]),
  box(null, [4, 6], [8, 9], [-27, -26]),
  coat('amberLamp', [4, 6], [8, 9], [-26, -25]),
);

/** A dart, with a tail wing and pennants. */
const SCOUT: HullModel = {
  shell: part(
    [
      TUB,
      box('team', [-8, 8], [8, 14], [-25, 26.9], (x, y, z) => z < 28 - 3 * (y - 8.5) && z < 34 - 2 * Math.abs(x)),
      ...bothSides(
        box('team', [8, 14], [12, 14], [-26, 14], (x, y, z) => y < 13.1 || (x < 12 && z < 8)),
        box('teamShade', [8, 14], [12, 13], [14, 24], (x, _y, z) => z < 34 - x),
      ),
      coat('marking', [-2, 2], [8, 14], [8, 28]),
    ],
    [
      TURRET_RING,
      ...grille([-6, 6], [-23, -15]),
      ...EXHAUSTS,
      ...lamps(12, 22),
      ...bothSides(coat('glass', [2, 6], [13, 14], [11, 13]), coat('marking', [12, 14], [12, 13], [-24, -8])),
    ],
  ),
  skirts: part(bothSides(box('teamShade', [12, 14], [10, 12], [-20, 20])), [
    ...bothSides(coat('marking', [13, 14], [10, 12], [8, 18], (_x, y, z) => (z + y) % 4 < 2)),
  ]),
  rigging: part(
    [
      box('teamBright', [-14, 14], [18, 19.1], [-28, -22]),
      ...bothSides(
        box('gunmetal', [6, 7.1], [14, 18], [-26, -22]),
        box('marking', [12.9, 14], [16, 22], [-28, -22], (_x, y, z) => y + z < -4),
      ),
    ],
    [
      box('gunmetal', [-11, -10], [14, 24], [-19, -18]),
      box('teamLamp', [-11, -10], [21, 24], [-23, -19], (_x, y, z) => y + z > -0.5),
    ],
  ),
};

const MEDIUM: HullModel = {
  shell: part(
    [
      TUB,
      box('team', [-8, 8], [10, 14], [-25, 26], (_x, y, z) => z < 26 - 3 * (y - 11)),
      ...bothSides(box('team', [8, 14], [12, 13], [-26, 26]), box('team', [8, 12], [12, 14], [-24, 18])),
      coat('gunmetal', [-6, 6], [12, 14], [-24, -16]),
      ...bothSides(coat('marking', [4, 6], [10, 14], [10, 26])),
    ],
    [
      TURRET_RING,
      ...grille([-6, 6], [-23, -16]),
      ...EXHAUSTS,
      ...lamps(13, 23),
      box('timber', [-7, 7], [11, 13], [-27, -25]),
      box('teamShade', [-3, 3], [14, 15], [13, 17]),
      coat('glass', [-2, 2], [13, 14], [17, 18]),
      ...warningStripes([-8, 8], [10, 11], [25, 26]),
      ...bothSides(coat('gunmetal', [4, 5], [11, 13], [-27, -25]), box('rubber', [8, 14], [11, 12], [25, 27])),
      box('timber', [12, 13], [13, 14], [2, 13]),
      box('steel', [12, 14], [13, 14], [13, 16]),
      box('canvas', [-14, -11], [13, 15], [6, 15]),
      coat('timber', [-14, -11], [13, 15], [10, 11]),
    ],
  ),
  skirts: part(
    bothSides(box('teamShade', [12, 14], [8, 12], [-22, 24], (_x, y, z) => z < 13 + y && z > -11 - y)),
    bothSides(
      ...[-14, -5, 4, 13].map((z) => coat('soot', [13, 14], [8, 12], [z, z + 1])),
      coat('marking', [13, 14], [8, 12], [14, 22], (_x, y, z) => Math.abs(z - y - 7.5) < 1),
      box('rubber', [13, 14], [7, 8], [-19, 21]),
    ),
  ),
  rigging: part([], [box('gunmetal', [12, 13], [13, 23], [-25, -24])]),
};

/** A slab with square shoulders, a toothed ram and drums of fuel. */
const HEAVY: HullModel = {
  shell: part(
    [
      TUB,
      box('team', [-14, 14], [12, 14], [-26, 26]),
      box('team', [-8, 8], [10, 12], [-26, 26]),
      box('teamShade', [-14, 14], [9, 14], [24, 26.9]),
      ...bothSides(
        box('teamBright', [6, 14.9], [12, 14.9], [14, 26]),
        box('teamBright', [12, 14.9], [12, 14.9], [-26, 14]),
      ),
    ],
    [
      TURRET_RING,
      ...grille([-8, 8], [-24, -15]),
      ...EXHAUSTS,
      ...lamps(12, 27),
      coat('glass', [-4, 4], [12, 13], [26, 27]),
      ...bothSides(
        ...[16, 20].map((z) => coat('marking', [6, 15], [14, 15], [z, z + 2])),
        ...every(6, -23, 12).map((z) => coat('steel', [13, 14], [14, 15], [z, z + 1])),
        coat('teamLamp', [14, 15], [13, 14], [-6, 4]),
      ),
    ],
  ),
  skirts: part(
    bothSides(box('team', [12, 14.9], [4, 12], [-26, 26], (_x, y, z) => Math.abs(z) < 18 + y)),
    bothSides(
      ...every(10, -16, 20).map((z) => box('gunmetal', [14, 15], [3, 12], [z, z + 2])),
      coat('armour', [14, 15], [4, 5], [-26, 26]),
      ...[17, 20].map((z) => coat('marking', [14, 15], [7, 11], [z, z + 2])),
    ),
  ),
  rigging: part(
    bothSides(
      rod('teamShade', 'x', [2, 14], 4, [16, -28]),
      ...[8, 12].map((x) => box('armour', [x, x + 2], [6, 12], [26, 32], (_x, y, z) => z + y < 39)),
    ),
    bothSides(...[4, 11].map((x) => coat('marking', [x, x + 1], [12, 20], [-32, -24]))),
  ),
};

/** A striped cowl over the drills, a heaped hopper and two tall stacks. */
const MINER: HullModel = {
  shell: part(
    [
      TUB,
      box('team', [-8, 8], [10, 14], [-25, 24]),
      box('team', [-14, 14], [12, 14], [-26, 20], (x, y) => Math.abs(x) + y < 26.1),
      box('teamBright', [-14, 14], [11, 14.9], [18, 26.9], (x, y, z) => y + z < 39 && Math.abs(x) + y < 27),
    ],
    [
      TURRET_RING,
      ...EXHAUSTS,
      ...warningStripes([-14, 14], [11, 15], [24, 27]),
      ...lamps(13, 21),
      box('gunmetal', [-5, 5], [14, 15], [14, 18]),
      coat('headlamp', [-4, 4], [14, 15], [17, 18]),
      ...bothSides(
        box('copper', [12, 13], [13, 15], [-14, 16]),
        ...every(8, -12, 16).map((z) => box('gunmetal', [11, 14], [13, 15], [z, z + 1])),
      ),
    ],
  ),
  skirts: part(
    bothSides(box('teamShade', [12, 14], [8, 12], [-22, 22])),
    bothSides(...warningStripes([13, 14], [8, 10], [12, 22])),
  ),
  rigging: part(
    [
      box('teamBright', [-8, 8], [12, 18], [-31, -18], (_x, y, z) => y + z > -15),
      box('earth', [-6, 6], [16, 21], [-29, -20], (x, y, z) => Math.hypot(x, z + 24.5) < 2 * (21.5 - y)),
      ...bothSides(box('armour', [10, 14], [14, 24], [-20, -16])),
    ],
    bothSides(
      coat('soot', [10, 14], [22, 24], [-20, -16]),
      box(null, [11, 13], [22, 24], [-19, -17]),
      coat('teamBright', [10, 14], [18, 20], [-20, -16]),
      box('amberLamp', [6, 8], [18, 20], [-31, -29]),
      coat('gunmetal', [3, 4], [12, 18], [-31, -18]),
    ),
  ),
};

/** A flat deck between a glazed cab and a gantry, with banks of cells. */
const CARRIER: HullModel = {
  shell: part(
    [
      TUB,
      box('team', [-8, 8], [10, 12], [-26, 26]),
      box('team', [-14, 14], [12, 14], [-26, 26]),
      coat('canvas', [-12, 12], [13, 14], [-24, 14]),
      box('marking', [-14, 14], [12, 14.9], [16, 26.9], (_x, y, z) => y + z < 40),
    ],
    [
      ...every(4, -10, 12).map((x) => coat('timber', [x, x + 1], [13, 14], [-24, 14])),
      TURRET_RING,
      ...EXHAUSTS,
      coat('team', [-14, 14], [12, 15], [16, 21]),
      ...lamps(12, 27),
    ],
  ),
  skirts: part(
    bothSides(box('gunmetal', [12, 14], [8, 12], [-20, 20])),
    bothSides(...every(8, -19, 19).map((z) => coat('teamBright', [13, 14], [8, 11], [z, z + 6]))),
  ),
  rigging: part(
    [
      box('marking', [6, 14], [14, 20], [16, 24], (_x, y, z) => y + z < 42),
      coat('glass', [6, 14], [16, 18], [18, 24]),
      box('teamBright', [-14, 14], [22, 24], [-26, -24]),
      ...bothSides(box('marking', [12, 14], [14, 22], [-26, -24]), box('energy', [10, 12], [14, 20], [-26, -24])),
    ],
    [
      box('steel', [-1, 0], [18, 22], [-26, -25]),
      box('hazard', [-2, 1], [16, 18], [-26, -24]),
      box('teamBright', [6, 14], [19, 20], [16, 23]),
      ...bothSides(box('steel', [13, 14], [16, 17], [-24, -12]), box('steel', [13, 14], [14, 16], [-13, -12])),
    ],
  ),
};

export const HULL_MODELS: Record<HullId, HullModel> = {
  scout: SCOUT,
  medium: MEDIUM,
  heavy: HEAVY,
  miner: MINER,
  carrier: CARRIER,
};
