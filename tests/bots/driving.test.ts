import { expect, test } from 'vitest';
import { isSafeToHop } from '../../src/bots/driving/hop.ts';
import { BARE_LOADOUT } from '../../src/content/kits.ts';
import { VOXEL } from '../../src/content/palette.ts';
import { DEGREE } from '../../src/core/angle.ts';
import { randomBetween, randomStream } from '../../src/core/random.ts';
import { flatDistance, vec3 } from '../../src/core/vec3.ts';
import { botArena } from '../scenes/botArena.ts';
import { bandWorld, bridgeWorld, EAST, EAST_END, tunnelWorld, WEST_END } from '../scenes/crossings.ts';
import { PREDICAMENTS, playPredicament } from '../scenes/predicaments.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const PASSAGES = [
  ['tunnel', tunnelWorld],
  ['bridge', bridgeWorld],
];

test.each(PASSAGES)('a bot drives the length of a slanting %s', async (_, makeWorld) => {
  const game = await botArena(makeWorld(63 * DEGREE), [WEST_END], { goals: [EAST_END] });
  expect(game.runUntil(() => flatDistance(game.tank().position, EAST_END) < 8, 20)).toBeLessThan(20);
  expect(game.statesOf()).not.toContain('getUnstuck');
  expect(game.record()).toMatchObject({ voxelsDrilled: 0, voxelsBuilt: 0 });
  expect(game.eventsOf('damaged')).toEqual([]);
});

test.each(PASSAGES)('two bots that meet head-on in a %s both get through', async (_, makeWorld) => {
  const game = await botArena(makeWorld(), [WEST_END, EAST_END]);
  const through = new Set();
  const states = new Set();
  const seconds = game.runUntil(() => {
    if (game.tank(0).position.x > 90) through.add(0);
    if (game.tank(1).position.x < 38) through.add(1);
    if (game.match.tick % 120 === 0) for (const state of game.statesOf(1)) states.add(state);
    return through.size === 2;
  }, 45);
  expect(seconds).toBeLessThan(45);
  expect(states).toContain('giveWay');
  expect(game.eventsOf('damaged')).toEqual([]);
  expect(Math.max(game.record(0).longestStuckTicks, game.record(1).longestStuckTicks)).toBeLessThan(600);
});

test('a bot drives round a tank that is parked in its way', async () => {
  const game = await botArena(flatWorld(), [WEST_END, { x: 55, z: 64, team: 0 }], { goals: [EAST_END] });
  expect(game.runUntil(() => game.tank().position.x > 100, 14)).toBeLessThan(14);
  expect(flatDistance(game.tank(1).position, { x: 55, z: 64 })).toBeLessThan(0.5);
});

test.each([
  [4.5, 4],
  [7, 8],
])('a bot leaves a sheer pit %d m in radius and %d m deep', async (radiusM, depthM) => {
  const world = worldFromHeights((x, z) => GROUND_M - (Math.hypot(x - 64, z - 64) < radiusM ? depthM : 0));
  const game = await botArena(world, [{ x: 64, z: 64, skill: 'recruit' }], { goals: [{ x: 10, z: 10 }] });
  expect(game.runUntil(() => game.tank().position.y > GROUND_M - 0.5, 20)).toBeLessThan(20);
  expect(game.record().voxelsDrilled).toBeGreaterThan(0);
  expect(game.record().longestStuckTicks).toBeLessThan(600);
});

test.each([1, 2, 3])('a bot keeps going while craters open under it (seed %i)', async (seed) => {
  const chance = randomStream(seed, 'craters');
  const near = (metres) => metres + randomBetween(chance, -4, 4);
  const game = await botArena(flatWorld(), [WEST_END], { goals: [EAST_END], seed });
  for (let crater = 0; crater < 12; crater++) {
    game.run(3);
    const { x, y, z } = game.tank().position;
    const volume = { shape: 'sphere', centre: vec3(near(x), y, near(z)), radius: randomBetween(chance, 4, 6) };
    game.match.stageEdit({ kind: 'carve', volume, resistanceM: 0 });
  }
  expect(game.record().voxelsDrilled).toBeGreaterThan(0);
  expect(game.record().metresDriven).toBeGreaterThan(120);
  expect(game.record().longestStuckTicks).toBeLessThan(600);
});

test('a bot in deep water gets out before it drowns', async () => {
  const lakeBed = (x, z) => GROUND_M - (Math.hypot(x - 64, z - 64) < 9 ? 3.5 : 0);
  const world = worldFromHeights(lakeBed, { waterLevelM: GROUND_M - 0.5 });
  const game = await botArena(world, [{ x: 64, z: 64, skill: 'recruit' }], { goals: [{ x: 10, z: 10 }] });
  expect(game.runUntil(() => game.tank().position.y > GROUND_M - 0.5, 12)).toBeLessThan(12);
  expect(game.statesOf()).toContain('getUnstuck');
  expect(game.eventsOf('killed')).toEqual([]);
});

