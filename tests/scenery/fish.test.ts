import { expect, test } from 'vitest';
import { VOXEL, WATER } from '../../src/content/palette.ts';
import { FISH } from '../../src/content/waterLife.ts';
import { facing } from '../../src/core/pose.ts';
import { distance, flatDistance, UP, vec3 } from '../../src/core/vec3.ts';
import { Shoals } from '../../src/render/scenery/fish/shoals.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { worldFromHeights } from '../scenes/worlds.ts';

const SURFACE_M = 7.88;
const size = vec3(128, 32, 128);
const river = () =>
  worldFromHeights((x, z) => 4 + 0.04 * (x - 32 - 8 * Math.sin(z / 9)) ** 2, { size, waterLevelM: 8 });
const lake = () => worldFromHeights(() => 4, { size, waterLevelM: 8 });
const everyFish = (shoals) => shoals.all.flatMap(({ fish }) => fish);
const meanDistance = (fish, point) =>
  fish.reduce((sum, one) => sum + flatDistance(one.position, point), 0) / fish.length;

function swim(shoals, seconds, eachStep = () => {}) {
  for (let step = 0; step < 30 * seconds; step++) {
    eachStep(step);
    shoals.advance(1 / 30, SURFACE_M);
  }
}

test('there are no fish on dry land or in a ford', () => {
  for (const heightM of [10, 7.5]) {
    expect(
      new Shoals(
        worldFromHeights(() => heightM, { size, waterLevelM: 8 }),
        () => {},
      ).all,
    ).toEqual([]);
  }
});

test('fish stay in a winding river however they are chased, but for leaps, and none is lost', () => {
  const world = river();
  const shoals = new Shoals(world, () => {});
  const count = everyFish(shoals).length;
  expect(count).toBeGreaterThan(2 * FISH.perShoal);
  let stranded = 0;
  swim(shoals, 60, (step) => {
    if (step % 45 === 0) shoals.scare(vec3(24 + (step % 17), 7, step % 64), 20);
    stranded += everyFish(shoals).filter((fish) => !fish.isLeaping && world.voxelAt(fish.position) !== WATER).length;
  });
  expect([stranded, everyFish(shoals).length]).toEqual([0, count]);
});

test('a shoal travels, keeps together, and now and then a fish leaps', () => {
  const splashes = [];
  const shoals = new Shoals(river(), ({ y }) => splashes.push(y));
  let [furthestM, highestM] = [0, 0];
  swim(shoals, 40, () => {
    furthestM = Math.max(furthestM, flatDistance(shoals.all[0].fish[0].position, shoals.all[0].home));
    highestM = Math.max(highestM, ...everyFish(shoals).map(({ position }) => position.y));
  });
  expect(furthestM).toBeGreaterThan(5);
  for (const { fish, middle } of shoals.all) expect(meanDistance(fish, middle)).toBeLessThan(1.3 * FISH.shoalRadiusM);
  expect(highestM).toBeGreaterThan(SURFACE_M + 0.4);
  expect(splashes.length).toBeGreaterThan(3);
  for (const y of splashes) expect(y).toBeCloseTo(SURFACE_M, 0);
});

test('fish bolt from a blast, those far away take no notice, and the shoal gathers again', () => {
  const shoals = new Shoals(lake(), () => {});
  const [shoal] = shoals.all.toSorted((a, b) => distance(a.home, vec3(32, 7, 32)) - distance(b.home, vec3(32, 7, 32)));
  const position = { ...shoal.home };
  shoals.play({ type: 'blast', by: 0, weapon: 'cannon', position, normal: UP, voxel: WATER });
  const far = everyFish(shoals).filter((fish) => distance(fish.position, position) > FISH.blastScareM);
  expect(Math.max(...far.map(({ frightS }) => frightS))).toBe(0);
  swim(shoals, 1);
  expect(meanDistance(shoal.fish, position)).toBeGreaterThan(7);
  swim(shoals, 20);
  expect(meanDistance(shoal.fish, shoal.middle)).toBeLessThan(1.3 * FISH.shoalRadiusM);
});

test('fish keep clear of a tank that stands in their water', () => {
  const shoals = new Shoals(river(), () => {});
  const tank = shoals.all[0].home;
  let nearestM = Infinity;
  swim(shoals, 20, (step) => {
    shoals.scare(tank, FISH.tankScareM);
    if (step > 90) nearestM = Math.min(nearestM, ...everyFish(shoals).map(({ position }) => distance(position, tank)));
  });
  expect(nearestM).toBeGreaterThan(3.5);
});

test('fish that are buried are gone', () => {
  const world = lake();
  const shoals = new Shoals(world, () => {});
  const volume = { shape: 'box', position: shoals.all[0].home, rotation: facing(0), halfSize: vec3(4, 4, 4) };
  applyEdit(world, { kind: 'fill', volume, voxel: VOXEL.soil });
  swim(shoals, 1);
  expect(shoals.all.map(({ fish }) => fish.length).slice(0, 2)).toEqual([0, FISH.perShoal]);
});
