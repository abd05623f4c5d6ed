import { expect, test } from 'vitest';
import { VOXEL } from '../../src/content/palette.ts';
import { TOOLS } from '../../src/content/tools.ts';
import { distance } from '../../src/core/vec3.ts';
import { at, firingRange, G, land } from '../scenes/firingRange.ts';
import { AHEAD, filled } from '../scenes/moves.ts';

const FOE = [[24, 50, Math.PI]];
const firingAt = (aim) => ({ fire: true, aim });
const sees = (scene, team, id) => scene.view(team).tanks.some((tank) => tank.id === id && tank.seen);
const carryJewel = ({ match }) =>
  match.state.jewels.push({ team: 1, position: at(10), home: at(70), carrier: 0, returnTicks: 0 });

test('a shield soaks up shells until it is spent', async () => {
  const scene = await firingRange('cannon', FOE, { tool: 'shield' });
  scene.run(2.5, { tool: true }, firingAt(at(10, 1)));
  const soaked = scene.eventsOf('shielded').map(({ amount }) => amount);
  expect(soaked).toEqual([20, TOOLS.shield.soaks - 20]);
  expect(scene.lost(0)).toBe(2 * 20 - TOOLS.shield.soaks);
  scene.run(2, {}, firingAt(at(10, 1)));
  expect(scene.eventsOf('shielded')).toHaveLength(2);
  expect(scene.lost(0)).toBeGreaterThan(20);
});

test('a repair kit mends, until the next hit', async () => {
  const scene = await firingRange('cannon', FOE, { tool: 'repair' });
  scene.tank().health = 50;
  scene.useTool(2);
  expect(scene.tank().health).toBeGreaterThan(65);
  scene.run(0.6, {}, firingAt(at(10, 1)));
  expect(scene.view().tanks[0].mending).toBe(false);
});

test('a hit that a shield soaks up still stops a repair', async () => {
  const scene = await firingRange('cannon', [[24, 30, Math.PI]], { others: [{ tools: ['shield', 'repair'] }] });
  scene.tank(1).health = 40;
  for (const toolSlot of [0, 1]) scene.step({}, { tool: true, toolSlot });
  scene.shoot(at(30, 1), 3);
  expect(scene.eventsOf('damaged')).toEqual([]);
  expect(scene.tank(1).health).toBeGreaterThan(40);
  expect(scene.tank(1).health).toBeLessThan(50);
});

test('boost outruns a tank without it', async () => {
  const scene = await firingRange('cannon', [[10, 10]], { tool: 'boost' });
  scene.run(2.5, { ...AHEAD, tool: true }, AHEAD);
  expect(scene.tank().position.z).toBeGreaterThan(scene.tank(1).position.z + 8);
});

test('jets clear a wall unhurt, but no run-up takes them over a 20 m gorge', async () => {
  const wall = await firingRange('cannon', [], {
    tool: 'jets',
    world: filled(land(), [0, G, 17], [48, G + 2.5, 18], VOXEL.concrete),
  });
  wall.useTool(3, AHEAD);
  expect(wall.tank().position.z).toBeGreaterThan(22);
  expect(wall.lost(0)).toBe(0);

  const gorge = await firingRange('cannon', [], { tool: 'jets', world: land((_, z) => (z > 30 && z < 50 ? 3 : G)) });
  gorge.runUntil(() => gorge.tank().position.z > 31, 4, AHEAD);
  gorge.useTool(3, AHEAD);
  expect(gorge.eventsOf('toolUsed')).toHaveLength(1);
  expect(gorge.tank().position.y).toBeLessThan(G - 8);
});

test('smoke hides a tank from eyes and from a seeker', async () => {
  const scene = await firingRange('cannon', [[24, 70, Math.PI]], { tool: 'smoke', others: [{ weapons: ['seeker'] }] });
  scene.run(0.3);
  expect(sees(scene, 1, 0)).toBe(true);
  scene.useTool(1.7);
  expect(sees(scene, 1, 0)).toBe(false);
  expect(scene.view().crews[0].toolActiveTicks[0] / 60).toBeCloseTo(9.3, 1);
  scene.run(2, {}, firingAt(at(10, 3, 38)));
  expect([scene.eventsOf('fired').length, scene.lost(0)]).toEqual([1, 0]);
});

