import { expect, test } from 'vitest';
import { WEAPON_IDS, WEAPONS } from '../../src/content/weapons.ts';
import { DEGREE } from '../../src/core/angle.ts';
import { flatDistance, vec3 } from '../../src/core/vec3.ts';
import { botArena } from '../scenes/botArena.ts';
import { at, G, land } from '../scenes/firingRange.ts';
import { hollow } from '../scenes/moves.ts';

const SOUTH = 180 * DEGREE;
const OPEN = land();

/** An ace with these arms, and a player `rangeM` before it. A tournament has no warm-up. */
async function standOff(loadout, rangeM, { world = OPEN, enemy = {}, others = [] } = {}) {
  const entrants = [
    { x: 24, z: 12, skill: 'ace', loadout: { tools: [], ...loadout } },
    { x: 24, z: 12 + rangeM, yaw: SOUTH, loadout: enemy },
    ...others,
  ];
  const game = await botArena(world, entrants, { mode: 'tournament' });
  for (const { tank } of game.match.state.crews) tank.protectionTicks = 0;
  const own = (type, key) => game.eventsOf(type).filter((event) => event[key] === 0);
  return {
    ...game,
    shots: () => own('fired', 'tank').map(({ weapon }) => weapon),
    harm: () => own('damaged', 'tank'),
    tools: () => own('toolUsed', 'tank').map(({ tool }) => tool),
  };
}

/** These wait for an enemy, or are for the ground: the states' and the routes' tests have them. */
const NOT_FOR_A_PARKED_TANK = ['sentry', 'rampart', 'spanner', 'mine', 'pitfall', 'minefield', 'dirtbomb'];

test.each(WEAPON_IDS.filter((id) => !NOT_FOR_A_PARKED_TANK.includes(id)))(
  'a bot with only the %s hurts a parked tank, and not itself',
  async (id) => {
    const game = await standOff({ weapons: [id] }, Math.min(50, 0.85 * WEAPONS[id].usefulRangeM));
    // The first shot of a life is a warning.
    game.run(0.1);
    game.mind().gunnery.luck.aim = 0;
    expect(game.runUntil(() => (game.tank(1)?.health ?? 0) < 100, 20)).toBeLessThan(20);
    expect(game.harm()).toEqual([]);
  },
);

test.each(['mine', 'pitfall', 'minefield', 'dirtbomb'])('a bot throws its %s at an enemy in reach', async (id) => {
  const game = await standOff({ weapons: [id] }, 0.6 * WEAPONS[id].usefulRangeM);
  expect(game.runUntil(() => game.shots().length > 0, 3)).toBeLessThan(3);
});

test.each([
  [16, 'canister'],
  [60, 'cannon'],
])('at %d m in the open it chooses the %s', async (rangeM, weapon) => {
  const game = await standOff({ weapons: ['cannon', 'canister', 'quake'] }, rangeM);
  game.runUntil(() => game.shots().length > 0, 3);
  expect(game.shots()).toEqual([weapon]);
});

test('it fires a quake that will reach its own ground, and is not hurt', async () => {
  const game = await standOff({ weapons: ['quake'] }, 0.8 * WEAPONS.quake.areaM);
  game.run(0.1);
  game.mind().gunnery.luck.aim = 0;
  expect(game.runUntil(() => game.shots().length > 0, 1)).toBeLessThan(1);
  game.run(6);
  expect(game.harm()).toEqual([]);
});

test('it holds a quake that would fell the ground under a friend', async () => {
  const world = hollow(land(), [37, G - 9, 56], [43, G - 4.5, 68]);
  const game = await standOff({ weapons: ['quake'] }, 50, { world, others: [{ x: 40, z: 62, team: 0 }] });
  game.run(0.1);
  game.mind().gunnery.luck = { aim: 0, distance: 0, bearing: 0 };
  game.run(1);
  expect(game.shots()).toEqual([]);
});

test('a torpedo that it lays badly does not find its way to the target', async () => {
  const game = await standOff({ weapons: ['torpedo'] }, 50);
  game.run(0.1);
  game.mind().gunnery.luck = { aim: 1, distance: 0, bearing: 0.5 };
  game.runUntil(() => game.shots().length > 0, 2);
  // It rolls a hull's length toward the miss.
  game.order(1, { throttle: 1 });
  game.runUntil(() => game.tank(1).position.z < 59, 2);
  game.order(1, {});
  game.run(5);
  expect(game.shots()).toEqual(['torpedo']);
  expect(game.tank(1).health).toBe(100);
});

test.each([
  ['regular', 'mine'],
  ['recruit', 'cannon'],
])('at a tank that stands near, a %s sapper fires its %s first', async (skill, weapon) => {
  const bot = { x: 24, z: 12, skill, personality: 'sapper', loadout: { weapons: ['cannon', 'mine'] } };
  const game = await botArena(OPEN, [bot, { x: 24, z: 36, yaw: SOUTH }], { mode: 'tournament' });
  game.runUntil(() => game.eventsOf('fired').length > 0, 4);
  expect(game.eventsOf('fired')).toMatchObject([{ weapon }]);
});

test('with its pool too low for the railgun it fires the cannon', async () => {
  const game = await standOff({ weapons: ['railgun', 'cannon'] }, 50);
  game.tank().energy = 20;
  game.runUntil(() => game.shots().length > 0, 3);
  expect(game.shots()).toEqual(['cannon']);
});

test('it splits a splitter', async () => {
  const game = await standOff({ weapons: ['splitter'] }, 55);
  expect(game.runUntil(() => game.eventsOf('split').length > 0, 5)).toBeLessThan(5);
});

