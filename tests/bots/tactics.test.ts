import { expect, test } from 'vitest';
import { SKILLS } from '../../src/content/bots.ts';
import { TIDE } from '../../src/content/objectives.ts';
import { VOXEL } from '../../src/content/palette.ts';
import { HIDING } from '../../src/content/sensing.ts';
import { DEGREE } from '../../src/core/angle.ts';
import { facing } from '../../src/core/pose.ts';
import { flatDistance, vec3 } from '../../src/core/vec3.ts';
import { botArena } from '../scenes/botArena.ts';
import { at, G, land } from '../scenes/firingRange.ts';
import { flatWorld, worldFromHeights } from '../scenes/worlds.ts';

const EAST = 90 * DEGREE;
const FLAT = flatWorld({ size: vec3(256, 64, 256) });
const ONE_LIFE = { mode: 'tournament' };

const shotsOf = (game) => game.eventsOf('fired').filter(({ tank }) => tank === 0);

/** A veteran of a personality, with a cannon, and a player 64 m off who can't be hurt. */
async function sparring(personality) {
  const bot = { x: 32, z: 64, yaw: EAST, skill: 'veteran', personality, loadout: { weapons: ['cannon'] } };
  const game = await botArena(FLAT, [bot, { x: 96, z: 64, yaw: -EAST }], ONE_LIFE);
  game.tank(1).protectionTicks = 1e6;
  return game;
}

test('a brawler closes in, and a sniper digs in far off', async () => {
  const [brawler, sniper] = [await sparring('brawler'), await sparring('sniper')];
  const rangeM = (game) => flatDistance(game.tank().position, game.tank(1).position);
  expect(brawler.runUntil(() => rangeM(brawler) < 28, 12)).toBeLessThan(12);
  expect(sniper.runUntil(() => sniper.tank().isDugIn, 20)).toBeLessThan(20);
  expect(rangeM(sniper)).toBeGreaterThan(55);
});

test('an avenger drives round to the side of a tank that stands its ground', async () => {
  const game = await sparring('avenger');
  expect(game.runUntil(() => game.tank().position.x > 92, 14)).toBeLessThan(14);
  expect(game.statesOf()).toEqual(['patrol', 'flank'].slice(-game.statesOf().length));
  expect(flatDistance(game.tank().position, game.tank(1).position)).toBeGreaterThan(20);
});

test.each([
  ['avenger', 2],
  ['brawler', 1],
])('with its killer far off and another enemy near, the %s goes for tank %d', async (personality, target) => {
  const entrants = [
    { x: 20, z: 64, skill: 'ace', personality },
    { x: 50, z: 64 },
    { x: 100, z: 90 },
  ];
  const game = await botArena(FLAT, entrants, ONE_LIFE);
  game.match.bots.observe([{ type: 'killed', victim: 0, by: 2 }], []);
  game.run(3.5);
  expect(game.mind().targetId).toBe(target);
});

test('an artillerist stays behind a ridge, shells where it heard a gun, and stops when the news is stale', async () => {
  const ridge = land((_x, z) => G + Math.max(0, 6 - Math.abs(z - 40) * 0.35));
  const game = await botArena(
    ridge,
    [
      { x: 24, z: 10, skill: 'ace', personality: 'artillerist' },
      { x: 24, z: 72 },
    ],
    ONE_LIFE,
  );
  game.run(0.2);
  game.order(1, { aim: at(200), fire: true });
  game.order(1, { aim: at(200) });
  game.run(6);
  expect(game.bot().state).toBe('shell');
  expect(game.tank().position.z).toBeLessThan(16);
  expect(shotsOf(game).map(({ weapon }) => weapon)).toEqual(['mortar', 'mortar']);
  game.run(2);
  expect(game.bot().state).not.toBe('shell');
});

/** An ace, and a player who has drilled down unseen 60 m off and is now level, coming at it with these orders. */
async function burrower(weapons, orders) {
  const bot = { x: 100, z: 32, yaw: -EAST, skill: 'ace', loadout: { weapons, tools: [] } };
  const game = await botArena(flatWorld({ size: vec3(288, 64, 128) }), [bot, { x: 56, z: 32, yaw: EAST }], ONE_LIFE);
  const volume = { shape: 'box', position: vec3(56, G - 6.75, 32), rotation: facing(0), halfSize: vec3(5, 2.25, 3) };
  game.match.stageEdit({ kind: 'carve', volume, resistanceM: 0 });
  const { physics } = game.match;
  physics.remove(game.tank(1));
  Object.assign(game.tank(1), physics.addHull({ ...game.tank(1), position: vec3(56, G - 9, 32) }), {
    protectionTicks: 0,
  });
  game.order(1, orders);
  game.run(0.1);
  game.mind().heedsTremors = true;
  const blows = () => game.eventsOf('damaged').filter(({ tank, by }) => tank === 1 && by === 0);
  return { ...game, causes: () => blows().map(({ cause }) => cause) };
}

test('a bot that feels a drill coming sends a torpedo to meet it', async () => {
  const game = await burrower(['cannon', 'torpedo'], { throttle: 1, dig: true });
  game.runUntil(() => game.causes().length > 0, 12);
  expect(game.statesOf()).toContain('counterMine');
  expect(game.causes()).toEqual(['torpedo']);
});

