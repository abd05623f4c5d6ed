import { MAP_VOXEL } from '../../../content/mapPalette.ts';
import { AIR } from '../../../content/palette.ts';
import { cos, sin, TURN } from '../../../core/angle.ts';
import { around, aside, type PropBuilder, type PropRecipe, SIDES, whole } from '../part.ts';

const { ashlar, darkRock, glass, gold, lamp, lapis, masonry, plaster, redPaint, rock, tile, wood } = MAP_VOXEL;

/** A way through for a tank. */
const HALF_DOOR = 7;
const DOOR_HEIGHT = 10;

function raiseColumn(prop: PropBuilder, x: number, z: number, height: number): void {
  prop.inset(around(x, 2), [-4, 1], around(z, 2), masonry);
  prop.inset(around(x, 1), [1, height], around(z, 1), ashlar);
  prop.inset(around(x, 1), [height - 4, height - 3], around(z, 1), redPaint);
  prop.inset(around(x, 2), [height - 2, height], around(z, 2), lapis);
}

/** A painted lintel and jambs round the door at one end. */
function frameDoor(prop: PropBuilder, end: number, distance: number): void {
  const x = aside(end, distance - 8, distance + 1);
  prop.inset(x, [-2, DOOR_HEIGHT + 4], around(0, HALF_DOOR + 3), masonry);
  prop.inset(x, [DOOR_HEIGHT + 1, DOOR_HEIGHT + 3], around(0, HALF_DOOR + 3), lapis);
  prop.inset(x, [DOOR_HEIGHT + 1, DOOR_HEIGHT + 3], around(0, 2), gold);
}

/** Stepped, with a lamplit gallery right through it. */
const pyramid: PropRecipe = (prop) => {
  for (let step = 0; step < 11; step++) {
    const voxel = step > 8 ? gold : ashlar;
    prop.square(0, [step * 4, step * 4 + 4], 0, 34 - step * 3, voxel);
    if (step <= 8) prop.square(0, [step * 4, step * 4 + 1], 0, 34 - step * 3, masonry);
  }
  for (const end of SIDES) frameDoor(prop, end, 34);
  prop.inset([-36, 36], [0, DOOR_HEIGHT], around(0, HALF_DOOR), AIR);
  for (const x of [-20, 0, 20]) {
    for (const side of SIDES) prop.inset(around(x, 1), [5, 7], aside(side, HALF_DOOR, HALF_DOOR + 1), lamp);
  }
};

/** A pillared hall that lies under the ground, with a gate tower at each end and one hole for daylight. */
const temple: PropRecipe = (prop) => {
  prop.inset([-44, 44], [-1, 16], [-20, 20], ashlar);
  prop.inset([-40, 40], [7, 9], [-20, 20], lapis);
  prop.inset([-38, 38], [0, 12], [-17, 17], AIR);
  prop.inset([-4, 4], [12, 40], [-4, 4], AIR);
  prop.inset([-44, 44], [-1, 0], [-2, 2], tile);
  for (const side of SIDES) {
    for (const x of [-30, -18, -6, 6, 18, 30]) raiseColumn(prop, x, side * 11, 12);
    for (const x of [-24, 0, 24]) {
      prop.inset(around(x, 1), [0, 4], aside(side, 15, 17), gold);
      prop.inset(around(x, 1), [4, 6], aside(side, 15, 17), lamp);
    }
    for (const end of SIDES) {
      for (let course = 0; course < 3; course++) {
        const [x, z] = [aside(end, 38 + course, 48 - course), aside(side, 9 + course, 25 - course)];
        prop.inset(x, [course * 10 - 2, course * 10 + 7], z, ashlar);
        prop.inset(x, [course * 10 + 7, course * 10 + 8], z, course === 1 ? redPaint : lapis);
      }
      prop.inset(aside(end, 39, 47), [28, 30], aside(side, 10, 24), masonry);
    }
  }
  for (const end of SIDES) {
    frameDoor(prop, end, 46);
    prop.inset(aside(end, 38, 50), [0, DOOR_HEIGHT], around(0, HALF_DOOR), AIR);
  }
};

export const ANTIQUITY = {
  pyramid,
  temple,
  obelisk: (prop) => {
    prop.square(0, [0, 3], 0, 4, masonry);
    prop.square(0, [3, 26], 0, 2, ashlar);
    for (let y = 6; y < 24; y += 4) {
      prop.block([-1, 1], [y, y + 2], [-2, 2], lapis);
      prop.block([-2, 2], [y, y + 2], [-1, 1], lapis);
    }
    prop.spire(0, 26, 2, 2, gold);
  },
  colonnade: (prop, stream) => {
    for (const x of [-20, -12, -4]) raiseColumn(prop, x, 0, 14);
    prop.block([-23, 0], [14, 16], [-2, 2], ashlar);
    for (const x of [4, 12, 20]) {
      prop.square(x, [0, 1], 0, 2, masonry);
      prop.square(x, [1, whole(stream, 3, 11)], 0, 1, ashlar);
    }
  },
  /** A flat-roofed house with a dome and a shaded porch. */
  adobe: (prop) => {
    prop.block([-11, 5], [0, 9], [-6, 6], plaster);
    prop.hollow([-10, 4], [8, 9], [-5, 5]);
    for (const x of [-8, 1]) prop.block([x, x + 2], [3, 5], [-6, 6], glass);
    prop.block([-4, -1], [0, 5], [-6, 6], wood);
    for (const x of [-9, -5, -1, 3]) prop.block([x, x + 1], [6, 7], [-7, 7], wood);
    [4, 4, 4, 3, 2, 1].forEach((radius, course) => {
      prop.disc(-5, [8 + course, 9 + course], 0, radius, tile);
    });
    prop.block([5, 11], [6, 7], [-5, 5], redPaint);
    for (const z of [-5, 4]) prop.block([10, 11], [0, 6], [z, z + 1], wood);
  },
  stoneCircle: (prop, stream) => {
    for (let stone = 0; stone < 9; stone++) {
      const [x, z] = [sin, cos].map((wave) => Math.round(14 * wave((stone * TURN) / 9)));
      prop.block(around(x, 1), [0, whole(stream, 4, 8)], [z - 1, z + 2], rock);
    }
    for (const side of SIDES) prop.block(aside(side, 2, 5), [0, 10], [-1, 1], rock);
    prop.block([-6, 6], [10, 12], [-1, 2], darkRock);
  },
  /** It looks along +x. */
  stoneHead: (prop) => {
    prop.block([-4, 3], [0, 3], [-5, 5], darkRock);
    prop.block([-3, 3], [3, 16], [-3, 3], rock);
    prop.block([3, 4], [3, 6], [-3, 3], rock);
    prop.block([3, 4], [12, 14], [-3, 3], rock);
    prop.block([3, 5], [8, 12], [-1, 1], rock);
    prop.block([2, 3], [10, 12], [-3, 3], darkRock);
    prop.block([2, 3], [6, 7], [-2, 2], glass);
    prop.block([-1, 1], [7, 13], [-4, 4], rock);
    prop.disc(0, [16, 19], 0, 3, MAP_VOXEL.brick);
  },
} satisfies Record<string, PropRecipe>;
