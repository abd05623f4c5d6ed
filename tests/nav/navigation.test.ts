import { describe, expect, test, vi } from 'vitest';
import { BARE_LOADOUT } from '../../src/content/kits.ts';
import { VOXEL } from '../../src/content/palette.ts';
import { DEGREE } from '../../src/core/angle.ts';
import { facing, toLocal } from '../../src/core/pose.ts';
import { addScaled, direction, flatDistance, vec3 } from '../../src/core/vec3.ts';
import { Navigation } from '../../src/nav/navigation.ts';
import { cellsWithin } from '../../src/rules/surveyCells.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const MIDDLE = vec3(64, GROUND_M, 64);
const WEST = vec3(24, GROUND_M, 64);
const EAST = vec3(104, GROUND_M, 64);

const TRAVELLER = {
  team: 0,
  loadout: BARE_LOADOUT,
  stock: 1800,
  heading: 90 * DEGREE,
  avoid: [],
  failures: [],
  digging: 1,
  building: 1,
};
/** To one for whom every shortcut has failed, only driving is left. */
const DRIVER = { failures: [{ position: MIDDLE, radiusM: 200 }] };

const navigationOf = (world) => new Navigation(world, world.snapshot());
const withParts = (parts) => ({ loadout: { ...BARE_LOADOUT, ...parts } });

/** An edit that `team` sees. */
function edit({ world, navigation }, change, team = 0) {
  const result = applyEdit(world, change);
  navigation.terrainChanged(result);
  navigation.noteSurvey(team, cellsWithin(world.size, result.changedVoxels));
}

/** The route once the navmesh has caught up with the search and the edits. */
function settledRoute(navigation, from, to, traveller = DRIVER) {
  for (;;) {
    const route = navigation.findRoute(from, to, { ...TRAVELLER, ...traveller });
    const { wanted, stale } = navigation.state;
    if (wanted.length + stale.size === 0) return route;
    while (wanted.length + stale.size > 0) navigation.step();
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
  return { world, navigation: navigationOf(world), axis, from, to: addScaled(MIDDLE, along, 35) };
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
    edit({ world, navigation }, { kind: 'carve', volume, resistanceM: 0 });
    const route = settledRoute(navigation, from, to);
    expect(route.status).toBe('complete');
    expectToKeepToTheMiddle(route, axis);
  });

  test('a route appears over a new bridge, and goes when the bridge is cut', () => {
    const { world, navigation, axis, from, to } = bandScene(4, yaw, offsetM);
    expect(settledRoute(navigation, from, to).status).toBe('partial');
    const volume = slab({ ...axis.position, y: GROUND_M - 0.5 }, yaw, vec3(3, 0.5, 14));
    edit({ world, navigation }, { kind: 'fill', volume, voxel: VOXEL.deck });
    const route = settledRoute(navigation, from, to);
    expect(route.status).toBe('complete');
    expectToKeepToTheMiddle(route, axis);
    const crater = { shape: 'sphere', centre: axis.position, radius: 4 };
    edit({ world, navigation }, { kind: 'carve', volume: crater, resistanceM: 0 });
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
  expect(settledRoute(navigationOf(worldFromHeights(heightAt)), WEST, { ...EAST, y: 28 }).status).toBe(status);
});

test('a route fords a river where it is shallow', () => {
  const riverBed = (x, z) => GROUND_M - Math.min(Math.max(0, 12 - Math.abs(x - 64)) * 0.4, z > 100 ? 1.5 : 4);
  const route = settledRoute(navigationOf(worldFromHeights(riverBed, { waterLevelM: GROUND_M - 0.5 })), WEST, EAST);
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
  expect(settledRoute(navigationOf(world), WEST, EAST).status).toBe(status);
});

test('tiles are made only along routes, and one a step', () => {
  const navigation = navigationOf(flatWorld());
  navigation.step();
  expect(navigation.tileCount()).toBe(0);
  expect(navigation.findRoute(WEST, EAST, TRAVELLER).status).toBe('provisional');
  navigation.step();
  expect(navigation.tileCount()).toBe(1);
  const route = settledRoute(navigation, WEST, EAST);
  expect(flatDistance(route.points.at(-1), EAST)).toBeLessThan(1);
  expect(navigation.tileCount()).toBeLessThan(50);
});

