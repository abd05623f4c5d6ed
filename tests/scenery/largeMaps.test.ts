import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { AIR } from '../../src/content/palette.ts';
import { randomBetween, randomStream } from '../../src/core/random.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { ReliefMap } from '../../src/render/scenery/terrain/reliefMap.ts';
import { ShadowAxis } from '../../src/render/scenery/terrain/shadowAxis.ts';
import { focusOn, isFocusedOn } from '../../src/render/scenery/terrain/shadowFocus.ts';
import { Skyline } from '../../src/render/scenery/terrain/skyline.ts';
import { floorHeightM } from '../../src/voxel/columns.ts';
import { hasLineOfSight } from '../../src/voxel/ray.ts';
import { setBlock } from '../scenes/randomWorlds.ts';
import { worldFromHeights } from '../scenes/worlds.ts';

test('the skyline hides much of a hilly map, and nothing that a ray can reach, even through a tunnel', () => {
  const world = worldFromHeights((x, z) => 16 + 11 * Math.sin(x / 9) * Math.cos(z / 11), { size: vec3(224, 64, 224) });
  const relief = new ReliefMap(world);
  relief.refresh();
  relief.changed(setBlock(world, vec3(0, 24, 60), vec3(224, 34, 74), AIR).changedVoxels);
  relief.refresh();
  const skyline = new Skyline(relief.footing);
  const chance = randomStream(1, 'skyline');
  const between = (low, high) => randomBetween(chance, low, high);
  const overGround = (heightM) => {
    const place = vec3(between(4, 108), 32, between(4, 108));
    return new Vector3(place.x, floorHeightM(world, place) + heightM, place.z);
  };
  const eyes = [new Vector3(3, 14, 33), ...Array.from({ length: 24 }, () => overGround(between(1, 8)))];
  let hiddenCount = 0;
  for (const eye of eyes) {
    skyline.lookFrom(eye, 0);
    for (let box = 0; box < 200; box++) {
      const middle = box < 20 ? new Vector3(5 * box + 4, 14, 33) : overGround(0);
      const { min, max } = new Box3().setFromCenterAndSize(middle, new Vector3(between(1, 8), 2, between(1, 8)));
      if (!skyline.hides({ min, max })) continue;
      hiddenCount++;
      const corners = [min.x, max.x].flatMap((x) => [min.z, max.z].map((z) => vec3(x, max.y, z)));
      expect([middle, ...corners].filter((point) => hasLineOfSight(world, eye, point))).toEqual([]);
    }
  }
  expect(hiddenCount / (200 * eyes.length)).toBeGreaterThan(0.25);
});

test.each([
  [0, 1],
  [0, 0.2],
  [0.41, 0.66],
  [0.1, 0.97],
  [0.8, 1],
])('a shadow map with its focus from %f to %f is read where it is drawn', (from, to) => {
  const axis = new ShadowAxis(from, to, 2048);
  const stretches = [...axis.stretches(0, 700), ...axis.stretches(700, 2048)];
  for (const stretch of stretches) {
    expect(axis.shareAt(stretch.from) * 2048).toBeCloseTo(stretch.fromTexel);
    expect(axis.shareAt((stretch.from + stretch.to) / 2) * 2048).toBeCloseTo((stretch.fromTexel + stretch.toTexel) / 2);
  }
  expect(stretches[0].from).toBeCloseTo(0);
  expect(stretches.at(-1).to).toBeCloseTo(1);
  expect(axis.shareAt(to) - axis.shareAt(from)).toBeGreaterThan(0.745);
});

test('the shadows’ focus is all of a standard map, and follows each eye over a large one', () => {
  const eye = new Vector3(900, 500, -40);
  expect(focusOn([eye], vec3(256, 64, 256))).toEqual(new Box3(new Vector3(), new Vector3(256, 64, 256)));
  const sizeM = vec3(1024, 128, 1024);
  const eyes = [eye, new Vector3(300, 20, 500)];
  const focus = focusOn([eye], sizeM);
  expect(focus.getSize(new Vector3())).toEqual(new Vector3(256, 64, 256));
  expect([isFocusedOn(focus, [eye], sizeM), isFocusedOn(focus, eyes, sizeM)]).toEqual([true, false]);
  expect(isFocusedOn(focusOn(eyes, sizeM), eyes, sizeM)).toBe(true);
});
