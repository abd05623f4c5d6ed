import { beforeAll, describe, expect, test } from 'vitest';
import { loadMap } from '../../src/cli/loadMap.ts';
import { RANGE_SPOTS } from '../../src/content/maps/range.ts';
import { DEFAULT_MAP, DRAWN_MAPS, LISTED_MAP_IDS, WATER_LEVEL_M } from '../../src/content/maps.ts';
import { VOXEL, WATER } from '../../src/content/palette.ts';
import { addScaled, direction, flatDistance, UP, vec3 } from '../../src/core/vec3.ts';
import { meshChunk } from '../../src/meshing/meshChunk.ts';
import { meshJobFor } from '../../src/meshing/meshJob.ts';
import type { BattleMap } from '../../src/protocol/setup.ts';
import { strainAt } from '../../src/rules/strain.ts';
import { randomRecipe } from '../../src/terrain/random/randomMap.ts';
import { surfaceHeight } from '../../src/voxel/columns.ts';
import { hasLineOfSight } from '../../src/voxel/ray.ts';
import { pillarsBetween } from '../../src/voxel/structure/pillars.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import {
  drivingDistances,
  floatingVoxels,
  isLevelAndOpen,
  profile,
  softEarthM,
  startFaults,
} from '../scenes/mapSurvey.ts';

const DRAWN = LISTED_MAP_IDS.filter((id) => id !== 'random');
const at = ([x, z], y = 0) => vec3(x, y, z);

/** For each map, a straight line over a gap or through a ridge, from level ground to level ground. */
const SHORT_CUTS = {
  valley: ['bridge', [88, 94], [128, 94]],
  mesas: ['bridge', [146, 130], [146, 90]],
  frostholm: ['bridge', [80, 152], [108, 124]],
  atoll: ['bridge', [78, 128], [114, 128]],
  alpine: ['drill', [108, 128], [148, 128]],
  dunes: ['bridge', [116, 116], [140, 140]],
  town: ['bridge', [110, 128], [146, 128]],
  caldera: ['bridge', [108, 124], [146, 132]],
};

/** The middles of the spans that a tank is meant to drive over. */
const SPANS = {
  alpine: [
    [34, 190],
    [222, 66],
  ],
  town: [
    [128, 48],
    [128, 208],
  ],
  caldera: [[128, 82]],
  dunes: [[116, 214]],
};

