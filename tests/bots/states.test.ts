import { expect, test } from 'vitest';
import { DEGREE, wrapAngle } from '../../src/core/angle.ts';
import { headingOf } from '../../src/core/pose.ts';
import { flatDistance, subtract, vec3, yawOf } from '../../src/core/vec3.ts';
import { encodeCommand, IDLE_INTENT } from '../../src/protocol/command.ts';
import { botArena } from '../scenes/botArena.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const EAST = 90 * DEGREE;

/** A drivable ridge, along z, that hides the west of the map from the east. */
const ridgeWorld = () => worldFromHeights((x) => GROUND_M + Math.max(0, 6 - Math.abs(x - 64) * 0.35));

/** The player's tank fires its cannon at a point. */
function playerFires({ match }, tank, aim) {
  match.step([encodeCommand(match.tick + 1, tank, { ...IDLE_INTENT, aim, fire: true })]);
  match.step([encodeCommand(match.tick + 1, tank, { ...IDLE_INTENT, aim })]);
}

test('with nobody about, a bot patrols from one start to another and holds its fire', async () => {
  const goal = { x: 110, z: 100 };
  const game = await botArena(flatWorld(), [{ x: 15, z: 20, skill: 'regular' }], { goals: [goal] });
  expect(game.runUntil(() => flatDistance(game.tank().position, goal) < 8, 15)).toBeLessThan(15);
  expect(game.statesOf()).toEqual(['patrol']);
  expect(game.eventsOf('fired')).toEqual([]);
});

test('a bot knows nothing of a hidden enemy until it hears its gun, and then shells the place and goes there', async () => {
  const entrants = [
    { x: 15, z: 64, skill: 'ace' },
    { x: 105, z: 64, yaw: EAST },
  ];
  const game = await botArena(ridgeWorld(), entrants, { mode: 'tournament' });
  game.run(1);
  expect(game.statesOf()).toEqual(['patrol']);
  expect(game.eventsOf('fired')).toEqual([]);
  playerFires(game, 1, vec3(125, GROUND_M, 64));
  game.run(1.5);
  expect(game.statesOf()).toEqual(['patrol', 'shell']);
  expect(game.eventsOf('fired').find(({ tank }) => tank === 0).weapon).toBe('mortar');
  expect(game.runUntil(() => game.bot().state === 'moveToEnemy', 7)).toBeLessThan(7);
  expect(game.runUntil(() => game.mind().lineOfFireTick > 0, 8)).toBeLessThan(8);
});

test('an ace attacks on the move with its front to the enemy, and kills it without hurting itself', async () => {
  const entrants = [
    { x: 35, z: 64, yaw: EAST, skill: 'ace' },
    { x: 90, z: 64 },
  ];
  const game = await botArena(flatWorld(), entrants);
  const angles = [];
  const seconds = game.runUntil(() => {
    if (!game.tank(1)) return true;
    const bearing = yawOf(subtract(game.tank(1).position, game.tank().position));
    angles.push(Math.abs(wrapAngle(headingOf(game.tank()) - bearing)));
    return false;
  }, 30);
  expect(seconds).toBeLessThan(25);
  expect(game.statesOf()).toContain('attack');
  expect(game.record().metresDriven / seconds).toBeGreaterThan(4);
  expect(angles.filter((angle) => angle < 60 * DEGREE).length / angles.length).toBeGreaterThan(0.8);
  expect(game.eventsOf('damaged').filter(({ tank }) => tank === 0)).toEqual([]);
});

test.each([
  ['ace', true],
  ['recruit', false],
])('when a healthier enemy hurts it badly, does a bot of skill %s retreat? %s', async (skill, retreats) => {
  const entrants = [
    { x: 60, z: 64, yaw: EAST, skill },
    { x: 100, z: 64, yaw: -EAST },
  ];
  const game = await botArena(flatWorld(), entrants);
  game.tank(0).protectionTicks = 0;
  game.tank(0).health = 60;
  playerFires(game, 1, vec3(60, GROUND_M + 1, 64));
  game.run(2);
  expect(game.tank().health).toBeLessThan(45);
  expect(game.bot().state).toBe(retreats ? 'retreat' : 'flank');
});

test('a bot does not fire into the wall between it and an enemy that it has heard', async () => {
  const world = worldFromHeights((x) => (Math.abs(x - 64) < 2 ? 46 : GROUND_M));
  const game = await botArena(world, [
    { x: 54, z: 64, yaw: EAST, skill: 'ace' },
    { x: 74, z: 64, yaw: EAST },
  ]);
  game.run(0.2);
  playerFires(game, 1, vec3(120, GROUND_M, 64));
  game.run(1.5);
  expect(game.statesOf()).toContain('moveToEnemy');
  expect(game.eventsOf('fired').filter(({ tank }) => tank === 0)).toEqual([]);
});