test('a tunnel is on the routes within 5 s where bots are searching, and later where none is', () => {
  const statusAfter = (seconds, isSearched) => {
    const { world, navigation, axis, from, to } = bandScene(30, 0, 0);
    const status = () => navigation.findRoute(from, to, { ...TRAVELLER, ...DRIVER }).status;
    settledRoute(navigation, from, to);
    const volume = slab({ ...axis.position, y: GROUND_M + 2.25 }, 0, vec3(3, 2.25, 14));
    edit({ world, navigation }, { kind: 'carve', volume, resistanceM: 0 });
    for (let tick = 0; tick < seconds * 60; tick++) {
      if (isSearched && tick % 30 === 0) status();
      navigation.step();
    }
    return status();
  };
  expect([statusAfter(5, true), statusAfter(5, false), statusAfter(14, false)]).toEqual([
    'complete',
    'partial',
    'complete',
  ]);
});

test('making tiles and routes calls nothing on which engines disagree', () => {
  const { navigation, from, to } = bandScene(4, 27 * DEGREE, 0);
  const spies = ['sin', 'cos', 'tan', 'acos', 'atan2', 'exp', 'log', 'pow', 'hypot', 'random'].map((name) =>
    vi.spyOn(Math, name),
  );
  spies.push(vi.spyOn(performance, 'now'), vi.spyOn(Date, 'now'));
  const route = settledRoute(navigation, from, to, {});
  const calls = spies.map((spy) => spy.mock.calls.length);
  vi.restoreAllMocks();
  expect(route.points.length).toBeGreaterThan(0);
  expect(calls).toEqual(spies.map(() => 0));
});

/** A band across the way from west to east, which ends `reachM` to each side of it. */
function obstacle(heightM, halfWidthM, reachM, options = {}) {
  const isInBand = (x, z) => Math.abs(x - 64) < halfWidthM && Math.abs(z - 64) < reachM;
  return navigationOf(worldFromHeights((x, z) => (isInBand(x, z) ? heightM : GROUND_M), options));
}

const wayOf = (navigation, traveller, to = EAST) => {
  const { status, shortcut } = settledRoute(navigation, WEST, to, traveller);
  return status === 'complete' ? [shortcut?.kind ?? 'drive', shortcut?.shot].filter(Boolean).join(' by ') : status;
};

