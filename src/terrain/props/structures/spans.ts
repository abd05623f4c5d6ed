import { MAP_VOXEL } from '../../../content/mapPalette.ts';
import { STRUCTURES } from '../../../content/maps/structures.ts';
import { VOXELS_PER_M } from '../../../content/units.ts';
import type { RandomStream } from '../../../core/random.ts';
import { around, aside, type PropBuilder, type PropRecipe, SIDES, type Span, whole } from '../part.ts';
import { scatterRubble } from './ruins.ts';

// The foot of a bridge or quay is at the height of its road.

const { ashlar, brick, cobble, concrete, darkWood, lamp, masonry, rust } = MAP_VOXEL;

/** Deeper than any gorge: a pier stops at the ground. */
const PIER_DEPTH = 48;
const HALF_ROAD = 9;

/** How far below its crown the underside of an elliptical arch is, for the slice of two voxels from `x`. */
function archDrop(x: number, halfSpan: number, rise: number): number {
  const share = (x + 1) / halfSpan;
  return Math.abs(share) >= 1 ? PIER_DEPTH : Math.round(rise * (1 - Math.sqrt(1 - share * share)));
}

/** One arch, of which only the slices that `stands` allows are left. */
function raiseArchBridge(
  prop: PropBuilder,
  halfLength: number,
  halfSpan: number,
  stands: (x: number) => boolean,
): void {
  const width = around(0, HALF_ROAD + 1);
  for (let x = -halfLength; x < halfLength; x += 2) {
    if (!stands(x)) continue;
    const slice: Span = [x, x + 2];
    const underside = -4 - archDrop(x, halfSpan, 8);
    prop.block(slice, [underside, -1], width, ashlar);
    prop.block(slice, [underside, underside + 2], width, masonry);
    prop.inset(slice, [-2, 0], width, masonry);
    prop.inset(slice, [-1, 0], around(0, HALF_ROAD), cobble);
    for (const side of SIDES) prop.inset(slice, [0, 2], aside(side, HALF_ROAD, HALF_ROAD + 1), ashlar);
  }
  for (const end of SIDES) {
    for (const side of SIDES) {
      const [x, z] = [aside(end, halfLength - 2, halfLength), aside(side, HALF_ROAD, HALF_ROAD + 2)];
      prop.inset(x, [-1, 5], z, ashlar);
      prop.inset(x, [5, 6], z, lamp);
    }
  }
}

const trussBridge: PropRecipe = (prop) => {
  prop.inset([-34, 34], [-3, 0], around(0, HALF_ROAD), concrete);
  for (const z of [-HALF_ROAD - 1, HALF_ROAD]) {
    prop.inset([-33, 33], [-2, 1], [z, z + 1], rust);
    prop.block([-24, 25], [12, 13], [z, z + 1], rust);
    prop.beam(
      Array.from({ length: 9 }, (_, joint) => [joint * 8 - 32, joint % 2 ? 12 : 1, z] as const),
      rust,
    );
  }
  for (const x of [-24, -8, 8, 24]) prop.block([x, x + 1], [12, 13], around(0, HALF_ROAD), rust);
  for (const x of [-24, 24]) prop.block([x, x + 1], [11, 12], [-1, 1], lamp);
};

const BAY = 32;
const VIADUCT_HEIGHT = 22;
const FALLEN_BAYS = [-5, 3];

function raiseViaductBay(prop: PropBuilder, stream: RandomStream, bay: number): void {
  const middle = bay * BAY + BAY / 2;
  for (let x = -BAY / 2; x < BAY / 2; x += 2) {
    if (FALLEN_BAYS.includes(bay) && Math.abs(x + 1) < 10) continue;
    const slice: Span = [middle + x, middle + x + 2];
    const underside = VIADUCT_HEIGHT - 4 - archDrop(x, 13, 11);
    prop.block(slice, [underside, VIADUCT_HEIGHT], [-5, 5], brick);
    prop.block(slice, [VIADUCT_HEIGHT, VIADUCT_HEIGHT + 1], [-6, 6], ashlar);
    for (const z of [-2, 1]) prop.block(slice, [VIADUCT_HEIGHT, VIADUCT_HEIGHT + 1], [z, z + 1], darkWood);
  }
  for (const side of SIDES) {
    const [from, to] = aside(side, 13, 16);
    prop.block([middle + from, middle + to], [0, 8], [-6, 6], masonry);
  }
  if (FALLEN_BAYS.includes(bay)) scatterRubble(prop, stream, around(middle, 9), [-7, 7], [brick, brick, ashlar]);
}

export const SPANS = {
  stoneBridge: (prop) => raiseArchBridge(prop, 34, 22, () => true),
  brokenBridge: (prop, stream) => {
    raiseArchBridge(prop, 26, 20, (x) => Math.abs(x + 1) > 16);
    for (const x of [-9, 1, 8]) prop.square(x, [-PIER_DEPTH, whole(stream, -13, -9)], whole(stream, -6, 6), 2, ashlar);
  },
  trussBridge,
  viaduct: (prop, stream) => {
    const bays = (STRUCTURES.viaduct.halfM[0] * VOXELS_PER_M) / BAY;
    for (let bay = -bays; bay < bays; bay++) raiseViaductBay(prop, stream, bay);
  },
  /** A wall with the water on its +z side. */
  quay: (prop) => {
    const length = around(0, STRUCTURES.quay.halfM[0] * VOXELS_PER_M);
    prop.inset(length, [-20, -1], [-2, 1], masonry);
    prop.inset(length, [-1, 0], [-2, 1], ashlar);
    for (let x = length[0] + 8; x < length[1]; x += 16) prop.block(around(x, 1), [-20, -1], [1, 2], ashlar);
  },
} satisfies Record<string, PropRecipe>;