test('with nothing that reaches through ground, it drills down at the tremor', async () => {
  const game = await burrower(['cannon'], { throttle: 1, dig: true });
  expect(game.runUntil(() => game.bot().state === 'counterMine' && game.tank().position.y < G - 3, 8)).toBeLessThan(8);
});

test('a bot with only a cannon digs out a tank that has sealed itself in', async () => {
  const game = await burrower(['cannon'], {});
  game.tank(1).hiddenTicks = HIDING.exposedAfterTicks;
  const states = new Set();
  game.runUntil(() => !states.add(game.mind().current?.state) || !game.tank(1), 45);
  expect(states).toContain('huntLurker');
  expect(game.match.state.kills).toMatchObject([{ by: 0, victim: 1 }]);
});

test('a bot shoots a bridge from under an enemy', async () => {
  const gorge = worldFromHeights((x) => (Math.abs(x - 80) < 15 ? 2 : G), { size: vec3(256, 64, 128) });
  const game = await botArena(
    gorge,
    [
      { x: 30, z: 12, skill: 'ace', loadout: { weapons: ['mortar'] } },
      { x: 105, z: 40, yaw: -EAST },
    ],
    ONE_LIFE,
  );
  const deck = { shape: 'box', position: vec3(80, G - 0.5, 40), rotation: facing(0), halfSize: vec3(17, 0.5, 3) };
  game.match.stageEdit({ kind: 'fill', volume: deck, voxel: VOXEL.deckEdge });
  game.tank().reloadTicks[0] = 200;
  game.order(1, { throttle: 1 });
  game.runUntil(() => game.tank(1).position.x < 86, 5);
  game.order(1, {});
  expect(game.runUntil(() => !game.tank(1) || game.tank(1).position.y < G - 6, 14)).toBeLessThan(14);
  expect(game.statesOf()).toContain('cutBridge');
});

test('an engineer mines the gully that it drives through', async () => {
  const gully = land((x, z) => (Math.abs(z - 42) < 18 && Math.abs(x - 24) > 3.5 ? G + 12 : G));
  const bot = {
    x: 24,
    z: 8,
    skill: 'regular',
    personality: 'engineer',
    loadout: { weapons: ['cannon', 'mine'], tools: [] },
  };
  const game = await botArena(gully, [bot], { goals: [{ x: 24, z: 72 }] });
  expect(game.runUntil(() => game.eventsOf('planted').length > 0, 10)).toBeLessThan(10);
  const [{ kind, position }] = game.eventsOf('planted');
  expect(kind).toBe('mine');
  expect(Math.abs(position.x - 24)).toBeLessThan(3.5);
  expect(Math.abs(position.z - 42)).toBeLessThan(30);
});

test('a bot that retreats throws a rampart between it and its enemy', async () => {
  const bot = { x: 60, z: 64, yaw: EAST, skill: 'ace', loadout: { weapons: ['rampart'] } };
  const game = await botArena(FLAT, [bot, { x: 100, z: 64, yaw: -EAST }], ONE_LIFE);
  Object.assign(game.tank(), { protectionTicks: 0, health: 60 });
  game.order(1, { aim: vec3(60, G + 1, 64), fire: true });
  expect(game.runUntil(() => shotsOf(game).length > 0, 3)).toBeLessThan(3);
  expect(shotsOf(game)[0].direction.x).toBeGreaterThan(0);
});

test.each([
  ['sapper', true],
  ['sniper', false],
])('a %s runs in on a wounded enemy and finishes it with a thrown charge: %s', async (personality, runsIn) => {
  const bot = {
    x: 30,
    z: 64,
    yaw: 90 * DEGREE,
    skill: 'ace',
    personality,
    loadout: { weapons: ['charge'], tools: [] },
  };
  const game = await botArena(flatWorld(), [bot, { x: 85, z: 64 }]);
  game.match.state.tick = SKILLS.ace.cunningFromTick;
  game.tank(1).health = 40;
  game.tank(1).hurtTick = Infinity;
  game.mind().life = game.match.state.crews[0].life;
  game.mind().nextSapTick = Infinity;
  game.runUntil(() => !game.tank(1), 9);
  expect(game.statesOf().includes('runIn')).toBe(runsIn);
  expect(game.eventsOf('killed').map(({ cause }) => cause)).toEqual(runsIn ? ['charge'] : []);
  expect(game.tank().health).toBe(100);
});

test('a bot leaves its patrol for a crate', async () => {
  const game = await botArena(FLAT, [{ x: 20, z: 20, skill: 'recruit' }], { goals: [{ x: 20, z: 110 }] });
  game.match.state.crates.push({
    id: 99,
    contents: 'railgun',
    position: vec3(55, G, 40),
    isBuried: false,
    ticksLeft: 1e4,
  });
  expect(game.runUntil(() => game.tank().loadout.weapons.includes('railgun'), 10)).toBeLessThan(10);
});

test('when the tide turns a bot makes for high ground', async () => {
  const slope = land((_x, z) => 2 + 0.3 * Math.max(0, z - 20), { waterLevelM: 1 });
  const entrants = [
    { x: 14, z: 10, skill: 'ace', team: 0 },
    { x: 34, z: 10, team: 0 },
  ];
  const game = await botArena(slope, entrants, ONE_LIFE);
  game.match.state.tick = TIDE.fromTick;
  game.run(0.2);
  expect(game.bot().state).toBe('climb');
  expect(game.runUntil(() => game.tank().position.y > 8, 10)).toBeLessThan(10);
});
