import { MAP_VOXEL } from '../../../content/mapPalette.ts';
import { around, aside, type PropBuilder, type PropRecipe, SIDES, whole } from '../part.ts';

const { darkWood, glass, lamp, masonry, paleBark, planks, plaster, redPaint, slate, thatch, tile, wood } = MAP_VOXEL;

function standOnLegs(prop: PropBuilder, half: number, height: number): void {
  for (const x of SIDES) {
    for (const z of SIDES) prop.block(aside(x, half - 1, half), [0, height], aside(z, half - 1, half), wood);
  }
  prop.square(0, [height, height + 1], 0, half + 1, planks);
}

const chalet: PropRecipe = (prop) => {
  prop.block([-9, 9], [0, 6], [-8, 8], plaster);
  prop.block([-9, 9], [6, 12], [-8, 8], planks);
  for (const [y, pane] of [
    [2, glass],
    [8, lamp],
  ]) {
    for (const across of [-4, 4]) {
      prop.block([-9, 9], [y, y + 2], around(across, 2), redPaint);
      prop.block([-9, 9], [y, y + 2], around(across, 1), pane);
      prop.block(around(across, 1), [y, y + 2], [-8, 8], glass);
    }
  }
  prop.block([-9, 9], [0, 5], [-1, 1], wood);
  prop.hollow([-8, 8], [1, 12], [-7, 7]);
  prop.block([-11, 11], [6, 7], [-8, 8], wood);
  for (const end of SIDES) prop.block(aside(end, 10, 11), [7, 8], [-7, 7], MAP_VOXEL.blossom);
  prop.roof([-9, 9], 12, 9, 2, wood, tile);
  prop.square(3, [12, 19], 4, 1, masonry);
};

const lighthouse: PropRecipe = (prop) => {
  prop.disc(0, [0, 3], 0, 8, masonry);
  for (let band = 0; band < 6; band++) {
    const radius = 6 - (band >> 1);
    prop.disc(0, [3 + band * 6, 9 + band * 6], 0, radius, band % 2 ? redPaint : plaster);
    if (band % 2 === 0) prop.block([-1, 1], [5 + band * 6, 8 + band * 6], around(0, radius), glass);
  }
  prop.disc(0, [39, 40], 0, 6, slate);
  prop.disc(0, [40, 45], 0, 3, lamp);
  prop.disc(0, [45, 46], 0, 5, redPaint);
  prop.spire(0, 46, 3, 1, redPaint);
};

/** A sailing ship aground, with her bow along +x and her ribs bare amidships. */
const shipwreck: PropRecipe = (prop) => {
  for (let x = -24; x < 26; x += 2) {
    const beam = Math.min(7, Math.ceil((26 - x) / 2.5), 5 + (x + 24) / 2);
    const rail = 8 + Number(x < -14) * 4 + Math.max(0, Math.floor((x - 10) / 4));
    prop.block([x, x + 2], [0, 2], around(0, Math.max(1, beam - 2)), darkWood);
    prop.block([x, x + 2], [2, rail], around(0, beam), wood);
    prop.block([x, x + 2], [6, 7], around(0, beam), redPaint);
    prop.block([x, x + 2], [rail - 2, rail - 1], around(0, beam - 1), planks);
    prop.hollow([x, x + 2], [rail - 1, rail], around(0, beam - 1));
  }
  prop.hollow([-6, 6], [3, 9], [-6, 6]);
  for (const x of [-6, -3, 0, 3]) prop.hollow([x, x + 2], [3, 9], [-7, 7]);
  prop.block([-24, -23], [8, 10], [-3, 3], lamp);
  prop.beam(
    [
      [22, 9, 0],
      [33, 13, 0],
    ],
    wood,
  );
  prop.block([-12, -11], [2, 19], [0, 1], wood);
  prop.block([9, 10], [2, 34], [0, 1], wood);
  prop.block([9, 11], [28, 29], [-8, 9], wood);
  [11, 12, 9, 5, 7, 3].forEach((drop, strip) => {
    prop.block([10, 11], [28 - drop, 28], [strip * 2 - 6, strip * 2 - 4], paleBark);
  });
};

export const COUNTRYSIDE = {
  chalet,
  lighthouse,
  shipwreck,
  haystacks: (prop, stream) => {
    for (const x of [-8, 0, 8]) {
      const z = whole(stream, -3, 3);
      prop.disc(x, [0, 4], z, 3, thatch);
      prop.disc(x, [4, 6], z, 2, thatch);
      prop.block([x, x + 1], [6, 8], [z, z + 1], wood);
    }
  },
  waterTower: (prop) => {
    standOnLegs(prop, 4, 14);
    for (const z of [-4, 3])
      prop.beam(
        [
          [-4, 3, z],
          [3, 12, z],
        ],
        wood,
      );
    prop.disc(0, [15, 23], 0, 5, planks);
    for (const y of [16, 21]) prop.disc(0, [y, y + 1], 0, 5, darkWood);
    prop.spire(0, 23, 4, 1, redPaint);
  },
  hut: (prop) => {
    standOnLegs(prop, 5, 3);
    prop.square(0, [4, 9], 0, 4, planks);
    prop.hollow([-4, 4], [4, 8], [-1, 1]);
    prop.block([-1, 1], [6, 8], [-4, 4], lamp);
    prop.spire(0, 9, 7, 1, thatch);
  },
} satisfies Record<string, PropRecipe>;