describe.each([...DRAWN.map((id) => [id, 1]), ...[0, 1, 2, 3].map((seed) => ['random', seed])])(
  '%s, seed %i',
  (id, seed) => {
    let map: BattleMap;
    let world: VoxelWorld;
    beforeAll(async () => {
      map = await loadMap(id, seed);
      world = new VoxelWorld(map.world);
    });

    test('every start and goal is dry, level, open and can be driven to', () => {
      expect(startFaults(map)).toEqual([]);
    });

    test('the first four starts each have a neighbour 70 to 120 m away', () => {
      const opening = map.starts.slice(0, 4).map(({ position }) => position);
      for (const start of opening) {
        const nearestM = Math.min(
          ...opening.filter((other) => other !== start).map((other) => flatDistance(start, other)),
        );
        expect(nearestM).toBeGreaterThanOrEqual(70);
        expect(nearestM).toBeLessThanOrEqual(120);
      }
    });

    test('none of the first tanks arrives in sight of another within cannon range', () => {
      // Random land can be too open to hide eight.
      const turrets = map.starts.slice(0, id === 'random' ? 6 : 8).map(({ position }) => addScaled(position, UP, 2.5));
      const duels = turrets.flatMap((a, i) =>
        turrets
          .slice(0, i)
          .flatMap((b, j) => (flatDistance(a, b) < 100 && hasLineOfSight(world, a, b) ? [[j, i]] : [])),
      );
      expect(duels).toEqual([]);
    });

    test('the goals are alike in height, over 10 m of soft dry earth, with deep water or a ridge between them', () => {
      const [a, b] = map.goals.map(({ position }) => position);
      expect(Math.abs(a.y - b.y)).toBeLessThanOrEqual(2);
      for (const goal of [a, b]) {
        for (const yaw of [0, 2, 4])
          expect(softEarthM(world, addScaled(goal, direction(yaw), 12))).toBeGreaterThanOrEqual(10);
      }
      expect(profile(world, a, b).some((heightM) => heightM < WATER_LEVEL_M - 3 || heightM > a.y + 10)).toBe(true);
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

    if (id === 'random') return;

    test('it has under 250,000 quads', () => {
      const jobs = world.chunks.flatMap((_, index) => meshJobFor(world, index) ?? []);
      expect(jobs.flatMap((job) => meshChunk(job).faceCounts).reduce((sum, count) => sum + count)).toBeLessThan(
        250_000,
      );
    });

    test('under 30 m of bridge or tunnel saves over 140 m of driving', () => {
      const [work, from, to] = SHORT_CUTS[id];
      const line = profile(world, at(from), at(to));
      const [lowM, highM] = [line[0], line.at(-1)].sort((a, b) => a - b);
      const workM = line.filter((heightM) => (work === 'bridge' ? heightM < lowM - 1 : heightM > highM + 1)).length / 2;
      const savedM = drivingDistances(world, at(from))(at(to)) - flatDistance(at(from), at(to));
      expect(highM - lowM).toBeLessThanOrEqual(1.5);
      expect(workM).toBeGreaterThan(10);
      expect(workM).toBeLessThan(30);
      expect(savedM).toBeGreaterThan(140);
      expect(savedM).toBeLessThan(Infinity);
    });

    test.each(SPANS[id] ?? [])('the span at %i, %i bears a tank without creaking', (xM, zM) => {
      const deck = pillarsBetween(world, xM * 2 + 4, zM * 2 + 4, 0, world.size.y)[1];
      expect(strainAt(world, deck)).toBeGreaterThan(0);
      expect(strainAt(world, deck)).toBeLessThan(0.85);
    });

    if (id !== DEFAULT_MAP) return;

    test('the player faces a deep river 14 to 22 m wide over open ground, and a bridge there saves 150 m', () => {
      const { position, yaw } = map.starts[0];
      const farBank = addScaled(position, direction(yaw), 58);
      const ahead = profile(world, position, farBank);
      const shore = ahead.findIndex((heightM) => heightM < WATER_LEVEL_M);
      const widthM = ahead.filter((heightM) => heightM < WATER_LEVEL_M).length / 2;
      expect(shore / 2).toBeGreaterThanOrEqual(25);
      expect(shore / 2).toBeLessThanOrEqual(45);
      for (let step = 1; step < shore; step++) expect(Math.abs(ahead[step] - ahead[step - 1])).toBeLessThanOrEqual(0.5);
      expect(Math.min(...ahead)).toBeLessThan(WATER_LEVEL_M - 3);
      expect(widthM).toBeGreaterThanOrEqual(14);
      expect(widthM).toBeLessThanOrEqual(22);
      expect(drivingDistances(world, position)(farBank) - 58).toBeGreaterThan(150);
    });
  },
);

test('the menus list eight maps, each with colours of its own, and not the range', () => {
  expect(DRAWN).toEqual(Object.keys(SHORT_CUTS));
  expect(new Set(DRAWN.map((id) => DRAWN_MAPS[id].dressing.theme)).size).toBe(8);
});

test('seeds of one kind of land differ in shape, and seeds differ in theme', () => {
  const [a, b] = [0, 4].map((seed) => randomRecipe(seed));
  expect(a.dressing.goals).not.toEqual(b.dressing.goals);
  expect(a.dressing.theme).not.toBe(b.dressing.theme);
});

describe('the range', () => {
  const { player, bunker, nearRim, farRim, firingLine, targets, hillFoot } = RANGE_SPOTS;
  const hillExit = [9, hillFoot[1]];
  let map: BattleMap;
  let world: VoxelWorld;
  let levelM: number;
  beforeAll(async () => {
    map = await loadMap('range', 1);
    world = new VoxelWorld(map.world);
    levelM = map.starts[0].position.y;
  });

  test('is the same for every seed', async () => {
    expect(new VoxelWorld((await loadMap('range', 99)).world).hash()).toBe(world.hash());
  });

  test('is small, and nothing floats', () => {
    expect(world.size).toEqual(vec3(256, 96, 256));
    expect(floatingVoxels(world)).toBe(0);
  });

  test('the player faces a gorge about 22 m wide, 25 m ahead, with the goal beyond it over soft earth', () => {
    const [{ position, yaw }] = map.starts;
    expect(flatDistance(addScaled(position, direction(yaw), 82), at(bunker))).toBeLessThan(1);
    const ahead = profile(world, position, at(bunker));
    expect(Math.abs(ahead.findIndex((heightM) => heightM < levelM) / 2 - 25)).toBeLessThanOrEqual(1.5);
    expect(Math.abs(ahead.filter((heightM) => heightM !== levelM).length / 2 - 22)).toBeLessThanOrEqual(1.5);
    expect(map.goals[1].position).toEqual(at(bunker, levelM));
    expect(isLevelAndOpen(world, map.goals[1].position, 13.5)).toBe(true);
    expect(softEarthM(world, map.goals[1].position)).toBeGreaterThanOrEqual(10);
  });

  test('there is no way round the gorge, but there is one out of it', () => {
    const distanceM = drivingDistances(world, at(player));
    expect(distanceM(at(bunker))).toBe(Infinity);
    expect(distanceM(at([64, (nearRim[1] + farRim[1]) / 2]))).toBeLessThan(Infinity);
  });

  test('the targets stand level in sight of the firing line, and the hill lies across the drill’s way', () => {
    for (const spot of [firingLine, ...targets, hillFoot, hillExit])
      expect(isLevelAndOpen(world, at(spot, levelM), 3.8)).toBe(true);
    for (const target of targets)
      expect(hasLineOfSight(world, at(firingLine, levelM + 2), at(target, levelM + 1))).toBe(true);
    expect(Math.max(...profile(world, at(hillFoot), at(hillExit)))).toBeGreaterThanOrEqual(levelM + 7);
  });
});
