import { expect, test } from 'vitest';
import { VOXEL } from '../../src/content/palette.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { distance, flatDistance } from '../../src/core/vec3.ts';
import { at, extent, firingRange, G, land } from '../scenes/firingRange.ts';
import { filled, hollow } from '../scenes/moves.ts';

const slopeToPit = () => land((_, z) => (z < 35 ? G : z < 59 ? G - (z - 35) / 3 : z < 68 ? G - 8 : G));

test('the mortar strikes behind a wall', async () => {
  const scene = await firingRange('mortar', [[24, 55]], {
    world: filled(land(), [0, G, 35], [48, G + 8, 37], VOXEL.rock),
  });
  scene.shoot(at(55), 3);
  expect(scene.lost(1)).toBeGreaterThan(25);
});

test('a cluster carpets the ring that its forecast shows', async () => {
  const scene = await firingRange('cluster');
  expect(distance(scene.forecast(at(55)).impact.point, at(55))).toBeLessThan(1);
  scene.shoot(at(55), 3.5);
  expect(scene.blasts()).toHaveLength(9);
  expect(extent(scene.blasts(), 'x')).toBeGreaterThan(12);
  for (const point of scene.blasts()) expect(flatDistance(point, at(55))).toBeLessThan(WEAPONS.cluster.areaM + 1);
});

test('a splitter splits at the second press, wider the sooner, and not for a held button', async () => {
  const splitAfter = async (seconds) => {
    const scene = await firingRange('splitter');
    scene.run(seconds, { fire: true, aim: at(60) });
    scene.step({ aim: at(60) });
    expect(scene.view().crews[0].weaponPresses).toEqual(['split']);
    scene.shoot(at(60), 2);
    expect(scene.blasts()).toHaveLength(5);
    return extent(scene.blasts(), 'x');
  };
  expect(await splitAfter(1)).toBeGreaterThan(2 * (await splitAfter(2)));
});

test('an airburst hurts a tank in a slit trench beside the aim, and leaves no crater', async () => {
  const scene = await firingRange('airburst', [[29, 55]], {
    world: land((x, z) => (Math.abs(x - 29) < 3 && Math.abs(z - 55) < 5 ? G - 2 : G)),
  });
  scene.shoot(at(55), 3);
  expect(scene.blasts()[0].y).toBeGreaterThan(G + 5);
  expect(scene.lost(1)).toBeGreaterThan(10);
  expect(scene.edits).toEqual([]);
});

test('a barrage walks away along the line of fire', async () => {
  const scene = await firingRange('barrage');
  scene.shoot(at(60), 4.2);
  expect(scene.blasts().map(({ z }) => Math.round((z - 47.5) / 5) + 0)).toEqual([0, 1, 2, 3, 4, 5]);
});

test('a grenade bounces on, and goes off by its fuse', async () => {
  const scene = await firingRange('grenade');
  scene.shoot(at(25), 1.8);
  expect(scene.eventsOf('bounced').length).toBeGreaterThan(0);
  expect(scene.blasts()).toEqual([]);
  scene.run(0.5);
  expect(scene.blasts()[0].z).toBeGreaterThan(28);
});

test('a roller runs down into the hollow where a tank hides', async () => {
  const scene = await firingRange('roller', [[24, 63]], { world: slopeToPit() });
  scene.shoot(at(41, -2), 6);
  expect(scene.lost(1)).toBeGreaterThan(30);
});

test('a leapfrog goes off four times in a line', async () => {
  const scene = await firingRange('leapfrog');
  scene.shoot(at(35), 5);
  expect(scene.blasts()).toHaveLength(4);
  expect(extent(scene.blasts(), 'z')).toBeGreaterThan(20);
  expect(extent(scene.blasts(), 'x')).toBeLessThan(1);
});

test('a buster goes through a concrete roof, and bursts in the room', async () => {
  const world = hollow(filled(land(), [17, G, 46], [31, G + 6, 62], VOXEL.concrete), [19, G, 48], [29, G + 4, 60]);
  const scene = await firingRange('buster', [[24, 54]], { world });
  scene.sink(1, G);
  scene.shoot(at(52, 6), 3);
  expect(scene.blasts()[0].y).toBeLessThan(G + 4.1);
  expect(scene.lost(1)).toBeGreaterThan(30);
});

test('a dozen busters reach a core through its roof, where a few do not', async () => {
  const world = hollow(
    filled(land(), [17.5, G - 1, 33.5], [30.5, G + 5.5, 46.5], VOXEL.concrete),
    [19, G, 35],
    [29, G + 4, 45],
  );
  const scene = await firingRange('buster', [], { world });
  const core = Object.assign(scene.addSentry(at(40), 0), { coreOf: 1, health: 100 });
  let shots = 0;
  for (; shots < 12 && core.health > 0; shots++) {
    Object.assign(scene.tank(), { energy: 100, reloadTicks: [0] });
    scene.shoot(at(38, 2.5), 2.3);
  }
  expect(core.health).toBeLessThanOrEqual(0);
  expect(shots).toBeGreaterThan(6);
});

test('the leveller takes a hill away, a slice at a time', async () => {
  const scene = await firingRange('leveller', [], {
    world: land((x, z) => G + Math.max(0, 9 - 0.65 * Math.hypot(x - 24, z - 55))),
  });
  scene.shoot(at(55, 9), 4);
  expect([45, 50, 55, 62].map((z) => scene.groundM(z))).toEqual([G, G, G, G]);
  expect(scene.edits.length).toBeGreaterThan(7);
});

test('napalm runs downhill, and burns a tank at the bottom', async () => {
  const scene = await firingRange('napalm', [[24, 62]], { world: slopeToPit() });
  scene.shoot(at(44, -3), 7);
  expect(scene.view().zones.every(({ position }) => position.z > 52)).toBe(true);
  expect(scene.view().tanks[1].burning).toBe(true);
  expect(scene.lost(1)).toBeGreaterThan(15);
});

test.each(['ricochet', 'grenade', 'roller', 'buster', 'airburst', 'torpedo', 'wire', 'borer'])(
  '%s goes off where its forecast ends',
  async (weapon) => {
    const scene = await firingRange(weapon, [], { world: slopeToPit() });
    const aim = at(weapon === 'wire' ? 30 : 42, weapon === 'wire' ? 0 : -2.5);
    scene.run(0.8, { aim });
    const { path } = scene.forecast(aim);
    scene.runUntil(() => scene.eventsOf('fired').length > 0, 1, { aim, fire: true });
    scene.runUntil(() => scene.blasts().length > 0, 8, { aim });
    expect(distance(scene.blasts()[0], path.at(-1))).toBeLessThan(1);
  },
);
