import { MAP_VOXEL } from '../../../content/mapPalette.ts';
import { type RandomStream, random, randomBetween } from '../../../core/random.ts';
import type { PropBuilder, PropRecipe, Span } from '../part.ts';

interface Wall {
  readonly along: 'x' | 'z';
  readonly length: Span;
  readonly thickness: Span;
  /** The height of what still stands at a place along it. */
  readonly heightAt: (place: number) => number;
  /** The heights of the windows in each bay. */
  readonly windows: readonly Span[];
  readonly facing: number;
}

const PLINTH_HEIGHT = 2;
const SLICE = 2;

/** Built in upright slices. Every third has the windows, whose lintels stay only while both neighbours bear them. */
function raiseWall(prop: PropBuilder, { along, length, thickness, heightAt, windows, facing }: Wall): void {
  for (let place = length[0], slice = 0; place < length[1]; place += SLICE, slice++) {
    const lay = (y: Span, voxel: number): void => {
      const here: Span = [place, place + SLICE];
      prop.block(along === 'x' ? here : thickness, y, along === 'x' ? thickness : here, voxel);
    };
    const hasWindows = slice % 3 === 2 && place + SLICE < length[1];
    const height = hasWindows
      ? Math.min(heightAt(place), Math.max(heightAt(place - SLICE), heightAt(place + SLICE)))
      : heightAt(place);
    let y = PLINTH_HEIGHT;
    lay([0, Math.min(height, y)], MAP_VOXEL.masonry);
    for (const [sill, lintel] of hasWindows ? windows : []) {
      lay([y, Math.min(height, sill)], facing);
      y = lintel;
    }
    lay([y, height], facing);
  }
}

/** Heights that are whole up to `intactUntil` and crumble from there, by `fall` voxels for each voxel along. */
function crumbling(stream: RandomStream, height: number, intactUntil: number, fall: number): Wall['heightAt'] {
  const chips = Array.from({ length: 32 }, () => Math.floor(random(stream) * 2.4));
  return (place) => {
    if (place < intactUntil) return height;
    return Math.max(1, Math.round(height - (place - intactUntil) * fall) - chips[(place >> 1) & 31]);
  };
}

export function scatterRubble(
  prop: PropBuilder,
  stream: RandomStream,
  x: Span,
  z: Span,
  voxels: readonly number[],
): void {
  for (const voxel of [...voxels, ...voxels]) {
    const atX = Math.round(randomBetween(stream, x[0], x[1]));
    const atZ = Math.round(randomBetween(stream, z[0], z[1]));
    prop.block([atX, atX + 2], [0, 1], [atZ, atZ + (random(stream) < 0.5 ? 1 : 2)], voxel);
  }
}

/** A gabled hall whose -x end still has its roof, and whose +x end has fallen. */
function raiseHall(prop: PropBuilder, stream: RandomStream, length: Span, halfWidth: number, eaves: number): void {
  const [start, end] = length;
  const roofEnd = start + 2 * Math.round((end - start) * randomBetween(stream, 0.2, 0.28));
  const walls = { windows: [[3, eaves - 2]], facing: MAP_VOXEL.plaster } as const;
  for (const z of [-halfWidth, halfWidth - 1]) {
    const heightAt = crumbling(stream, eaves, roofEnd + 2, randomBetween(stream, 0.2, 0.9));
    raiseWall(prop, { ...walls, along: 'x', length, thickness: [z, z + 1], heightAt });
  }
  const ends = { ...walls, along: 'z', length: [-halfWidth, halfWidth] } as const;
  raiseWall(prop, { ...ends, thickness: [start, start + 1], heightAt: () => eaves });
  raiseWall(prop, { ...ends, thickness: [end - 1, end], heightAt: crumbling(stream, eaves - 2, -halfWidth, 0.5) });
  for (let course = 0; course < halfWidth; course++) {
    const reach = halfWidth - course;
    const y: Span = [eaves + course, eaves + course + 1];
    prop.block([start, start + 1], y, [-reach, reach], MAP_VOXEL.plaster);
    for (const z of [-reach - 1, reach - 1]) {
      prop.block([start - 1, roofEnd - Math.floor(random(stream) * 4)], y, [z, z + 2], MAP_VOXEL.tile);
    }
  }
  const ridge = eaves + halfWidth;
  prop.block([start - 1, roofEnd + 3], [ridge - 1, ridge], [-1, 1], MAP_VOXEL.wood);
  prop.block([start - 1, roofEnd - 2], [ridge, ridge + 1], [-1, 1], MAP_VOXEL.tile);
  prop.block([start + 1, start + 3], [0, ridge + 2], [2, 4], MAP_VOXEL.masonry);
  prop.block([roofEnd + 1, roofEnd + 2], [eaves - 1, eaves], [-halfWidth, halfWidth], MAP_VOXEL.wood);
  scatterRubble(prop, stream, [roofEnd, end + 1], [-halfWidth, halfWidth], [MAP_VOXEL.tile, MAP_VOXEL.plaster]);
}