describe('the planner weighs', () => {
  test('drilling through a ridge against driving round it, by time, taste and danger', () => {
    const short = obstacle(30, 6, 14);
    expect(wayOf(short, {})).toBe('drive');
    expect(wayOf(short, { digging: 4 })).toBe('tunnel');
    const bothEnds = [44, 84].map((z) => ({ position: vec3(64, GROUND_M, z), radiusM: 14 }));
    expect(wayOf(short, { avoid: bothEnds })).toBe('tunnel');
    const long = obstacle(30, 6, 56);
    expect(wayOf(long, {})).toBe('tunnel');
    expect(wayOf(long, { digging: 0 })).toBe('drive');
    expect(wayOf(long, withParts({ weapons: ['cannon', 'borer'] }))).toBe('tunnel by bore');
  });

  test('the ground to be cut: concrete is driven round if it is thick, and blasted if it is thin', () => {
    expect(wayOf(obstacle(30, 12, 50, { voxel: VOXEL.concrete }), {})).toBe('drive');
    expect(wayOf(obstacle(30, 1, 56, { voxel: VOXEL.concrete }), {})).toBe('tunnel by breach');
  });

  test('bridging a river by stock, and by what a span bears', () => {
    const river = obstacle(4, 10, 70, { waterLevelM: 13 });
    expect(wayOf(river, {})).toBe('bridge');
    expect(wayOf(river, { stock: 500 })).toBe('partial');
    expect(wayOf(river, { stock: 0, ...withParts({ weapons: ['cannon', 'spanner'] }) })).toBe('bridge by span');
    const wide = obstacle(4, 18, 70, { waterLevelM: 13 });
    expect(wayOf(wide, { stock: 5000 })).toBe('bridge');
    expect(wayOf(wide, { stock: 5000, ...withParts({ hull: 'heavy', turret: 'bastion' }) })).toBe('partial');
  });

  test('what the drive can cross: a hover skims a lake and balks at a slope', () => {
    const hover = { ...DRIVER, ...withParts({ drive: 'hover' }) };
    const lakeBed = (x) => GROUND_M - Math.min(5, Math.max(0, 22 - Math.abs(x - 64)) * 0.35);
    const lake = navigationOf(worldFromHeights(lakeBed, { waterLevelM: GROUND_M - 0.5 }));
    expect([wayOf(lake, DRIVER), wayOf(lake, hover)]).toEqual(['partial', 'drive']);
    const slope = navigationOf(worldFromHeights((x) => GROUND_M + Math.min(12, Math.max(0, x - 50) * 0.62)));
    const top = { ...EAST, y: 28 };
    expect([wayOf(slope, DRIVER, top), wayOf(slope, hover, top)]).toEqual(['drive', 'partial']);
  });

  test('a leap off a low cliff, and a shaft to a buried goal', () => {
    const step = navigationOf(worldFromHeights((x) => (x < 64 ? GROUND_M : GROUND_M - 4)));
    expect(wayOf(step, { stock: 0, digging: 0 }, { ...EAST, y: GROUND_M - 4 })).toBe('leap');
    const buried = { ...EAST, y: GROUND_M - 7 };
    expect(settledRoute(navigationOf(flatWorld()), WEST, buried, {}).shortcut).toMatchObject({ exit: buried });
  });
});

test.each([
  [
    'tunnel',
    30,
    (axis) => ({ kind: 'carve', volume: slab({ ...axis, y: GROUND_M + 2.25 }, 0, vec3(3, 2.25, 14)), resistanceM: 0 }),
  ],
  [
    'bridge',
    4,
    (axis) => ({ kind: 'fill', volume: slab({ ...axis, y: GROUND_M - 0.5 }, 0, vec3(3, 0.5, 14)), voxel: VOXEL.deck }),
  ],
])('a new %s serves only the teams that have surveyed it', (_, bandHeightM, making) => {
  const scene = bandScene(bandHeightM, 0, 0);
  edit(scene, making(scene.axis.position), 1);
  const statusFor = (team) => settledRoute(scene.navigation, scene.from, scene.to, { ...DRIVER, team }).status;
  expect([statusFor(0), statusFor(1)]).toEqual(['partial', 'complete']);
});

test('a heavy tank keeps off a long bridge that bears a scout', () => {
  const world = worldFromHeights((x) => (Math.abs(x - 64) < 21 ? 4 : GROUND_M));
  applyEdit(world, {
    kind: 'fill',
    volume: slab({ ...MIDDLE, y: GROUND_M - 0.5 }, 0, vec3(23, 0.5, 3)),
    voxel: VOXEL.deck,
  });
  const navigation = navigationOf(world);
  const ways = ['scout', 'heavy'].map((hull) => wayOf(navigation, { ...DRIVER, ...withParts({ hull }) }));
  expect(ways).toEqual(['drive', 'partial']);
});

test('a route keeps out of a valley that the tide is about to fill', () => {
  const world = worldFromHeights(
    (x, z) => GROUND_M - (z < 90 ? Math.min(5, Math.max(0, 22 - Math.abs(x - 64)) * 0.35) : 0),
  );
  const navigation = navigationOf(world);
  const lowestM = () => Math.min(...settledRoute(navigation, WEST, EAST).points.map(({ y }) => y));
  expect(lowestM()).toBe(GROUND_M - 5);
  world.waterLevel = 2 * (GROUND_M - 2);
  expect(lowestM()).toBeGreaterThan(GROUND_M - 3.5);
});
