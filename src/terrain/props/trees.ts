import { MAP_VOXEL } from '../../content/mapPalette.ts';
import { cos, sin, TURN } from '../../core/angle.ts';
import { random } from '../../core/random.ts';
import { type PropBuilder, type PropRecipe, SIDES, type Span, whole } from './part.ts';

function trunk(prop: PropBuilder, height: number, bark: number): void {
  prop.block([-1, 1], [0, height], [-1, 1], bark);
}

/** A ring of boughs under a paler top. Crowns start above a tank's turret. */
export function broadleaf(shade: number, light: number): PropRecipe {
  return (prop, stream) => {
    const fork = whole(stream, 10, 12);
    const girth = whole(stream, 4, 5);
    const firstBearing = random(stream) * TURN;
    const ring = (count: number, reach: number, grow: (x: number, z: number) => void): void => {
      for (let bough = 0; bough < count; bough++) {
        const bearing = firstBearing + reach + (bough * TURN) / count;
        grow(Math.round(sin(bearing) * reach), Math.round(cos(bearing) * reach));
      }
    };
    trunk(prop, fork, MAP_VOXEL.wood);
    prop.block([-3, 3], [fork - 4, fork - 3], [0, 1], MAP_VOXEL.wood);
    prop.clump(0, fork + 1, 0, girth, 4, shade);
    ring(girth, girth, (x, z) => prop.clump(x, fork + whole(stream, -1, 2), z, 3, whole(stream, 2, 3), shade));
    ring(3, girth - 2, (x, z) => prop.clump(x, fork + whole(stream, 3, 5), z, 3, 2, light));
    prop.clump(0, fork + 6, 0, 3, 2, light);
  };
}

export const birch: PropRecipe = (prop, stream) => {
  const fork = whole(stream, 10, 13);
  const side = random(stream) < 0.5 ? -2 : 2;
  prop.block([0, 1], [0, fork], [0, 1], MAP_VOXEL.paleBark);
  prop.clump(side, fork, whole(stream, -2, 2), 3, 3, MAP_VOXEL.brightLeaves);
  prop.clump(-side, fork + 2, whole(stream, -1, 1), 3, 3, MAP_VOXEL.brightLeaves);
  prop.clump(0, fork + 5, 0, 2, 3, MAP_VOXEL.brightLeaves);
};

export const poplar: PropRecipe = (prop, stream) => {
  const waist = whole(stream, 11, 13);
  trunk(prop, waist, MAP_VOXEL.wood);
  prop.clump(0, waist, 0, 3, 6, MAP_VOXEL.leaves);
  prop.clump(whole(stream, -1, 1), waist + 1, 1, 3, 3, MAP_VOXEL.leaves);
  prop.clump(0, waist + 7, 0, 2, whole(stream, 3, 5), MAP_VOXEL.lightLeaves);
};

export function conifer(shade: number, light: number): PropRecipe {
  return (prop, stream) => {
    let y = whole(stream, 4, 6);
    trunk(prop, y, MAP_VOXEL.wood);
    for (let radius = whole(stream, 4, 6); radius >= 2; radius--, y += 3) {
      prop.disc(0, [y, y + 1], 0, radius, shade);
      prop.disc(0, [y + 1, y + 2], 0, radius - 1, light);
      prop.disc(0, [y + 2, y + 3], 0, Math.max(1, radius - 2), shade);
    }
    prop.block([0, 1], [y, y + 2], [0, 1], light);
  };
}

export const cactus: PropRecipe = (prop, stream) => {
  const height = whole(stream, 9, 13);
  trunk(prop, height, MAP_VOXEL.needleTips);
  for (const [inner, tip] of [
    [-4, -4],
    [1, 3],
  ]) {
    const elbow = whole(stream, 3, height - 5);
    prop.block([inner, inner + 3], [elbow, elbow + 1], [-1, 1], MAP_VOXEL.needleTips);
    prop.block([tip, tip + 1], [elbow, elbow + 4], [-1, 1], MAP_VOXEL.needleTips);
  }
};

export const acacia: PropRecipe = (prop, stream) => {
  const fork = whole(stream, 6, 8);
  trunk(prop, fork, MAP_VOXEL.wood);
  prop.block([-3, 4], [fork - 1, fork], [0, 1], MAP_VOXEL.wood);
  for (const [x, top] of [
    [-3, fork + 2],
    [3, fork + 4],
  ]) {
    const radius = whole(stream, 4, 6);
    prop.block([x, x + 1], [fork, top], [0, 1], MAP_VOXEL.wood);
    prop.disc(x, [top, top + 1], 0, radius, MAP_VOXEL.leaves);
    prop.disc(x, [top + 1, top + 2], 0, radius - 1, MAP_VOXEL.lightLeaves);
  }
};

/** A leaning trunk, with four long fronds that arch over and hang, and four short ones between them. */
export const palm: PropRecipe = (prop, stream) => {
  const [lean, top] = [whole(stream, -2, 2), whole(stream, 14, 20)];
  prop.beam(
    [
      [0, 0, 0],
      [0, 4, 0],
      [lean, top - 3, 0],
      [lean, top + 1, 0],
    ],
    MAP_VOXEL.planks,
  );
  prop.block([lean - 1, lean + 2], [top - 1, top], [0, 1], MAP_VOXEL.wood);
  const frond = (dx: number, dz: number, shape: readonly Span[], voxel: number): void =>
    prop.beam(
      shape.map(([out, up]) => [lean + dx * out, top + up, dz * out]),
      voxel,
    );
  for (const side of SIDES) {
    const hanging: Span[] = [
      [0, 1],
      [2, 2],
      [4, 2],
      [7, whole(stream, -2, -1)],
    ];
    frond(side, 0, hanging, MAP_VOXEL.lightLeaves);
    frond(0, side, hanging, MAP_VOXEL.lightLeaves);
    for (const across of SIDES)
      frond(
        side,
        across,
        [
          [0, 0],
          [3, 0],
          [4, -2],
        ],
        MAP_VOXEL.leaves,
      );
  }
};

/** A dead tree. */
export const snag: PropRecipe = (prop, stream) => {
  const height = whole(stream, 12, 17);
  prop.block([0, 1], [0, height], [0, 1], MAP_VOXEL.deadWood);
  for (const side of SIDES) {
    const [fork, reach] = [whole(stream, 5, height - 4), side * whole(stream, 3, 4)];
    prop.beam(
      [
        [0, fork, 0],
        [reach, fork + 1, 0],
        [reach, fork + 3, 0],
      ],
      MAP_VOXEL.deadWood,
    );
  }
  prop.beam(
    [
      [0, height - 4, 0],
      [0, height - 1, 3],
    ],
    MAP_VOXEL.deadWood,
  );
};
