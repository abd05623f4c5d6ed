import { describe, expect, test } from 'vitest';
import { AIR, VOXEL, WATER } from '../../src/content/palette.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { ReliefMap } from '../../src/render/scenery/terrain/reliefMap.ts';
import { StainMap } from '../../src/render/scenery/terrain/stainMap.ts';
import { WaterMap } from '../../src/render/scenery/water/waterMap.ts';
import { setBlock } from '../scenes/randomWorlds.ts';
import { worldFromHeights } from '../scenes/worlds.ts';

const size = vec3(96, 64, 96);

function refreshed(map) {
  map.refresh();
  return map;
}

function texelOf({ texels }, x, z) {
  const first = 4 * (z * texels.texture.image.width + x);
  return [...texels.data.subarray(first, first + 4)];
}

const bytesOf = (map) => map.texels.data.join();

describe('the relief', () => {
  const slope = () => worldFromHeights((x) => 4 + 0.4 * x, { size });

  test("gives a staircase its slope's normal", () => {
    const relief = refreshed(new ReliefMap(slope()));
    for (let x = 10; x < 86; x++) {
      const [normalX, normalZ] = texelOf(relief, x, 40).map((byte) => (byte - 128) / 127);
      expect(normalX).toBeCloseTo(-0.4 / Math.hypot(1, 0.4), 1);
      expect(normalZ).toBe(0);
    }
  });

  test('takes no notice of trees and bridges', () => {
    const world = slope();
    setBlock(world, vec3(20, 40, 20), vec3(30, 46, 30), VOXEL.leaves);
    setBlock(world, vec3(10, 50, 25), vec3(60, 52, 37), VOXEL.deck);
    expect(bytesOf(refreshed(new ReliefMap(world)))).toBe(bytesOf(refreshed(new ReliefMap(slope()))));
  });

  test('follows an edit beside a corner of its tiles', () => {
    const world = slope();
    const relief = refreshed(new ReliefMap(world));
    const before = bytesOf(relief);
    relief.changed(setBlock(world, vec3(38, 8, 50), vec3(45, 60, 58), AIR).changedVoxels);
    expect(bytesOf(refreshed(relief))).not.toBe(before);
    expect(bytesOf(relief)).toBe(bytesOf(refreshed(new ReliefMap(world))));
  });
});

test('a tunnel under the water level shows water only once it is flooded', () => {
  const world = worldFromHeights((x) => (x < 12 ? 5 : 20), { size, waterLevelM: 8 });
  const water = refreshed(new WaterMap(world));
  const lakePatches = water.wetPatches.size;
  expect(texelOf(water, 5, 45)[0]).toBe(255);

  water.changed(setBlock(world, vec3(30, 12, 40), vec3(80, 21, 52), AIR).changedVoxels);
  expect([water.refresh(), texelOf(water, 60, 45)[0]]).toEqual([false, 0]);

  water.changed(setBlock(world, vec3(24, 12, 40), vec3(80, 16, 52), WATER).changedVoxels);
  expect([water.refresh(), texelOf(water, 60, 45)[0]]).toEqual([true, 255]);
  expect(water.wetPatches.size).toBeGreaterThan(lakePatches);
  expect(bytesOf(water)).toBe(bytesOf(refreshed(new WaterMap(world))));
});

test('scorches that overlap are taken back to what lay under them', () => {
  const stains = new StainMap(size);
  stains.scorch(vec3(18, 10, 20), 2);
  const before = bytesOf(stains);
  const takingBack = [20, 22].map((x) => stains.scorch(vec3(x, 12, 20), 3));
  expect(bytesOf(stains)).not.toBe(before);
  for (const takeBack of takingBack.reverse()) takeBack();
  expect(bytesOf(stains)).toBe(before);
});

test("a scorch at the map's edge stays where it is, and one off the map does nothing", () => {
  const stains = new StainMap(size);
  const clean = bytesOf(stains);
  stains.scorch(vec3(-30, 10, 400), 3);
  expect(bytesOf(stains)).toBe(clean);
  stains.scorch(vec3(0.5, 10, 20), 3);
  expect(texelOf(stains, 0, 20)[1]).toBeGreaterThan(150);
  expect([texelOf(stains, 10, 20)[1], texelOf(stains, 47, 19)[1]]).toEqual([0, 0]);
});