test('a flare shows a tank behind a wall, and lures a seeker', async () => {
  const hidden = await firingRange('cannon', FOE, {
    tool: 'flare',
    world: filled(land(), [0, G, 40], [48, G + 5, 42], VOXEL.rock),
  });
  hidden.useTool(1.2, { aim: at(50) });
  expect([sees(hidden, 0, 1), sees(hidden, 1, 0)]).toEqual([true, false]);

  const lured = await firingRange('cannon', [[24, 70, Math.PI]], { tool: 'flare', others: [{ weapons: ['seeker'] }] });
  lured.useTool(0.5, { aim: at(20) });
  lured.run(2, {}, firingAt(at(10, 1)));
  expect(lured.blasts()[0].y).toBeGreaterThan(G + 12);
});

test('sonar shows a tank underground, and maps its tunnel', async () => {
  const scene = await firingRange('cannon', FOE, { tool: 'sonar' });
  scene.edit({ kind: 'carve', volume: { shape: 'sphere', centre: at(50, -10), radius: 4.5 }, resistanceM: 0 });
  scene.sink(1, G - 12.5);
  scene.run(0.5);
  const mapped = () => scene.eventsOf('surveyed').filter(({ team }) => team === 0).length;
  expect([sees(scene, 0, 1), mapped()]).toEqual([false, 0]);
  scene.useTool(0.2);
  expect([sees(scene, 0, 1), mapped()]).toEqual([true, 1]);
});

test('a snorkel keeps a tank alive under water', async () => {
  const scene = await firingRange('cannon', FOE, { tool: 'snorkel', world: land(undefined, { waterLevelM: G + 5 }) });
  scene.useTool(1.5);
  expect([scene.lost(0) > 0, scene.lost(1) > 0]).toEqual([false, true]);
});

test('the teleport returns a tank to its beacon, once', async () => {
  const scene = await firingRange('cannon', [], { tool: 'teleport' });
  scene.run(2.5, { ...AHEAD, tool: true });
  scene.step();
  expect(scene.tank().position.z).toBeGreaterThan(25);
  scene.useTool(0.5);
  expect(distance(scene.tank().position, at(10))).toBeLessThan(1);
  expect(scene.view().devices).toEqual([]);
});

test.each(['jets', 'teleport'])('%s is barred to a jewel’s carrier', async (tool) => {
  const scene = await firingRange('cannon', [], { tool });
  carryJewel(scene);
  scene.useTool(0.1);
  expect(scene.eventsOf('toolUsed')).toEqual([]);
  expect(scene.view().crews[0].toolPresses).toEqual(['barred']);
});

test('scuttling takes a neighbour along, unless a second press calls it off', async () => {
  const scene = await firingRange('cannon', [[24, 18]], { tool: 'scuttle' });
  scene.useTool(1);
  scene.useTool(1);
  expect(scene.lost(0)).toBe(0);
  scene.tank().toolTicks = [0];
  scene.useTool(1.6);
  expect(scene.eventsOf('killed')).toMatchObject([{ victim: 1, by: 0, cause: 'scuttle' }, { victim: 0 }]);
});

test('a lit scuttle goes off at once when its tank is shot, and the kill is the gunner’s', async () => {
  const scene = await firingRange('cannon', [[24, 20, Math.PI]], { tool: 'scuttle' });
  scene.tank().health = 5;
  scene.useTool(0);
  scene.run(0.5, {}, { aim: at(10, 1), fire: true });
  expect(scene.eventsOf('scuttled')).toHaveLength(1);
  expect(scene.eventsOf('killed')).toMatchObject([
    { victim: 1, by: 0 },
    { victim: 0, by: 1 },
  ]);
});

test('a lit scuttle is set off by another', async () => {
  const scene = await firingRange('cannon', [[24, 18]], { tool: 'scuttle' });
  scene.useTool(0.5);
  scene.tank(1).arms.running.scuttle = 600;
  scene.run(1);
  expect(scene.eventsOf('scuttled').map(({ tank }) => tank)).toEqual([0, 1]);
});

test('a geophone hears an engine that a tank on the surface can’t', async () => {
  const scene = await firingRange('cannon', FOE, { tool: 'geophone' });
  scene.run(0.6);
  expect(scene.view().tremors).toEqual([]);
  scene.useTool(0.6);
  expect(scene.view().tremors).toMatchObject([{ kind: 'engine' }]);
});

test('a thumper is felt as a drill', async () => {
  const scene = await firingRange('cannon', FOE, { tool: 'thumper' });
  scene.useTool(0.6);
  expect(scene.view(1).tremors).toMatchObject([{ kind: 'digging' }]);
});
