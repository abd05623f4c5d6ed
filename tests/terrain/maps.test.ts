import { beforeAll, describe, expect, test } from 'vitest';
import { loadMap } from '../../src/cli/loadMap.ts';
import { DEFAULT_MAP, DRAWN_MAPS, WATER_LEVEL_M } from '../../src/content/maps.ts';
import { VOXEL, WATER } from '../../src/content/palette.ts';
import { addScaled, direction, flatDistance, UP, vec3 } from '../../src/core/vec3.ts';
import type { BattleMap } from '../../src/protocol/setup.ts';
import { surfaceHeight } from '../../src/voxel/columns.ts';
import { hasLineOfSight } from '../../src/voxel/ray.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { drivingDistances, floatingVoxels, groundM, startFaults } from '../scenes/mapSurvey.ts';

/** The ground's height at each half metre along a line. */
function profile(world, from, yaw, lengthM) {
  return Array.from({ length: lengthM * 2 }, (_, step) => {
    const { x, z } = addScaled(from, direction(yaw), step / 2);
    return groundM(world, x, z);
  });
}

const SHIPPED = Object.keys(DRAWN_MAPS).map((id) => [id, 1]);

describe.each([...SHIPPED, ['random', 1], ['random', 2]])('%s, seed %i', (id, seed) => {
  let map: BattleMap;
  let world: VoxelWorld;
  beforeAll(async () => {
    map = await loadMap(id, seed);
    world = new VoxelWorld(map.world);
  });

  test('every start is dry, level, open and can be driven to', () => {
    expect(startFaults(map)).toEqual([]);
  });

  test('the first four starts each have a neighbour 70 to 110 m away', () => {
    const opening = map.starts.slice(0, 4).map(({ position }) => position);
    for (const start of opening) {
      const nearestM = Math.min(
        ...opening.filter((other) => other !== start).map((other) => flatDistance(start, other)),
      );
      expect(nearestM).toBeGreaterThanOrEqual(70);
      expect(nearestM).toBeLessThanOrEqual(110);
    }
  });

  test('the player faces deep water over open ground', () => {
    const ahead = profile(world, map.starts[0].position, map.starts[0].yaw, 60);
    const shore = ahead.findIndex((heightM) => heightM < WATER_LEVEL_M);
    expect(shore / 2).toBeGreaterThanOrEqual(25);
    expect(shore / 2).toBeLessThanOrEqual(45);
    expect(Math.min(...ahead)).toBeLessThan(WATER_LEVEL_M - 3);
    for (let step = 1; step < shore; step++) expect(Math.abs(ahead[step] - ahead[step - 1])).toBeLessThanOrEqual(0.5);
  });

  test('nothing floats', () => {
    expect(floatingVoxels(world)).toBe(0);
  });

  test('it stands on bedrock under 10 m of ground, and every hollow under the water level is full', () => {
    expect(world.size).toEqual(vec3(512, 128, 512));
    const faults = [];
    for (let z = 0; z < 512; z += 3) {
      for (let x = 0; x < 512; x += 3) {
        const top = surfaceHeight(world, x, z);
        const isFloored = world.voxel(x, 1, z) === VOXEL.bedrock && world.voxel(x, 2, z) !== VOXEL.bedrock;
        const isFull = world.isSolid(x, world.waterLevel - 1, z) || world.voxel(x, world.waterLevel - 1, z) === WATER;
        if (!isFloored || !isFull || top < 22 || world.voxel(x, world.waterLevel, z) === WATER) faults.push([x, z]);
      }
    }
    expect(faults).toEqual([]);
  });
});

describe('the default map', () => {
  let starts: BattleMap['starts'];
  let world: VoxelWorld;
  beforeAll(async () => {
    const map = await loadMap(DEFAULT_MAP, 1);
    starts = map.starts;
    world = new VoxelWorld(map.world);
  });

  test('has a river 14 to 22 m wide, where a bridge saves 150 m of driving', () => {
    const { position, yaw } = starts[0];
    const ahead = profile(world, position, yaw, 60);
    const widthM = ahead.filter((heightM) => heightM < WATER_LEVEL_M).length / 2;
    expect(widthM).toBeGreaterThanOrEqual(14);
    expect(widthM).toBeLessThanOrEqual(22);
    expect(drivingDistances(world, position)(addScaled(position, direction(yaw), 58)) - 58).toBeGreaterThan(150);
  });

  test('has a gorge 20 to 28 m wide between level rims, where a bridge saves 150 m of driving', () => {
    const west = vec3(88, 0, 94);
    const across = profile(world, west, Math.PI / 2, 40);
    const rimM = across[0];
    const widthM = across.filter((heightM) => heightM < rimM - 0.5).length / 2;
    expect(Math.abs(across.at(-1) - rimM)).toBeLessThanOrEqual(0.5);
    expect(rimM - WATER_LEVEL_M).toBeGreaterThanOrEqual(10);
    expect(widthM).toBeGreaterThanOrEqual(20);
    expect(widthM).toBeLessThanOrEqual(28);
    const detourM = drivingDistances(world, west)(vec3(128, 0, 94)) - 40;
    expect(detourM).toBeGreaterThan(150);
    expect(detourM).toBeLessThan(Infinity);
  });

  test('hides the player from the first three enemies', () => {
    const [player, ...enemies] = starts.slice(0, 4).map(({ position }) => addScaled(position, UP, 2.5));
    expect(enemies.map((enemy) => hasLineOfSight(world, player, enemy))).toEqual([false, false, false]);
  });

  test('is the same for every seed', async () => {
    expect(new VoxelWorld((await loadMap(DEFAULT_MAP, 99)).world).hash()).toBe(world.hash());
  });
});

test('a random map follows from its seed alone', async () => {
  const hashOf = async (seed) => new VoxelWorld((await loadMap('random', seed)).world).hash();
  const hash = await hashOf(7);
  expect(await hashOf(8)).not.toBe(hash);
  expect(await hashOf(7)).toBe(hash);
});
