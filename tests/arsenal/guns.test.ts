import { expect, test } from 'vitest';
import { VOXEL } from '../../src/content/palette.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { distance, vec3 } from '../../src/core/vec3.ts';
import { at, firingRange, G, land } from '../scenes/firingRange.ts';
import { filled, hollow } from '../scenes/moves.ts';

const walled = (thicknessM, voxel = VOXEL.soil) => filled(land(), [0, G, 25], [48, G + 8, 25 + thicknessM], voxel);

test('the cannon alone never runs the pool dry', async () => {
  const scene = await firingRange('cannon');
  scene.run(6, { fire: true, aim: at(70, 30) });
  expect(scene.eventsOf('fired')).toHaveLength(4);
  expect(scene.tank().energy).toBeGreaterThan(100 - WEAPONS.cannon.energy);
});

test('a weapon that the pool can’t pay for says so, and stays silent', async () => {
  const scene = await firingRange('railgun');
  scene.tank().energy = 5;
  scene.shoot(at(50), 0.8);
  expect([scene.eventsOf('outOfEnergy').length, scene.eventsOf('fired').length]).toEqual([1, 0]);
  expect(scene.view().crews[0].weaponPresses).toEqual(['noEnergy']);
});

test('the autocannon starts true, and spreads as it is held', async () => {
  const scene = await firingRange('autocannon', [], {
    world: filled(land(), [0, G, 60], [48, G + 10, 64], VOXEL.bedrock),
  });
  scene.run(4, { fire: true, aim: at(60, 5) });
  const strays = scene.blasts().map((point) => distance(point, at(60, 5)));
  expect(strays.length).toBeGreaterThan(15);
  expect(strays[0]).toBeLessThan(0.2);
  expect(Math.max(...strays)).toBeGreaterThan(1.5);
});

test('canister hurts far more up close', async () => {
  const lostAt = async (z) => {
    const scene = await firingRange('canister', [[24, z, Math.PI]]);
    scene.shoot(at(z, 1.2), 0.8);
    return scene.lost(1);
  };
  expect(await lostAt(22)).toBeGreaterThan(Math.max(1.25 * WEAPONS.cannon.hitDamage, 1.5 * (await lostAt(54))));
});

test('the railgun goes through a wall and two tanks, but not through a hill', async () => {
  for (const [thicknessM, isHit] of [
    [4, true],
    [8, false],
  ]) {
    const scene = await firingRange(
      'railgun',
      [
        [24, 45],
        [24, 55],
      ],
      { world: walled(thicknessM) },
    );
    scene.shoot(at(55, 1.2), 0.2);
    expect([scene.lost(1) > 30, scene.lost(2) > 30]).toEqual([isHit, isHit]);
  }
});

test('a ricochet banks off a wall into a tank that is out of sight', async () => {
  const world = filled(
    filled(land(), [36, G, 0], [40, G + 6, 80], VOXEL.rock),
    [10, G, 30],
    [28, G + 6, 32],
    VOXEL.rock,
  );
  const scene = await firingRange('ricochet', [[24, 54]], { world });
  scene.shoot(at(32, 2, 36), 1.2);
  expect(scene.eventsOf('bounced').length).toBeGreaterThan(0);
  expect(scene.lost(1)).toBeGreaterThan(15);
});

test('the concussor throws a tank off a causeway', async () => {
  const scene = await firingRange('concussor', [[24, 40, Math.PI / 2]], { world: land((_, z) => (z > 43 ? 3 : G)) });
  scene.shoot(at(40, 1), 2.5);
  expect(scene.tank(1).position.y).toBeLessThan(G - 8);
});

test('the magnet drags tanks together', async () => {
  const scene = await firingRange('magnet', [
    [11, 50],
    [37, 50],
  ]);
  scene.shoot(at(50), 3.5);
  expect(distance(scene.tank(1).position, scene.tank(2).position)).toBeLessThan(9);
});

test('the lance ramps up while it stays on one tank', async () => {
  const scene = await firingRange('lance', [[24, 40, Math.PI]]);
  scene.run(2.8, { fire: true, aim: at(40, 1) });
  const amounts = scene.eventsOf('damaged').map(({ amount }) => amount);
  expect(amounts.at(-1)).toBeGreaterThan(3 * amounts[0]);
  expect(scene.view().beams).toMatchObject([{ strikes: 'hull', power: 1 }]);
  expect(scene.eventsOf('fired')).toHaveLength(1);
  scene.step();
  expect(scene.view().beams).toEqual([]);
});

test('the cutter, swept across a bridge, drops it', async () => {
  const world = filled(
    land((_, z) => (z > 22 ? 3 : G)),
    [21, G - 1, 22],
    [27, G, 30],
    VOXEL.deck,
  );
  const scene = await firingRange('cutter', [], { world });
  for (let x = 20.5; x < 28; x += 0.25) scene.run(0.1, { fire: true, aim: at(23, -0.3, x) });
  for (let x = 28; x > 20; x -= 0.25) scene.run(0.1, { fire: true, aim: at(23, -0.8, x) });
  scene.run(1);
  expect(scene.groundM(29)).toBeLessThan(G - 3);
});

test('the arc leaps from tank to tank, and drains them', async () => {
  const scene = await firingRange('arc', [
    [29, 30],
    [29, 44],
    [29, 75],
  ]);
  scene.shoot(at(30, 1), 0.2);
  expect([1, 2, 3].map((id) => scene.lost(id) > 0 && scene.tank(id).energy < 95)).toEqual([true, true, false]);
});

test('a seeker turns onto a tank that the aim missed', async () => {
  const scene = await firingRange('seeker', [[38, 60]]);
  scene.shoot(at(70, 4), 2);
  expect(scene.lost(1)).toBeGreaterThan(20);
});

test('a wire missile follows the aim after it has left', async () => {
  const scene = await firingRange('wire');
  scene.shoot(at(70, 12), 0.6);
  scene.run(2, { aim: at(60, 0, 10) });
  expect(distance(scene.blasts()[0], at(60, 0, 10))).toBeLessThan(2);
});

test('the flamer leaves a tank burning, and reaches farther in a tunnel', async () => {
  const open = await firingRange('flamer', [
    [24, 24],
    [28, 38],
  ]);
  open.run(0.5, { fire: true, aim: at(24, 1) });
  const lost = open.lost(1);
  open.run(1);
  expect(open.lost(1)).toBeGreaterThan(lost + 2);
  expect(open.lost(2)).toBe(0);

  const tunnel = await firingRange('flamer', [[24, 38]], { world: hollow(land(), [21, 5, 4], [27, 9.5, 50]) });
  for (const id of [0, 1]) tunnel.sink(id, 5);
  tunnel.run(0.5, { fire: true, aim: vec3(24, 6.5, 38) });
  expect(tunnel.lost(1)).toBeGreaterThan(1.5 * lost);
});

test.each(['cannon', 'autocannon', 'canister', 'ricochet', 'seeker', 'wire', 'lance', 'arc', 'limpet'])(
  '%s never crosses a wall one voxel thick',
  async (weapon) => {
    const scene = await firingRange(weapon, [[24, 38]], { world: walled(0.5, VOXEL.bedrock) });
    scene.shoot(at(38, 1.2), 0.7);
    expect(scene.eventsOf('fired')).toHaveLength(1);
    expect(scene.lost(1)).toBe(0);
    expect(scene.view().shells.filter(({ position }) => position.z > 25.1)).toEqual([]);
  },
);
