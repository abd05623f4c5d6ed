import { MAP_VOXEL } from '../../content/mapPalette.ts';
import type { Species } from '../../content/themes/theme.ts';
import { pick } from '../../core/random.ts';
import { type PropRecipe, SIDES, whole } from './part.ts';
import { acacia, birch, broadleaf, cactus, conifer, palm, poplar, snag } from './trees.ts';

const bush: PropRecipe = (prop, stream) => {
  prop.square(0, [0, 1], 0, 1, MAP_VOXEL.leaves);
  prop.clump(0, 1, 0, 2, 2, MAP_VOXEL.leaves);
  prop.block([1, whole(stream, 3, 4)], [0, 2], [0, whole(stream, 2, 3)], MAP_VOXEL.lightLeaves);
};

const flowers: PropRecipe = (prop, stream) => {
  const petals = pick(stream, [MAP_VOXEL.blossom, MAP_VOXEL.violet, MAP_VOXEL.brightLeaves]);
  prop.disc(0, [0, 1], 0, 2, MAP_VOXEL.leaves);
  for (const x of [-2, 0, 1]) {
    const z = whole(stream, -1, 0);
    prop.block([x, x + 1], [1, 2], [z, z + 1], petals);
  }
};

/** Leaves that spring from one root, up and out. */
function rosette(voxel: number, tipHeight: number): PropRecipe {
  return (prop, stream) => {
    const reach = whole(stream, 2, 3);
    prop.block([0, 1], [0, 3], [0, 1], voxel);
    for (const side of SIDES) {
      prop.beam(
        [
          [0, 1, 0],
          [side * reach, tipHeight, 0],
        ],
        voxel,
      );
      prop.beam(
        [
          [0, 1, 0],
          [0, tipHeight, side * reach],
        ],
        voxel,
      );
    }
  };
}

/** A crust of sulphur round a glowing throat. */
const vent: PropRecipe = (prop) => {
  prop.disc(0, [0, 1], 0, 3, MAP_VOXEL.sulphur);
  prop.square(0, [0, 1], 0, 1, MAP_VOXEL.lava);
};

const coral: PropRecipe = (prop, stream) => {
  const colours = [MAP_VOXEL.blossom, MAP_VOXEL.violet, MAP_VOXEL.brightLeaves, MAP_VOXEL.redLeaves];
  for (let head = 0; head < 3; head++) {
    const [x, z, voxel] = [whole(stream, -4, 4), whole(stream, -4, 4), pick(stream, colours)];
    prop.square(x, [0, whole(stream, 1, 2)], z, whole(stream, 1, 2), voxel);
    prop.block([x, x + 1], [0, whole(stream, 3, 4)], [z, z + 1], voxel);
  }
};

export const GROWERS: Readonly<Record<Species, PropRecipe>> = {
  oak: broadleaf(MAP_VOXEL.leaves, MAP_VOXEL.lightLeaves),
  maple: broadleaf(MAP_VOXEL.redLeaves, MAP_VOXEL.brightLeaves),
  cherry: broadleaf(MAP_VOXEL.blossom, MAP_VOXEL.blossom),
  birch,
  poplar,
  pine: conifer(MAP_VOXEL.needles, MAP_VOXEL.needleTips),
  larch: conifer(MAP_VOXEL.redLeaves, MAP_VOXEL.brightLeaves),
  palm,
  cactus,
  acacia,
  snag,
  bush,
  flowers,
  fern: rosette(MAP_VOXEL.lightLeaves, 2),
  agave: rosette(MAP_VOXEL.needleTips, 3),
  vent,
  coral,
};