test('a bot bridges a gorge that it has no way round, and crosses', async () => {
  const game = await botArena(bandWorld(2, 10), [WEST_END], { goals: [{ x: 108, z: 90 }] });
  expect(game.runUntil(() => game.tank().position.x > 85, 25)).toBeLessThan(25);
  expect(game.eventsOf('built')[0].kind).toBe('bridge');
  expect(game.eventsOf('damaged')).toEqual([]);
});

test('a bot stops at a river too wide to bridge', async () => {
  const game = await botArena(bandWorld(2, 33, { waterLevelM: 12 }), [WEST_END], { goals: [EAST_END] });
  expect(game.runUntil(() => game.tank().position.y < GROUND_M - 2, 20)).toBe(Infinity);
});

test('a bot drills through a ridge that it has no way round', async () => {
  const game = await botArena(bandWorld(30, 10), [WEST_END], { goals: [{ x: 108, z: 90 }] });
  expect(game.runUntil(() => game.tank().position.x > 85, 25)).toBeLessThan(25);
  expect(game.record().voxelsDrilled).toBeGreaterThan(3000);
});

test('a bot stranded on a slope too steep to drive digs its way up', async () => {
  const ledge = (x, z) =>
    Math.hypot(x - 50, z - 64) < 4 ? GROUND_M : Math.min(26, Math.max(2, GROUND_M + 1.2 * (x - 50)));
  const world = worldFromHeights(ledge, { waterLevelM: 8 });
  const game = await botArena(world, [{ x: 50, z: 64, skill: 'recruit' }], { goals: [EAST_END] });
  expect(game.runUntil(() => flatDistance(game.tank().position, EAST_END) < 8, 30)).toBeLessThan(30);
  expect(game.record().voxelsDrilled).toBeGreaterThan(0);
  expect(game.record().longestStuckTicks).toBeLessThan(600);
});

test('a bot stranded on an island builds its way off', async () => {
  const moat = (x, z) => (Math.abs(Math.hypot(x - 40, z - 64) - 20) < 9 ? 8 : GROUND_M);
  const world = worldFromHeights(moat, { waterLevelM: GROUND_M - 1 });
  const game = await botArena(world, [{ x: 40, z: 64, skill: 'recruit' }], { goals: [EAST_END] });
  expect(game.runUntil(() => flatDistance(game.tank().position, EAST_END) < 8, 25)).toBeLessThan(25);
  expect(game.record().voxelsBuilt).toBeGreaterThan(0);
  expect(game.eventsOf('damaged')).toEqual([]);
});

test('a bot shells a thin concrete wall on its way, and drills what is left', async () => {
  const game = await botArena(bandWorld(24, 1, { voxel: VOXEL.concrete }), [WEST_END], { goals: [EAST_END] });
  expect(game.runUntil(() => game.tank().position.x > 75, 18)).toBeLessThan(18);
  expect(game.eventsOf('blast')[0].position.x).toBeCloseTo(63, 0);
  expect(game.eventsOf('damaged')).toEqual([]);
});

test.each([
  ['spanner', () => bandWorld(2, 10, { waterLevelM: 12 })],
  ['borer', () => bandWorld(30, 10)],
])('a bot crosses by its %s', async (weapon, makeWorld) => {
  const loadout = { ...BARE_LOADOUT, weapons: ['cannon', weapon] };
  const game = await botArena(makeWorld(), [{ ...WEST_END, loadout }], { goals: [EAST_END] });
  expect(game.runUntil(() => game.tank().position.x > 85, 22)).toBeLessThan(22);
  expect(game.eventsOf('fired').map((event) => event.weapon)).toEqual([weapon]);
  expect(game.eventsOf('damaged')).toEqual([]);
});

test.each(PREDICAMENTS)('a bot that is %s arrives, in random layouts', async (predicament) => {
  for (const seed of [1, 2, 3]) {
    const { hasArrived, longestStuckS } = await playPredicament(predicament, seed);
    expect({ seed, hasArrived }).toEqual({ seed, hasArrived: true });
    expect(longestStuckS).toBeLessThan(10);
  }
});

test.each([
  [2, true],
  [6, false],
  [-15, false],
])('with the ground ahead %d m higher, a hop is safe: %s', (heightM, isSafe) => {
  const world = worldFromHeights((x) => GROUND_M + (x > 68 ? heightM : 0));
  const self = { position: vec3(64, GROUND_M, 64), loadout: BARE_LOADOUT };
  expect(isSafeToHop({ world, self, heading: EAST })).toBe(isSafe);
});