/** A square tower around (x, 0), whole at one corner and broken down toward the opposite one. */
function raiseTower(prop: PropBuilder, stream: RandomStream, x: number, half: number, height: number): void {
  const windows: Span[] = [
    [6, 9],
    [height - 8, height - 4],
  ];
  const walls = { windows, facing: MAP_VOXEL.ashlar };
  const broken = height - half;
  for (const [offset, top] of [
    [-half, height],
    [half - 2, broken],
  ]) {
    raiseWall(prop, {
      ...walls,
      along: 'x',
      length: [x - half, x + half],
      thickness: [offset, offset + 2],
      heightAt: crumbling(stream, top, x - 1, 0.9),
    });
    raiseWall(prop, {
      ...walls,
      along: 'z',
      length: [-half, half],
      thickness: [x + offset, x + offset + 2],
      heightAt: crumbling(stream, top, -1, 0.9),
    });
  }
  prop.block([x - half - 1, x + half + 1], [10, 11], [-half - 1, half + 1], MAP_VOXEL.masonry);
}

/** A tower mill, with its sails on the +z side and one of them torn. */
function raiseMill(prop: PropBuilder): void {
  const hubY = 19;
  prop.disc(0, [0, 3], 0, 6, MAP_VOXEL.masonry);
  prop.disc(0, [3, 11], 0, 5, MAP_VOXEL.plaster);
  prop.disc(0, [11, 12], 0, 6, MAP_VOXEL.wood);
  prop.disc(0, [12, hubY], 0, 4, MAP_VOXEL.plaster);
  [5, 4, 4, 3, 2, 1].forEach((radius, course) => {
    prop.disc(0, [hubY + course, hubY + course + 1], 0, radius, MAP_VOXEL.tile);
  });
  prop.block([-1, 1], [3, 7], [4, 5], MAP_VOXEL.wood);
  prop.block([-1, 1], [hubY - 1, hubY + 1], [0, 8], MAP_VOXEL.wood);
  for (const [dx, dy, reach] of [
    [1, 1, 11],
    [-1, 1, 11],
    [-1, -1, 11],
    [1, -1, 7],
  ]) {
    for (let step = 1; step <= reach; step++) {
      const square = (x: number, y: number, voxel: number): void =>
        prop.block([x - 1, x + 1], [hubY + y - 1, hubY + y + 1], [6, 7], voxel);
      if (step > 3) square(dx * step + dy, dy * step - dx, MAP_VOXEL.paleBark);
      if (step > 3) square(dx * step + 2 * dy, dy * step - 2 * dx, MAP_VOXEL.paleBark);
      square(dx * step, dy * step, MAP_VOXEL.wood);
    }
  }
}

export const RUINS = {
  house: (prop, stream) => raiseHall(prop, stream, [-11, 11], 5, 8),
  tower: (prop, stream) => {
    raiseTower(prop, stream, 0, 5, 27);
    scatterRubble(prop, stream, [5, 7], [-4, 5], [MAP_VOXEL.ashlar, MAP_VOXEL.masonry]);
  },
  mill: raiseMill,
  chapel: (prop, stream) => {
    raiseHall(prop, stream, [-10, 18], 8, 10);
    raiseTower(prop, stream, -14, 5, 30);
  },
  wall: (prop, stream) => {
    const heights = Array.from({ length: 8 }, () => Math.round(randomBetween(stream, 2.6, 4.4)));
    const heightAt = (place: number): number => (Math.abs(place + 1) > 12 ? 2 : heights[(place >> 2) & 7]);
    raiseWall(prop, {
      along: 'x',
      length: [-14, 14],
      thickness: [-1, 1],
      heightAt,
      windows: [],
      facing: MAP_VOXEL.masonry,
    });
  },
  rampart: (prop, stream) => {
    const heightAt = crumbling(stream, 10, 8, 0.7);
    raiseWall(prop, {
      along: 'x',
      length: [-20, 20],
      thickness: [-2, 2],
      heightAt,
      windows: [],
      facing: MAP_VOXEL.ashlar,
    });
    for (let x = -20; x < 6; x += 4) prop.block([x, x + 2], [10, 12], [1, 2], MAP_VOXEL.ashlar);
    for (const x of [-18, -6, 6]) prop.block([x - 1, x + 1], [0, 7], [-3, 3], MAP_VOXEL.masonry);
  },
} satisfies Record<string, PropRecipe>;