test('it leads a tank that crosses its front', async () => {
  const entrants = [
    { x: 64, z: 10, skill: 'ace', loadout: { weapons: ['ricochet'] } },
    { x: 40, z: 70, yaw: 90 * DEGREE },
  ];
  const game = await botArena(land(undefined, { size: vec3(256, 64, 160) }), entrants, { mode: 'tournament' });
  game.tank(1).protectionTicks = 0;
  game.tank().reloadTicks[0] = 100;
  game.order(1, { throttle: 1 });
  game.run(1);
  game.mind().gunnery.luck = { aim: 0, distance: 0, bearing: 0 };
  game.run(2);
  expect(game.eventsOf('damaged')).toMatchObject([{ tank: 1, facing: 'side' }]);
});

test('it holds its fire while a friend is beside the enemy', async () => {
  const game = await standOff({ weapons: ['airburst'] }, 50, { others: [{ x: 31, z: 62, team: 0 }] });
  game.run(4);
  expect(game.shots()).toEqual([]);
});

const shootAtIt = (game) => game.order(1, { aim: at(12, 1), fire: true });
const nearDeath = (game) => {
  game.tank().health = 45;
  shootAtIt(game);
};

test.each([
  ['shield', 'a shell is coming', shootAtIt],
  ['repair', 'it is hurt, and left alone', (game) => Object.assign(game.tank(), { health: 40 })],
  ['smoke', 'it is losing', nearDeath],
  ['scuttle', 'it is losing hull to hull', nearDeath],
  ['flare', 'a seeker is coming', (game) => game.order(1, { aim: at(12, 1), fire: true, weaponSlot: 1 })],
  ['jets', 'a torpedo is coming', (game) => game.order(1, { aim: at(12), fire: true, weaponSlot: 2 })],
])('it uses its %s when %s, and not before', async (tool, _when, stage) => {
  const enemy = { weapons: ['cannon', 'seeker', 'torpedo'] };
  // Hemmed in, so that it stays in the line of fire.
  const world = land((x, z) => (Math.abs(x - 24) > 4 || z < 7 || Math.abs(z - 17) < 1 ? G + 1.5 : G));
  const game = await standOff({ weapons: ['spanner'], tools: [tool] }, tool === 'scuttle' ? 11 : 36, {
    enemy,
    world: tool === 'jets' ? world : OPEN,
  });
  game.run(0.2);
  expect(game.tools()).toEqual([]);
  stage(game);
  game.runUntil(() => game.tools().length > 0, 3);
  expect(game.tools()).toEqual([tool]);
});

test('it plants a beacon while all is quiet, and returns to it when it is losing', async () => {
  const game = await botArena(OPEN, [{ x: 24, z: 12, skill: 'ace', loadout: { tools: ['teleport'] } }], {
    goals: [{ x: 24, z: 70 }],
  });
  game.runUntil(() => game.tank().position.z > 40, 8);
  game.tank().health = 20;
  game.mind().hurtTick = game.match.tick;
  game.run(0.3);
  expect(flatDistance(game.tank().position, at(12))).toBeLessThan(4);
});

test.each(['mine', 'pitfall', 'minefield'])('it throws its %s where an oncoming enemy runs into it', async (id) => {
  const world = land((x) => (Math.abs(x - 24) > 5 ? G + 10 : G), { size: vec3(96, 64, 224) });
  const game = await standOff({ weapons: [id] }, 90, { world });
  game.order(1, { throttle: 1 });
  const isStruck = () => game.eventsOf('damaged').some(({ tank, cause }) => tank === 1 && cause === id);
  expect(game.runUntil(isStruck, 8)).toBeLessThan(8);
});

test.each([
  ['a rampart', { weapons: ['mortar', 'rampart'] }],
  ['smoke', { weapons: ['mortar'], tools: ['smoke'] }],
])('under a gun it hides behind %s, and shells from there', async (_, loadout) => {
  const game = await standOff(loadout, 56);
  const isHidden = () => game.match.viewFor(1).tanks.every(({ id, seen }) => id === 1 || !seen);
  game.run(0.5);
  expect(game.runUntil(isHidden, 4)).toBeLessThan(4);
  expect(game.bot().state).toBe('screen');
  game.runUntil(() => game.shots().filter((weapon) => weapon === 'mortar').length === 2, 4);
  expect([game.shots().at(-1), isHidden()]).toEqual(['mortar', true]);
});

test('it drags an enemy over a brink with a magnet', async () => {
  const world = land((_, z) => (z > 36 && z < 56 ? G - 6 : G));
  const game = await standOff({ weapons: ['magnet'] }, 50, { world });
  game.run(0.1);
  game.mind().gunnery.luck = { aim: 0, distance: 0, bearing: 0 };
  expect(game.runUntil(() => game.tank(1).position.y < G - 3, 5)).toBeLessThan(5);
});

test.each(['sonar', 'thumper'])('knowing of no enemy, it searches with its %s', async (tool) => {
  const world = land((_, z) => (Math.abs(z - 45) < 2 ? G + 10 : G));
  const [blind, seeing] = [await standOff({ tools: [tool] }, 55, { world }), await standOff({ tools: [tool] }, 55)];
  for (const game of [blind, seeing]) game.run(1.5);
  expect([blind.tools(), seeing.tools()]).toEqual([[tool], []]);
});

test('it drives out of flames', async () => {
  const game = await standOff({ weapons: ['spanner'] }, 40, { enemy: { weapons: ['napalm'] } });
  game.order(1, { aim: at(20), fire: true });
  game.runUntil(() => game.match.state.zones.length > 0, 4);
  const [flame] = game.match.state.zones;
  flame.position = game.tank().position;
  expect(game.runUntil(() => game.bot().state === 'moveOff', 0.3)).toBeLessThan(0.3);
  expect(game.runUntil(() => flatDistance(game.tank().position, flame.position) > 8, 4)).toBeLessThan(4);
});
