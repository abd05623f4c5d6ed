import { describe, expect, test, vi } from 'vitest';
import { VOXEL } from '../../src/content/palette.ts';
import { DEGREE } from '../../src/core/angle.ts';
import { facing, toLocal } from '../../src/core/pose.ts';
import { addScaled, direction, flatDistance, vec3 } from '../../src/core/vec3.ts';
import { Navigation } from '../../src/nav/navigation.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const MIDDLE = vec3(64, GROUND_M, 64);
const WEST = vec3(24, GROUND_M, 64);
const EAST = vec3(104, GROUND_M, 64);

/** The route once the navmesh has caught up with the search and the edits. */
function settledRoute(navigation, from, to) {
  for (;;) {
    const route = navigation.findRoute(from, to);
    const { wanted, stale } = navigation.state;
    if (wanted.length + stale.length === 0) return route;
    while (wanted.length + stale.length > 0) navigation.step();
  }
}

function slab(centre, yaw, halfSize) {
  return { shape: 'box', position: centre, rotation: facing(yaw), halfSize };
}

/** Level ground with a 24 m band of another height across it, and a way over the band along `yaw`. */
function bandScene(bandHeightM, yaw, offsetM) {
  const along = direction(yaw);
  const world = worldFromHeights((x, z) =>
    Math.abs((x - 64) * along.x + (z - 64) * along.z) < 12 ? bandHeightM : GROUND_M,
  );
  const axis = { position: vec3(64 + offsetM, GROUND_M, 64 + offsetM / 3), rotation: facing(yaw) };
  const from = addScaled(addScaled(MIDDLE, along, -35), direction(yaw + 90 * DEGREE), 15);
  return { world, navigation: new Navigation(world), axis, from, to: addScaled(MIDDLE, along, 35) };
}

function expectToKeepToTheMiddle(route, axis) {
  const crossing = route.points.map((point) => toLocal(axis, point)).filter(({ z }) => Math.abs(z) < 11);
  expect(crossing.length).toBeGreaterThan(8);
  for (const { x, y } of crossing) {
    expect(Math.abs(x)).toBeLessThan(1.25);
    expect(Math.abs(y)).toBeLessThan(0.3);
  }
}

describe.each([0, 11, 27, 45, 58, 90, 135, 163])('at a heading of %i°', (degrees) => {
  const yaw = degrees * DEGREE;
  const offsetM = degrees / 50;

  test('a route appears through a new tunnel, and keeps to its middle', () => {
    const { world, navigation, axis, from, to } = bandScene(30, yaw, offsetM);
    expect(settledRoute(navigation, from, to).status).toBe('partial');
    const volume = slab({ ...axis.position, y: GROUND_M + 2.25 }, yaw, vec3(3, 2.25, 14));
    navigation.terrainChanged(applyEdit(world, { kind: 'carve', volume, resistanceM: 0 }));
    const route = settledRoute(navigation, from, to);
    expect(route.status).toBe('complete');
    expectToKeepToTheMiddle(route, axis);
  });

  test('a route appears over a new bridge, and goes when the bridge is cut', () => {
    const { world, navigation, axis, from, to } = bandScene(4, yaw, offsetM);
    expect(settledRoute(navigation, from, to).status).toBe('partial');
    const volume = slab({ ...axis.position, y: GROUND_M - 0.5 }, yaw, vec3(3, 0.5, 14));
    navigation.terrainChanged(applyEdit(world, { kind: 'fill', volume, voxel: VOXEL.deck }));
    const route = settledRoute(navigation, from, to);
    expect(route.status).toBe('complete');
    expectToKeepToTheMiddle(route, axis);
    const crater = { shape: 'sphere', centre: axis.position, radius: 4 };
    navigation.terrainChanged(applyEdit(world, { kind: 'carve', volume: crater, resistanceM: 0 }));
    expect(settledRoute(navigation, from, to).status).toBe('partial');
  });
});

test('a route passes under a bridge without climbing onto it', () => {
  const { world, navigation, axis } = bandScene(4, 0, 0);
  const volume = slab({ ...axis.position, y: GROUND_M - 0.5 }, 0, vec3(3, 0.5, 14));
  applyEdit(world, { kind: 'fill', volume, voxel: VOXEL.deck });
  const route = settledRoute(navigation, { ...WEST, y: 4 }, { ...EAST, y: 4 });
  expect(route.status).toBe('complete');
  expect(route.points.every(({ y }) => y === 4)).toBe(true);
});

test('the route to an unreachable goal ends at the nearest drivable ground', () => {
  const { navigation, from, to } = bandScene(30, 90 * DEGREE, 0);
  const route = settledRoute(navigation, from, to);
  expect(route.status).toBe('partial');
  expect(route.points.at(-1).x).toBeGreaterThan(45);
  expect(route.points.at(-1).x).toBeLessThan(51);
});

test.each([
  [25, 'complete'],
  [30, 'complete'],
  [40, 'partial'],
])('a slope of %i° gives a %s route', (degrees, status) => {
  const heightAt = (x) => GROUND_M + Math.min(12, Math.max(0, x - 50) * Math.tan(degrees * DEGREE));
  expect(settledRoute(new Navigation(worldFromHeights(heightAt)), WEST, { ...EAST, y: 28 }).status).toBe(status);
});

test('a route fords a river where it is shallow', () => {
  const riverBed = (x, z) => GROUND_M - Math.min(Math.max(0, 12 - Math.abs(x - 64)) * 0.4, z > 100 ? 1.5 : 4);
  const route = settledRoute(new Navigation(worldFromHeights(riverBed, { waterLevelM: GROUND_M - 0.5 })), WEST, EAST);
  expect(route.status).toBe('complete');
  expect(Math.min(...route.points.map(({ y }) => y))).toBe(GROUND_M - 1.5);
});

test.each([
  ['wood', 64.25, 'complete'],
  ['concrete', 64.25, 'partial'],
  ['concrete', 64.75, 'partial'],
])('a thin fence of %s at x = %d gives a %s route', (material, x, status) => {
  const world = flatWorld();
  applyEdit(world, { kind: 'fill', volume: slab({ ...MIDDLE, x }, 0, vec3(0.25, 4, 70)), voxel: VOXEL[material] });
  expect(settledRoute(new Navigation(world), WEST, EAST).status).toBe(status);
});

test('tiles are made only along routes, and one a step', () => {
  const navigation = new Navigation(flatWorld());
  navigation.step();
  expect(navigation.tileCount()).toBe(0);
  expect(navigation.findRoute(WEST, EAST).status).toBe('provisional');
  navigation.step();
  expect(navigation.tileCount()).toBe(1);
  const route = settledRoute(navigation, WEST, EAST);
  expect(flatDistance(route.points.at(-1), EAST)).toBeLessThan(1);
  expect(navigation.tileCount()).toBeLessThan(50);
});

test('making tiles and routes calls nothing on which engines disagree', () => {
  const { navigation, from, to } = bandScene(4, 27 * DEGREE, 0);
  const spies = ['sin', 'cos', 'tan', 'acos', 'atan2', 'exp', 'log', 'pow', 'hypot', 'random'].map((name) =>
    vi.spyOn(Math, name),
  );
  spies.push(vi.spyOn(performance, 'now'), vi.spyOn(Date, 'now'));
  const route = settledRoute(navigation, from, to);
  const calls = spies.map((spy) => spy.mock.calls.length);
  vi.restoreAllMocks();
  expect(route.points.length).toBeGreaterThan(0);
  expect(calls).toEqual(spies.map(() => 0));
});
