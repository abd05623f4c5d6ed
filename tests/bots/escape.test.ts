import { expect, test } from 'vitest';
import { isConfined } from '../../src/bots/driving/confinement.ts';
import { chooseEscape } from '../../src/bots/driving/escape.ts';
import { roomToTurn } from '../../src/bots/driving/turning.ts';
import { getUnstuck } from '../../src/bots/states/getUnstuck.ts';
import { VOXEL } from '../../src/content/palette.ts';
import { wrapAngle } from '../../src/core/angle.ts';
import { headingOf } from '../../src/core/pose.ts';
import { flatDistance, vec3 } from '../../src/core/vec3.ts';
import { botArena } from '../scenes/botArena.ts';
import { bandWorld, bridgeWorld, EAST, EAST_END, WEST_END } from '../scenes/crossings.ts';
import { filled } from '../scenes/moves.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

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

/** As if it had been trying to drive for this many ticks. */
function confine(game, confinedTicks = 240) {
  game.run(0.1);
  const haunts = [{ position: game.tank().position, tick: game.match.tick - confinedTicks }];
  Object.assign(game.mind().progress, { haunts, confinedTicks, drivenTick: game.match.tick });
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

const MIDDLE = { ...WEST_END, x: 64 };
const isEscaping = (game) => game.bot().state === 'getUnstuck';

test('a bot that is held by a wall on smooth ground backs out, and neither turns nor drills', async () => {
  const world = worldFromHeights((x) => GROUND_M + (x > 68 ? 8 : 0), { voxel: VOXEL.rock });
  const game = await botArena(world, [MIDDLE], { goals: [{ x: 10, z: 64 }] });
  confine(game);
  expect(game.runUntil(() => flatDistance(game.tank().position, MIDDLE) > 8, 3)).toBeLessThan(3);
  expect(Math.abs(headingOf(game.tank()) - EAST)).toBeLessThan(0.5);
  expect(game.record().voxelsDrilled).toBe(0);
});

test('a bot does not make its way out toward a tank that is coming at it', async () => {
  const comer = { x: 96, z: 64, yaw: -EAST, team: 0 };
  const game = await botArena(flatWorld(), [{ ...MIDDLE, skill: null }, comer], { goals: [{ x: 64, z: 10 }] });
  game.order(1, { throttle: 1 });
  game.runUntil(() => game.tank(1).position.x < 83, 5);
  game.match.reseat(game.match.setup.roster.with(0, { ...game.match.setup.roster[0], skill: 'regular' }));
  confine(game);
  game.runUntil(() => isEscaping(game), 1);
  expect(Math.sin(game.mind().current.plan.escape.yaw)).toBeLessThan(0.5);
});

test('a bot takes another way when a tank drives across the one that it chose', async () => {
  const crosser = { x: 74, z: 40, yaw: 0, team: 0 };
  const game = await botArena(flatWorld(), [{ ...MIDDLE, skill: null }, crosser], { goals: [EAST_END] });
  game.order(1, { throttle: 1 });
  game.runUntil(() => game.tank(1).position.z > 54, 5);
  game.match.reseat(game.match.setup.roster.with(0, { ...game.match.setup.roster[0], skill: 'regular' }));
  confine(game);
  game.runUntil(() => isEscaping(game), 1);
  const { plan } = game.mind().current;
  plan.escape = { yaw: EAST, gear: 'forward', digs: false };
  expect(game.runUntil(() => Math.abs(plan.escape.yaw - EAST) > 0.3, 1)).toBeLessThan(1);
  expect(plan.failed).toEqual([]);
});

test('a bot that has been long at the bank still waits for its bridge, and crosses', async () => {
  const game = await botArena(bandWorld(2, 10), [WEST_END], { goals: [{ x: 108, z: 90 }] });
  expect(game.runUntil(() => game.mind().work?.phase === 'wait', 15)).toBeLessThan(15);
  confine(game, 330);
  expect(game.runUntil(() => game.tank().position.x > 80, 10)).toBeLessThan(10);
  expect(game.statesOf()).not.toContain('getUnstuck');
});

test('work that a bot has left does not keep it from noticing that it is stuck', async () => {
  const game = await botArena(flatWorld(), [MIDDLE], { goals: [WEST_END] });
  confine(game);
  const { progress } = game.mind();
  const shortcut = { kind: 'bridge', mouth: vec3(70, GROUND_M, 64), exit: vec3(90, GROUND_M, 64) };
  const situationWith = (tendedTick) => ({
    tick: game.match.tick,
    self: game.tank(),
    mind: { progress, work: { shortcut, phase: 'wait', sinceTick: tendedTick, tendedTick } },
  });
  expect(isConfined(situationWith(game.match.tick))).toBe(false);
  expect(isConfined(situationWith(game.match.tick - 120))).toBe(true);
});

/** What a bot in the middle, facing east, has to go by. */
async function situationOn(world, { eastMps = 0, wrecksAt = [] } = {}) {
  const game = await botArena(world, [MIDDLE]);
  const self = { ...game.tank(), velocity: vec3(eastMps, 0, 0) };
  const wrecks = wrecksAt.map((x) => ({ ...self, position: { ...self.position, x } }));
  const crew = { drowning: false, depthM: 0, loadout: self.loadout };
  const around = { others: [], wrecks, sentries: [], devices: [], view: { cores: [] } };
  return { tick: 0, world, self, heading: EAST, mind: game.mind(), crew, ...around };
}

test.each([
  [6, 'forward'],
  [-6, 'reverse'],
])('a bot that is rolling at %d m/s in the open goes on, in %s', async (eastMps, gear) => {
  const situation = await situationOn(flatWorld(), { eastMps });
  for (let choice = 0; choice < 10; choice++) expect(chooseEscape(situation, [], false).gear).toBe(gear);
});

test.each([
  [3, true],
  [10, false],
])('at %d m/s, a way toward a brink 12 m off is taken: %s', async (eastMps, isTaken) => {
  const causeway = worldFromHeights((x, z) => (x > 76 || Math.abs(z - 64) > 3 ? 2 : GROUND_M));
  const situation = await situationOn(causeway, { eastMps });
  const failed = Array(3).fill({ yaw: -EAST, gear: 'reverse', digs: false });
  expect(Math.sin(chooseEscape(situation, failed, false).yaw) > 0).toBe(isTaken);
});

test('a bot on a bridge backs along a way that has failed once, sooner than drill', async () => {
  const world = filled(bridgeWorld(), [69, GROUND_M, 61], [70, GROUND_M + 3, 67], VOXEL.soil);
  const failed = [{ yaw: -EAST, gear: 'reverse', digs: false }];
  expect(chooseEscape(await situationOn(world), failed, false)).toMatchObject({ gear: 'reverse', digs: false });
});

test.each([11, 12, 13, 14])('a bot that cannot move gives its ways up, with a wreck %d m ahead', async (aheadM) => {
  const situation = await situationOn(flatWorld(), { wrecksAt: [MIDDLE.x + aheadM] });
  const plan = getUnstuck.begin(situation);
  for (let tick = 0; tick < 600; tick += 4) getUnstuck.act({ ...situation, tick }, plan);
  expect(plan.failed).toHaveLength(3);
});

test('a post beside the nose blocks a turn toward it at once, and the other turn when the tail comes round', async () => {
  // Facing east, a rising yaw swings the nose toward lesser z.
  const world = filled(flatWorld(), [65, GROUND_M, 60], [67, GROUND_M + 4, 62], VOXEL.rock);
  const situation = await situationOn(world);
  expect(roomToTurn(situation, 1)).toBeLessThan(0.3);
  expect(roomToTurn(situation, -1)).toBeGreaterThan(1);
  expect(roomToTurn(situation, -1)).toBeLessThan(2);
  expect(roomToTurn(await situationOn(flatWorld()), 1)).toBe(Math.PI);
});

const deckWorld = () => filled(flatWorld(), [40, GROUND_M - 1, 40], [90, GROUND_M, 90], VOXEL.deck);

test('a bot on a deck beside a wall takes no way that it has no room to turn to', async () => {
  const situation = await situationOn(filled(deckWorld(), [40, GROUND_M, 58], [90, GROUND_M + 6, 61.5], VOXEL.rock));
  const failed = [
    { yaw: EAST, gear: 'forward', digs: false },
    { yaw: -EAST, gear: 'reverse', digs: false },
  ];
  const { yaw, gear } = chooseEscape(situation, failed, false);
  expect(Math.abs(wrapAngle(yaw - EAST - (gear === 'reverse' ? Math.PI : 0)))).toBeLessThan(0.5);
});

test.each([
  { fromZ: 60, sense: -1 },
  { fromZ: 66, sense: 1 },
])('a bot that must turn swings its nose away from a post at z $fromZ', async ({ fromZ, sense }) => {
  const situation = await situationOn(
    filled(deckWorld(), [65, GROUND_M, fromZ], [67, GROUND_M + 4, fromZ + 2], VOXEL.rock),
  );
  const failed = [EAST, EAST, -EAST, -EAST].map((yaw) => ({ yaw, gear: 'forward', digs: true }));
  const { yaw, gear } = chooseEscape(situation, failed, false);
  expect(sense * wrapAngle(yaw - EAST - (gear === 'reverse' ? Math.PI : 0))).toBeGreaterThan(0.5);
});
