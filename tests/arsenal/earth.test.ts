import { expect, test } from 'vitest';
import { VOXEL } from '../../src/content/palette.ts';
import { ARMOUR_WEAKNESS } from '../../src/content/tank.ts';
import { TOOLS } from '../../src/content/tools.ts';
import { CAPS, WEAPON_IDS, WEAPONS } from '../../src/content/weapons.ts';
import { Match } from '../../src/match/match.ts';
import { at, extent, firingRange, G, land } from '../scenes/firingRange.ts';
import { AHEAD, filled, hollow } from '../scenes/moves.ts';

const tunnelled = () => hollow(land(), [21, G - 8.5, 35], [27, G - 4, 70]);

test('a minefield is seven mines far away, and one going off leaves the rest', async () => {
  const scene = await firingRange('minefield', [[24, 68, Math.PI]]);
  scene.shoot(at(48), 4.5);
  const mines = scene.view().devices.map(({ position }) => position);
  expect(mines).toHaveLength(7);
  expect(extent(mines, 'x')).toBeGreaterThan(10);
  scene.runUntil(() => scene.lost(1) > 0, 4, {}, AHEAD);
  expect(scene.eventsOf('damaged')[0].facing).toBe('belly');
  expect(scene.view().devices.length).toBeGreaterThan(4);
});

test('a limpet rides off on its victim before it goes off', async () => {
  const scene = await firingRange('limpet', [[24, 28]]);
  scene.shoot(at(28, 1), 0.6);
  expect(scene.lost(1)).toBe(0);
  scene.run(3, {}, AHEAD);
  expect(scene.blasts()[0].z).toBeGreaterThan(40);
  expect(scene.lost(1)).toBeGreaterThan(40);
});

test('a pitfall drops its victim into a hole', async () => {
  const scene = await firingRange('pitfall', [[24, 42, Math.PI]]);
  scene.shoot(at(28), 2.5);
  scene.runUntil(() => scene.lost(1) > 0, 3, {}, AHEAD);
  scene.run(1.5);
  expect(scene.tank(1).position.y).toBeLessThan(G - 3.5);
});

test('a torpedo passes under a wall, and strikes the belly of a tank near the aim', async () => {
  const scene = await firingRange('torpedo', [[29, 55]], {
    world: filled(land(), [0, G, 35], [48, G + 8, 38], VOXEL.concrete),
  });
  scene.shoot(at(55), 3.5);
  expect(scene.eventsOf('damaged')[0]).toMatchObject({ tank: 1, facing: 'belly' });
  expect(scene.lost(1)).toBeCloseTo(WEAPONS.torpedo.blast.damage * ARMOUR_WEAKNESS.belly);
});

test('a torpedo harms a core, but a handful are not enough to spare the tunnel', async () => {
  const scene = await firingRange('torpedo');
  const core = Object.assign(scene.addSentry(at(40), 0), { coreOf: 1, health: 100 });
  for (let shot = 0; shot < 7 && core.health > 0; shot++) {
    Object.assign(scene.tank(), { energy: 100, reloadTicks: [0] });
    scene.shoot(at(40), 2.5);
  }
  expect(core.health).toBeGreaterThan(40);
  expect(core.health).toBeLessThan(70);
});

test('a borer leaves a tunnel that a tank can drive through', async () => {
  const scene = await firingRange('borer', [], { world: land((_, z) => (z > 20 && z < 44 ? G + 10 : G)) });
  scene.shoot(at(20, 2), 2);
  scene.run(5.5, AHEAD);
  expect(scene.tank().position.z).toBeGreaterThan(46);
  expect(scene.groundM(32)).toBe(G + 10);
});

test('a quake fells a tunnel far from it, and hurts only those underground', async () => {
  const scene = await firingRange(
    'quake',
    [
      [24, 62],
      [8, 62],
    ],
    { world: tunnelled() },
  );
  scene.sink(1, G - 8.5);
  scene.shoot(at(52, 0, 14), 6);
  expect(scene.eventsOf('brokeOff').length).toBeGreaterThan(1);
  expect(scene.groundM(45)).toBeLessThan(G - 1);
  expect(scene.lost(1)).toBeGreaterThan(25);
  expect(scene.lost(2)).toBe(0);
});

