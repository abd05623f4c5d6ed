import { MAP_VOXEL } from '../../../content/mapPalette.ts';
import { pick, type RandomStream, random } from '../../../core/random.ts';
import { around, aside, type PropBuilder, type PropRecipe, SIDES, type Span, whole } from '../part.ts';
import { scatterRubble } from './ruins.ts';

const {
  ashlar,
  brick,
  copper,
  darkWood,
  glass,
  gold,
  lamp,
  lapis,
  masonry,
  ochre,
  plaster,
  redPaint,
  rose,
  sage,
  slate,
  tile,
  wood,
} = MAP_VOXEL;

const STOREY = 6;
const FRONTAGE = 14;
const HALF_DEPTH = 9;
const LIT_SHARE = 0.14;
const BOMBED_SHARE = 0.48;

/** A pane set one voxel back in the wall that faces `side`, `face` voxels from the middle. */
function glaze(prop: PropBuilder, x: Span, y: Span, side: number, face: number, pane: number): void {
  prop.hollow(x, y, aside(side, face - 1, face));
  prop.block(x, y, aside(side, face - 2, face - 1), pane);
}

/** Takes the top off, lower and lower toward +x, so that all that is left still hangs on the -x wall. */
function breakDown(prop: PropBuilder, stream: RandomStream, x: Span, height: number, halfDepth: number): void {
  for (let from = x[0], y = height; from < x[1]; from += 2) {
    y = Math.max(3, y - whole(stream, 1, 5));
    prop.hollow([from, x[1]], [y + 3, 99], around(0, halfDepth));
    prop.hollow([from, x[1]], [y, 99], [0, halfDepth]);
  }
}

function raiseTownhouse(prop: PropBuilder, stream: RandomStream, start: number): void {
  const x: Span = [start, start + FRONTAGE];
  const storeys = whole(stream, 2, 3);
  const eaves = storeys * STOREY + 2;
  const wall = pick(stream, [plaster, ochre, rose, sage, brick]);
  const isBombed = random(stream) < BOMBED_SHARE;
  prop.block(x, [0, 1], around(0, HALF_DEPTH), masonry);
  prop.block(x, [1, eaves], around(0, HALF_DEPTH), wall);
  prop.block(x, [STOREY + 1, STOREY + 2], around(0, HALF_DEPTH), ashlar);
  for (let storey = 0, y = 1; storey < storeys; storey++, y += STOREY) {
    if (isBombed) prop.hollow([start + 1, x[1] - 1], [y + 1, y + STOREY], around(0, HALF_DEPTH - 1));
    for (const side of SIDES) {
      for (const bay of [3, 7, 11]) {
        const isDoor = storey === 0 && bay === 7;
        const opening: [Span, Span] = [around(start + bay, 1), [isDoor ? y : y + 2, y + 5]];
        if (isBombed) prop.hollow(...opening, aside(side, HALF_DEPTH - 1, HALF_DEPTH));
        else glaze(prop, ...opening, side, HALF_DEPTH, isDoor ? wood : random(stream) < LIT_SHARE ? lamp : glass);
      }
    }
  }
  if (isBombed) {
    breakDown(prop, stream, [start + 4, x[1]], eaves, HALF_DEPTH);
    for (const side of SIDES) {
      prop.disc(x[1] - 5, [0, 1], side * HALF_DEPTH, 4, masonry);
      prop.disc(x[1] - 5, [1, 2], side * HALF_DEPTH, 2, wall);
      scatterRubble(prop, stream, [start + 2, x[1] - 2], aside(side, HALF_DEPTH, HALF_DEPTH + 2), [wall, tile]);
    }
    prop.beam(
      [
        [start + 1, eaves - 1, -HALF_DEPTH],
        [start + 1, eaves + 6, 0],
        [start + 1, eaves - 1, HALF_DEPTH - 1],
      ],
      darkWood,
    );
    return;
  }
  // A lived-in house is one empty shell: floors that nobody sees would only cost triangles.
  prop.hollow([start + 1, x[1] - 1], [1, eaves], around(0, HALF_DEPTH - 2));
  prop.roof([start + 1, x[1] - 1], eaves, HALF_DEPTH, 1, wall, pick(stream, [tile, tile, slate]));
  prop.block([start + 2, start + 4], [eaves + 5, eaves + 12], [2, 4], brick);
  const awning = pick(stream, [redPaint, lapis, copper]);
  prop.block(
    [start + 1, start + 9],
    [STOREY, STOREY + 1],
    aside(pick(stream, SIDES), HALF_DEPTH, HALF_DEPTH + 2),
    awning,
  );
}

