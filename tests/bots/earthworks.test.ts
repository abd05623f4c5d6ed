import { expect, test } from 'vitest';
import { SKILLS } from '../../src/content/bots.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { DEGREE } from '../../src/core/angle.ts';
import { facing } from '../../src/core/pose.ts';
import { flatDistance, UP, vec3 } from '../../src/core/vec3.ts';
import { encodeCommand, IDLE_INTENT } from '../../src/protocol/command.ts';
import { newSentry } from '../../src/sim/freshState.ts';
import { botArena } from '../scenes/botArena.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const EAST = 90 * DEGREE;
const PARKED = { x: 90, z: 64 };

/** A bot whose guns and mines never load, so that only a tunnel can settle it, and a player who has parked. */
async function siege(world = flatWorld()) {
  const game = await botArena(world, [{ x: 46, z: 64, yaw: EAST, skill: 'ace' }, PARKED]);
  game.tank().reloadTicks = [1e6, 1e6, 0, 1e6];
  return game;
}

const isSapping = (game) => game.tank().depthM > 0;

test('a bot tunnels under a parked tank, kills it with a charge and comes up unhurt', async () => {
  const game = await siege();
  expect(game.runUntil(() => !game.tank(1), 40)).toBeLessThan(40);
  game.run(0.1);
  expect(game.eventsOf('killed')).toMatchObject([{ by: 0, victim: 1, cause: 'charge' }]);
  expect(game.eventsOf('dust').length).toBeGreaterThan(10);
  const firedFrom = game.tank().position;
  game.run(1);
  expect(flatDistance(game.tank().position, firedFrom), 'it lets the roof settle').toBeLessThan(2);
  expect(game.runUntil(() => game.tank().position.y > GROUND_M - 0.5, 11)).toBeLessThan(11);
  expect(game.tank().health).toBe(100);
});

test('a bot gives up its tunnel and comes up when the tank drives away', async () => {
  const game = await siege();
  const hasDived = () => game.mind().current?.state === 'undermine' && game.tank().position.y < GROUND_M - 2;
  expect(game.runUntil(hasDived, 25)).toBeLessThan(25);
  game.match.step([encodeCommand(game.match.tick + 1, 1, { ...IDLE_INTENT, throttle: 0.5 })]);
  expect(game.runUntil(() => game.tank().position.y > GROUND_M - 0.5, 18)).toBeLessThan(18);
  expect(game.eventsOf('planted').filter(({ kind }) => kind === 'charge')).toEqual([]);
});

test('a bot does not tunnel into the moat round a parked tank', async () => {
  const moat = (x, z) => GROUND_M - (Math.abs(Math.hypot(x - PARKED.x, z - PARKED.z) - 14) < 3 ? 4 : 0);
  const game = await siege(worldFromHeights(moat, { waterLevelM: GROUND_M - 0.5 }));
  expect(game.runUntil(() => isSapping(game), 22)).toBe(Infinity);
});

test('a hurt bot drives to a repair pad, stands there until it is whole, and goes on', async () => {
  const pad = vec3(70, GROUND_M, 40);
  const game = await botArena(flatWorld(), [{ x: 20, z: 20, skill: 'regular' }], { goals: [{ x: 20, z: 110 }] });
  game.match.state.pads.push({ id: 99, position: pad });
  game.tank().health = 30;
  expect(game.runUntil(() => game.tank().health === 100, 18)).toBeLessThan(18);
  expect(game.runUntil(() => flatDistance(game.tank().position, pad) > 10, 5)).toBeLessThan(5);
});

test('a bot drives round a mine that it has seen', async () => {
  const entrants = [
    { x: 20, z: 64, yaw: EAST, skill: 'regular', team: 0 },
    { x: 20, z: 20, team: 0 },
  ];
  const game = await botArena(flatWorld(), entrants, { goals: [{ x: 110, z: 64 }] });
  const position = vec3(60, GROUND_M, 64);
  const ageTicks = WEAPONS.mine.trigger.armingTicks;
  const mine = { id: 99, kind: 'mine', by: 1, team: 1, position, normal: UP, ageTicks, shakenBy: null, knownTo: [0] };
  game.match.state.devices.push(mine);
  expect(game.runUntil(() => game.tank().position.x > 90, 12)).toBeLessThan(12);
  expect(game.eventsOf('blast')).toEqual([]);
});

test('a bot destroys a sentry from behind, out of its field of fire', async () => {
  const game = await botArena(flatWorld(), [{ x: 30, z: 64, yaw: EAST, skill: 'ace' }]);
  const { state, physics } = game.match;
  state.tick = SKILLS.ace.cunningFromTick;
  state.sentries.push(newSentry(99, physics.addHull({ position: vec3(75, GROUND_M, 64), rotation: facing(EAST) })));
  expect(game.runUntil(() => state.sentries.length === 0, 25)).toBeLessThan(25);
  expect(game.match.viewFor(0).standings[0].score).toBe(1);
  expect(game.tank().health).toBe(100);
});

/** A bot that is due to dig in, and a player 60 m off. */
async function standOff() {
  const game = await botArena(flatWorld(), [
    { x: 30, z: 64, yaw: EAST, skill: 'ace' },
    { ...PARKED, yaw: -EAST },
  ]);
  game.run(0.1);
  Object.assign(game.match.bots.minds[0], { digInWaitTicks: 0, nextSapTick: 1e6, heedsTremors: true });
  game.tank(1).protectionTicks = 1e6;
  return game;
}

test('a bot digs in behind a wall of its own, and moves off when a drill comes near', async () => {
  const game = await standOff();
  expect(game.runUntil(() => game.tank().isDugIn, 6)).toBeLessThan(6);
  expect(game.eventsOf('built')[0]).toMatchObject({ tank: 0, kind: 'wall' });
  const post = game.tank().position;
  const drill = (digPitch) =>
    game.match.step([encodeCommand(game.match.tick + 1, 1, { ...IDLE_INTENT, throttle: 1, dig: true, digPitch })]);
  drill(-30 * DEGREE);
  game.runUntil(() => game.tank(1).position.y < GROUND_M - 5.5, 8);
  drill(0);
  expect(game.runUntil(() => flatDistance(game.tank().position, post) > 8, 14)).toBeLessThan(14);
  expect(game.statesOf()).toContain('moveOff');
});
