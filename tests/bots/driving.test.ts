import { expect, test } from 'vitest';
import { isSafeToHop } from '../../src/bots/driving/hop.ts';
import { BARE_LOADOUT } from '../../src/content/kits.ts';
import { VOXEL } from '../../src/content/palette.ts';
import { DEGREE } from '../../src/core/angle.ts';
import { facing } from '../../src/core/pose.ts';
import { randomBetween, randomStream } from '../../src/core/random.ts';
import { flatDistance, vec3 } from '../../src/core/vec3.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { botArena } from '../scenes/botArena.ts';
import { filled } from '../scenes/moves.ts';
import { PREDICAMENTS, playPredicament } from '../scenes/predicaments.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const EAST = 90 * DEGREE;
const WEST_END = { x: 20, z: 64, yaw: EAST, skill: 'regular', team: 0 };
const EAST_END = { x: 108, z: 64, yaw: -EAST, skill: 'regular', team: 0 };

/** Level ground, with a band of another height right across it. */
function bandWorld(heightM, halfWidthM, options = {}) {
  return worldFromHeights((x) => (Math.abs(x - 64) < halfWidthM ? heightM : GROUND_M), options);
}

function tunnelWorld(yaw = EAST) {
  const world = bandWorld(30, 18);
  const position = vec3(64, GROUND_M + 2.25, 64);
  const volume = { shape: 'box', position, rotation: facing(yaw), halfSize: vec3(3, 2.25, 28) };
  applyEdit(world, { kind: 'carve', volume, resistanceM: 0 });
  return world;
}

function bridgeWorld(yaw = EAST, halfWidthM = 3) {
  const world = bandWorld(2, 18);
  const position = vec3(64, GROUND_M - 0.5, 64);
  const volume = { shape: 'box', position, rotation: facing(yaw), halfSize: vec3(halfWidthM, 0.5, 28) };
  applyEdit(world, { kind: 'fill', volume, voxel: VOXEL.deck });
  return world;
}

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

test('a bot that is penned on a narrow bridge by two wrecks shoves its way off, and drills none of it away', async () => {
  const parked = [54, 69].map((x) => ({ x, z: 64, yaw: EAST, team: 0 }));
  const game = await botArena(bridgeWorld(EAST, 2), [{ ...WEST_END, x: 61.5 }, ...parked], { goals: [EAST_END] });
  const { state } = game.match;
  for (const id of [1, 2]) {
    state.wrecks.push({ ...game.tank(id), kind: 'wreck', id: 90 + id, team: 0, ticksLeft: 1200 });
    Object.assign(state.crews[id], { tank: null, respawnTicks: Infinity });
  }
  expect(game.runUntil(() => Math.abs(game.tank().position.x - 61.5) > 8, 10)).toBeLessThan(10);
  expect(game.record().voxelsDrilled).toBe(0);
  expect(game.tank().position.y).toBeGreaterThan(GROUND_M - 1);
});

/** As if it had been trying to drive for four seconds. */
function confine(game) {
  game.run(0.1);
  const haunts = [{ position: game.tank().position, tick: game.match.tick - 240 }];
  Object.assign(game.mind().progress, { haunts, confinedTicks: 240, drivenTick: game.match.tick });
}

test('a bot that is held on a bridge by a heap backs away, and does not drill over the gorge', async () => {
  const world = filled(bridgeWorld(), [69, GROUND_M, 61], [70, GROUND_M + 3, 67], VOXEL.soil);
  const game = await botArena(world, [{ ...WEST_END, x: 64 }], { goals: [{ x: 10, z: 64 }] });
  confine(game);
  expect(game.runUntil(() => game.tank().position.x < 56, 5)).toBeLessThan(5);
  expect(game.record().voxelsDrilled).toBe(0);
});

test('a bot that has long been held in a blind alley backs down it, though it could drill', async () => {
  const alley = worldFromHeights((x, z) => GROUND_M + (x > 70 || (x > 40 && Math.abs(z - 64) > 3) ? 8 : 0), {
    voxel: VOXEL.rock,
  });
  const game = await botArena(alley, [{ ...WEST_END, x: 66 }], { goals: [{ x: 10, z: 64 }] });
  confine(game);
  expect(game.runUntil(() => game.tank().position.x < 58, 4)).toBeLessThan(4);
  expect(game.statesOf()).toContain('getUnstuck');
  expect(game.record().voxelsDrilled).toBe(0);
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