/** A square tower around (x, 0) with a clock on each face, an open belfry and a copper spire. */
function raiseSteeple(prop: PropBuilder, x: number, half: number, height: number, wall: number): void {
  prop.square(x, [0, height], 0, half, wall);
  prop.square(x, [0, 3], 0, half + 1, masonry);
  for (const y of [12, height - 18, height - 9, height]) prop.square(x, [y, y + 1], 0, half + 1, masonry);
  const onEveryFace = (across: Span, y: Span, voxel: number): void => {
    prop.block([x + across[0], x + across[1]], y, around(0, half), voxel);
    prop.block(around(x, half), y, across, voxel);
  };
  onEveryFace([-2, 2], [3, 9], wood);
  onEveryFace([-3, 3], [height - 15, height - 11], lamp);
  onEveryFace([-2, 2], [height - 16, height - 10], lamp);
  onEveryFace([0, 1], [height - 14, height - 11], darkWood);
  onEveryFace([-2, 0], [height - 14, height - 13], darkWood);
  prop.hollow(around(x, half - 2), [height - 7, height - 1], around(0, half));
  prop.hollow(around(x, half), [height - 7, height - 1], around(0, half - 2));
  prop.square(x, [height - 5, height - 1], 0, 1, gold);
  const tip = prop.spire(x, height + 1, half, 3, copper);
  prop.block([x, x + 1], [tip, tip + 3], [0, 1], gold);
}

/** Its east end has fallen in, so a tank can drive up the nave. */
const cathedral: PropRecipe = (prop, stream) => {
  const nave: Span = [-22, 36];
  prop.block(nave, [0, 22], [-12, 12], ashlar);
  prop.hollow([-20, 36], [-2, 22], [-10, 10]);
  for (let x = -16; x < 36; x += 9) {
    for (const side of SIDES) {
      prop.block([x - 5, x - 3], [0, 12], aside(side, 12, 16), masonry);
      prop.block([x - 5, x - 3], [12, 19], aside(side, 12, 14), masonry);
      glaze(prop, [x - 1, x + 2], [6, 18], side, 12, pick(stream, [lapis, lapis, lamp, redPaint]));
    }
  }
  prop.roof([-22, 10], 22, 12, 1, ashlar, slate);
  prop.hollow([9, 11], [22, 31], [-2, 2]);
  breakDown(prop, stream, [16, 38], 26, 16);
  raiseSteeple(prop, -29, 7, 44, ashlar);
};

export const TOWN = {
  terrace: (prop, stream) => {
    for (const house of [-1.5, -0.5, 0.5]) raiseTownhouse(prop, stream, house * FRONTAGE);
  },
  cathedral,
  clockTower: (prop) => raiseSteeple(prop, 0, 5, 34, plaster),
  fountain: (prop) => {
    prop.disc(0, [0, 2], 0, 7, ashlar);
    prop.disc(0, [1, 2], 0, 6, copper);
    prop.square(0, [2, 6], 0, 2, ashlar);
    prop.disc(0, [6, 7], 0, 4, masonry);
    prop.square(0, [7, 13], 0, 1, copper);
    prop.block([-4, 4], [11, 12], [0, 1], gold);
    prop.block([0, 1], [13, 15], [0, 1], gold);
  },
  streetLamp: (prop) => {
    prop.block([0, 1], [0, 10], [0, 1], darkWood);
    prop.block([-1, 2], [9, 10], [0, 1], darkWood);
    for (const x of [-1, 1]) prop.block([x, x + 1], [8, 9], [0, 1], lamp);
  },
} satisfies Record<string, PropRecipe>;
