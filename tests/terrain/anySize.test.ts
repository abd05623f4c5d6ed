import { expect, test } from 'vitest';
import { loadMap } from '../../src/cli/loadMap.ts';
import { GOAL } from '../../src/content/maps.ts';
import { VOXEL_M } from '../../src/content/units.ts';
import { flatDistance, vec3 } from '../../src/core/vec3.ts';
import { addProvince, provincesOf } from '../../src/terrain/random/provinces.ts';
import { randomHeights } from '../../src/terrain/random/randomMap.ts';
import { surfaceHeight } from '../../src/voxel/columns.ts';
import { cellOf, VoxelWorld } from '../../src/voxel/world.ts';

test.each([
  [32, 32],
  [608, 640],
  [1024, 64],
  [96, 2048],
])('the provinces of a map of %i × %i share out every column', (width, depth) => {
  const map = { width, height: depth, values: new Float32Array(width * depth), firstZ: 0 };
  for (const province of provincesOf(width, depth)) {
    const [ownWidth, ownDepth] = [province.x, province.z].map(({ first, end }) => end - first);
    const values = new Float32Array(ownWidth * ownDepth).fill(20);
    addProvince(map, depth, province, { width: ownWidth, height: ownDepth, values, firstZ: 0 });
  }
  expect(map.values.filter((heightM) => Math.abs(heightM - 20) > 1e-4)).toHaveLength(0);
});

test('random ground is the same however its rows are shared out', () => {
  const size = vec3(1024, 128, 1024);
  const parts = [...randomHeights(6, size, 196, 210), ...randomHeights(6, size, 210, 220)];
  expect(randomHeights(6, size, 196, 220).every((heightM, at) => heightM === parts[at])).toBe(true);
});

test.each([vec3(32, 64, 32), vec3(704, 256, 96)])('a random map of %o has starts on its ground', async (size) => {
  const { world: data, starts } = await loadMap('random', 5, size);
  const world = new VoxelWorld(data);
  expect([world.size, world.chunks.length]).toEqual([size, (size.x * size.y * size.z) / 32 ** 3]);
  expect(starts.length).toBeGreaterThan(size.x / 64);
  const groundsM = starts
    .map(({ position }) => cellOf(position))
    .map(({ x, z }) => surfaceHeight(world, x, z) * VOXEL_M);
  expect(groundsM).toEqual(starts.map(({ position }) => position.y));
});

test('the smallest map that can be imported has room for two bases, and starts besides', async () => {
  const { goals, starts } = await loadMap('random', 5, vec3(128, 128, 128));
  expect(flatDistance(goals[0].position, goals[1].position)).toBeGreaterThan(2 * GOAL.radiusM);
  expect(starts.length).toBeGreaterThan(1);
});