test('a dirt bomb buries a tank', async () => {
  const scene = await firingRange('dirtbomb', [[24, 45]]);
  scene.shoot(at(45), 3);
  expect(scene.tank(1).depthM).toBeGreaterThan(3);
});

test('a rampart is a long wall across the line of fire', async () => {
  const scene = await firingRange('rampart');
  scene.shoot(at(40), 3);
  for (let x = 13; x <= 35; x++) expect(scene.groundM(40, x)).toBeGreaterThanOrEqual(G + 3);
  expect([scene.groundM(37), scene.groundM(43)]).toEqual([G, G]);
});

test('a spanner bridges a gorge without using earth', async () => {
  const scene = await firingRange('spanner', [], { world: land((_, z) => (z > 18 && z < 42 ? 3 : G)) });
  const { stock } = scene.tank();
  scene.shoot(at(45), 3.5);
  scene.run(4.6, AHEAD);
  expect(scene.tank().position.z).toBeGreaterThan(44);
  expect(scene.tank().position.y).toBeCloseTo(G, 0);
  expect(scene.tank().stock).toBe(stock);
});

test('acid eats concrete and leaves the earth under it', async () => {
  const scene = await firingRange('acid', [], { world: filled(land(), [10, G, 35], [38, G + 3, 37], VOXEL.concrete) });
  scene.shoot(at(35, 1), 3.5);
  expect([scene.groundM(36), scene.groundM(36, 12)]).toEqual([G, G + 3]);
});

test('acid softens armour for the next blow', async () => {
  const scene = await firingRange('acid', [[24, 30, Math.PI]]);
  scene.shoot(at(30, 1), 4.2);
  scene.shoot(at(30, 1), 0.6);
  const [first, second] = scene.eventsOf('damaged');
  expect(second.amount).toBeCloseTo(1.5 * first.amount);
});

test('with every weapon in flight and every tool at work, a snapshot goes on to the same hash', async () => {
  const weapons = WEAPON_IDS.filter((id) => id !== 'sentry');
  const tools = Object.keys(TOOLS);
  const spots = Array.from({ length: 8 }, (_, id) => [8 + 16 * (id % 3), 8 + 24 * Math.floor(id / 3)]);
  const scene = await firingRange('cannon', spots.slice(1), { from: spots[0] });
  const orders = (pressed) =>
    spots.map((_, id) => ({ aim: at(id < 4 ? 72 : 20, 0, 12 + 3 * id), fire: pressed, tool: pressed }));
  for (let first = 0; first < weapons.length; first += spots.length) {
    for (const { id, tank } of scene.match.state.crews) {
      const loadout = {
        ...tank.loadout,
        weapons: [weapons[(first + id) % weapons.length]],
        tools: [tools[(first + id) % tools.length]],
      };
      Object.assign(tank, { loadout, energy: 100, reloadTicks: [0], toolTicks: [0], health: 1000 });
      tank.arms.running.scuttle = 0;
    }
    scene.run(1, ...orders(true));
    scene.step(...orders(false));
  }
  expect(new Set(scene.eventsOf('fired').map(({ weapon }) => weapon)).size).toBe(weapons.length);
  const { match } = scene;
  expect(match.state.shells.length * match.state.zones.length).toBeGreaterThan(0);
  const copy = await Match.restore(match.setup, structuredClone(match.snapshot()));
  for (let tick = 0; tick < 120; tick++) for (const each of [match, copy]) each.step([]);
  expect(copy.hash()).toBe(match.hash());
  copy.dispose();
});

test('past its caps a match loses its oldest shells, flames and devices', async () => {
  const scene = await firingRange('napalm', [], { tool: 'geophone' });
  const { state } = scene.match;
  const flood = (list, count) =>
    list.push(...Array.from({ length: count }, () => ({ ...list[0], id: state.nextId++ })));
  scene.useTool(0);
  flood(state.devices, CAPS.devices - 1);
  scene.tank().toolTicks = [0];
  scene.useTool(0);
  scene.runUntil(() => state.shells.length > 0, 1, { fire: true, aim: at(50) });
  flood(state.shells, CAPS.shells + 20);
  scene.step();
  expect([state.shells.length, state.devices.length]).toEqual([CAPS.shells, CAPS.devices]);
  state.shells.length = 8;
  scene.run(2.5);
  expect(state.zones).toHaveLength(CAPS.flames);
});
