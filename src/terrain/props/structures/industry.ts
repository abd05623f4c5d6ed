import { MAP_VOXEL } from '../../../content/mapPalette.ts';
import { AIR } from '../../../content/palette.ts';
import { pick } from '../../../core/random.ts';
import { around, aside, type PropRecipe, SIDES, whole } from '../part.ts';

const {
  ashlar,
  brick,
  concrete,
  copper,
  darkWood,
  glass,
  lamp,
  lapis,
  masonry,
  ochre,
  plaster,
  redPaint,
  rust,
  slate,
  wood,
} = MAP_VOXEL;

/** The winding tower over a shaft, braced toward its engine house. */
const headframe: PropRecipe = (prop) => {
  for (const z of [-5, 4]) {
    for (const x of [-14, -5]) prop.block([x, x + 1], [0, 32], [z, z + 1], rust);
    prop.beam(
      [
        [-14, 2, z],
        [-5, 11, z],
        [-14, 21, z],
        [-5, 31, z],
        [10, 9, z],
      ],
      rust,
    );
  }
  for (const y of [11, 21, 31]) prop.block([-14, -4], [y, y + 1], [-5, 5], rust);
  const rim = [
    [-2, 0],
    [2, 0],
    [5, 3],
    [5, 7],
    [2, 10],
    [-2, 10],
    [-5, 7],
    [-5, 3],
    [-2, 0],
  ];
  for (const z of [-3, 2]) {
    prop.beam(
      rim.map(([x, y]) => [x - 9, y + 32, z] as const),
      ochre,
    );
    prop.block([-9, -8], [32, 42], [z, z + 1], darkWood);
    prop.block([-13, -4], [37, 38], [z, z + 1], darkWood);
  }
  prop.block([4, 16], [0, 9], [-6, 6], brick);
  for (const x of [7, 12]) prop.block(around(x, 1), [3, 7], [-6, 6], lamp);
  prop.roof([4, 16], 9, 6, 2, brick, slate);
};

/** Open at both ends, to drive through. */
const shed: PropRecipe = (prop) => {
  prop.block([-17, 17], [0, 12], [-10, 10], brick);
  for (let x = -13; x < 17; x += 9) {
    prop.block(around(x, 2), [5, 10], [-10, 10], x === -4 ? lamp : glass);
    prop.block([x + 4, x + 5], [0, 12], [-11, 11], masonry);
  }
  prop.hollow([-16, 16], [-3, 12], [-9, 9]);
  prop.hollow([-18, 19], [-3, 10], [-7, 7]);
  prop.roof([-17, 17], 12, 10, 2, brick, copper);
};

/** A tunnel that was begun and given up. It runs along +x from a stone portal. */
const adit: PropRecipe = (prop) => {
  prop.inset([-4, 0], [-1, 14], [-11, 11], masonry);
  prop.inset([-5, 1], [14, 15], [-12, 12], ashlar);
  prop.inset([-5, -4], [10, 12], [-8, 8], ashlar);
  for (const x of [4, 9]) prop.inset([x, x + 1], [-1, 10], [-8, 8], wood);
  prop.inset([-12, 12], [0, 8], [-7, 7], AIR);
  prop.inset([-12, 12], [8, 9], [-6, 6], AIR);
  prop.inset([-5, 0], [9, 10], [-4, 4], AIR);
  for (const side of SIDES) {
    prop.inset([-5, -4], [6, 8], aside(side, 9, 10), lamp);
    prop.inset([-24, 12], [-1, 0], aside(side, 1, 2), slate);
  }
};

export const INDUSTRY = {
  headframe,
  shed,
  adit,
  smokestack: (prop) => {
    prop.square(0, [0, 7], 0, 5, masonry);
    prop.disc(0, [7, 24], 0, 4, brick);
    prop.disc(0, [24, 44], 0, 3, brick);
    for (const y of [34, 39]) prop.disc(0, [y, y + 2], 0, 3, plaster);
    prop.disc(0, [44, 46], 0, 4, darkWood);
  },
  silos: (prop) => {
    for (const x of [-7, 7]) {
      prop.disc(x, [0, 22], 0, 6, plaster);
      prop.disc(x, [15, 18], 0, 6, redPaint);
      prop.disc(x, [22, 23], 0, 5, slate);
      prop.disc(x, [23, 24], 0, 3, slate);
    }
    prop.block([-9, 9], [24, 27], [-2, 2], rust);
    prop.block([-1, 1], [0, 24], [-1, 1], rust);
  },
  containers: (prop, stream) => {
    for (const [y, z] of [
      [0, -3],
      [0, 3],
      [5, 2],
    ]) {
      const [x, paint] = [whole(stream, -3, 3), pick(stream, [redPaint, lapis, ochre, copper])];
      prop.block(around(x, 6), [y, y + 5], [z - 2, z + 3], paint);
      for (const end of [x - 6, x + 5]) prop.block([end, end + 1], [y, y + 5], [z - 2, z + 3], slate);
    }
  },
  tankTraps: (prop, stream) => {
    for (const x of [-9, -3, 3, 9]) {
      const z = whole(stream, -1, 1);
      prop.square(x, [0, 2], z, 2, concrete);
      prop.square(x, [2, 4], z, 1, concrete);
    }
  },
} satisfies Record<string, PropRecipe>;
