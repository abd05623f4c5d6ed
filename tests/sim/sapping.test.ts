import { describe, expect, test } from 'vitest';
import { VOXEL } from '../../src/content/palette.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { toWorld } from '../../src/core/pose.ts';
import { distance, flatDistance, vec3 } from '../../src/core/vec3.ts';
import { lethalRing } from '../../src/rules/blastForce.ts';
import { tankCentre } from '../../src/rules/tankGeometry.ts';
import { arena } from '../scenes/arena.ts';
import { at, firingRange } from '../scenes/firingRange.ts';
import { AHEAD, dig, filled, hollow, press, SLOT } from '../scenes/moves.ts';
import { flatWorld, GROUND_M } from '../scenes/worlds.ts';

const CHARGE = { weaponSlot: SLOT.charge };

describe('a charge', () => {
  test('kills a parked tank from a tunnel dug under it, within 20 s', async () => {
    const scene = await arena(flatWorld(), [
      [64, 24],
      [64, 64, 1],
    ]);
    scene.runUntil(() => scene.tank().position.y < GROUND_M - 5.5, 10, dig(-30));
    scene.runUntil(() => scene.tank().position.z > 59, 10, dig(0));
    const order = { ...CHARGE, aim: toWorld(scene.tank(), vec3(0, 4.5, 4)) };
    press(scene, 'fire', order, 0.6);
    expect(scene.match.viewFor(0).devices).toMatchObject([{ kind: 'charge', normal: { y: -1 } }]);
    expect(scene.match.viewFor(1).devices).toEqual([]);
    scene.run(2.2, { ...order, throttle: -1 });
    press(scene, 'fire', order);
    expect(scene.eventsOf('killed')).toMatchObject([{ by: 0, victim: 1, cause: 'charge' }]);
    expect(scene.tank().health).toBe(100);
    expect(scene.match.tick).toBeLessThan(20 * 60);
  });

  async function healthOver(voxel, sideM) {
    const world = hollow(flatWorld({ voxel }), [61, GROUND_M - 8.5, 30], [67, GROUND_M - 4, 70]);
    const scene = await arena(world, [
      [64, 46],
      [64 + sideM, 64],
    ]);
    scene.sink(0, GROUND_M - 8.5);
    const order = { ...CHARGE, aim: vec3(64, GROUND_M - 4, 64) };
    scene.run(2, { ...order, throttle: 0.6 });
    press(scene, 'fire', order, 2);
    const [{ position }] = scene.match.viewFor(0).devices;
    expect(distance(position, order.aim)).toBeLessThan(0.5);
    const ring = lethalRing(scene.world, WEAPONS.charge.blast, position);
    press(scene, 'fire', order);
    return { health: scene.tank(1)?.health ?? 0, ring };
  }

  test('kills through 4 m of soil and 5 m to the side, and its ring says how far', async () => {
    const { health, ring } = await healthOver(VOXEL.soil, 5);
    expect(health).toBe(0);
    expect((await healthOver(VOXEL.soil, ring.radiusM - 0.25)).health).toBe(0);
    expect((await healthOver(VOXEL.soil, ring.radiusM + 1)).health).toBeGreaterThan(0);
  });

  test('is held back by concrete', async () => {
    expect((await healthOver(VOXEL.concrete, 5)).health).toBeGreaterThan(50);
  });

  test('on the surface only wounds, and holding Fire never sets it off', async () => {
    const scene = await arena(flatWorld(), [
      [64, 40],
      [64, 62],
    ]);
    const order = { ...CHARGE, aim: vec3(64, GROUND_M, 58) };
    scene.run(10, { ...order, fire: true });
    expect(scene.match.viewFor(0).crews[0].charge).toBe('armed');
    expect(scene.eventsOf('fired')).toHaveLength(1);
    scene.step(order);
    press(scene, 'fire', order);
    expect(scene.tank(1).health).toBe(100 - WEAPONS.charge.blast.damage);
  });

  test('traps a pursuer in its hole, which forward and Dig then leaves', async () => {
    const scene = await arena(flatWorld(), [
      [64, 84, Math.PI],
      [64, 20],
    ]);
    const order = { ...CHARGE, aim: vec3(64, GROUND_M, 64) };
    press(scene, 'fire', order, 2.5);
    press(scene, 'fire', order);
    scene.run(14, {}, AHEAD);
    expect(flatDistance(scene.tank(1).position, vec3(64, 0, 64))).toBeLessThan(4);
    expect(scene.tank(1).position.y).toBeLessThan(GROUND_M - 1.5);
    expect(scene.runUntil(() => scene.tank(1).position.y > GROUND_M - 0.3, 10, {}, dig(0))).toBeLessThan(6);
  });
});

describe('a mine', () => {
  test('strikes the belly of an enemy, who sees it only from near and at a crawl, and spares its owner', async () => {
    const scene = await arena(flatWorld(), [
      [64, 70, Math.PI],
      [64, 10],
    ]);
    press(scene, 'fire', { weaponSlot: SLOT.mine, aim: vec3(64, GROUND_M, 58) }, 3);
    scene.run(2, AHEAD);
    scene.run(5, { throttle: -1 });
    expect(scene.eventsOf('blast')).toEqual([]);
    expect(scene.match.viewFor(1).devices).toEqual([]);
    const isSeen = () => scene.match.viewFor(1).devices.length > 0;
    scene.runUntil(() => scene.tank(1).position.z > 38, 8, {}, AHEAD);
    expect(scene.runUntil(isSeen, 8, {}, { throttle: 0.3 })).toBeLessThan(8);
    expect(scene.tank(1).position.z).toBeGreaterThan(45);
    expect(scene.eventsOf('blast')).toEqual([]);
    scene.run(2, {}, AHEAD);
    expect(scene.eventsOf('damaged')).toMatchObject([{ tank: 1, by: 0, cause: 'mine', facing: 'belly', amount: 60 }]);
  });

  test('is never seen by an enemy that comes at speed', async () => {
    const scene = await firingRange('mine', [[24, 70, Math.PI]]);
    scene.shoot(at(35), 2);
    const isSeenOrStruck = () => scene.view(1).devices.length > 0 || scene.lost(1) > 0;
    scene.runUntil(isSeenOrStruck, 6, {}, AHEAD);
    expect(scene.lost(1)).toBe(60);
  });

  test('is set off by a shell, and a fourth replaces the first', async () => {
    const scene = await arena(flatWorld(), [[64, 40]]);
    for (const x of [52, 60, 68, 76])
      press(scene, 'fire', { weaponSlot: SLOT.mine, aim: vec3(x, GROUND_M, 55) }, WEAPONS.mine.reloadTicks / 60 + 0.5);
    expect(scene.match.viewFor(0).devices.map((mine) => Math.round(mine.position.x))).toEqual([60, 68, 76]);
    press(scene, 'fire', { aim: vec3(76, GROUND_M, 54) }, 1);
    expect(scene.eventsOf('blast').map((blast) => blast.weapon)).toEqual(['cannon', 'mine']);
  });
});

test('bursting out of the ground hurts whatever is above', async () => {
  const scene = await arena(flatWorld(), [
    [64, 14],
    [64, 68, Math.PI / 2],
  ]);
  scene.runUntil(() => scene.tank().position.y < GROUND_M - 6, 10, dig(-30));
  scene.runUntil(() => scene.tank().position.z > 46, 10, dig(0));
  scene.run(6, dig(30));
  expect(scene.eventsOf('damaged')[0]).toMatchObject({ tank: 1, by: 0, cause: 'rammed', facing: 'belly' });
});

describe('targets that stay put', () => {
  const spareStarts = [[64, 64], [64, 120], [8, 64], [120, 70], ...[20, 30, 40, 50, 60, 70].map((x) => [x, 6])];

  test('a repair pad mends a still tank, until it is undermined', async () => {
    const scene = await arena(flatWorld(), [[64, 50]], { spareStarts });
    expect(scene.match.viewFor(0).pads[0].position).toMatchObject({ x: 64, z: 64 });
    scene.tank().health = 60;
    scene.run(12);
    expect(scene.tank().health).toBe(60);
    scene.runUntil(() => scene.tank().position.z > 62, 8, { throttle: 0.4 });
    scene.run(4);
    expect(scene.tank().health).toBe(100);
    scene.run(3, { throttle: -1 });
    const order = { ...CHARGE, aim: vec3(64, GROUND_M, 64) };
    press(scene, 'fire', order, 2.5);
    press(scene, 'fire', order, 0.1);
    expect(scene.match.viewFor(0).pads.map((pad) => pad.position.x + pad.position.z)).not.toContain(128);
  });

  test('a tank behind a wall reloads faster', async () => {
    const shots = async (world) => {
      const scene = await arena(world, [[64, 40]]);
      scene.run(12, { aim: vec3(64, 30, 120), fire: true });
      return scene.eventsOf('fired').length;
    };
    expect(await shots(flatWorld())).toBe(7);
    expect(await shots(filled(flatWorld(), [60, GROUND_M, 46], [68, GROUND_M + 1.5, 47], VOXEL.soil))).toBe(10);
  });

  async function sentryScene(spot) {
    const scene = await arena(flatWorld(), [spot]);
    return { ...scene, sentry: scene.addSentry(vec3(64, GROUND_M, 64), Math.PI) };
  }

  test('a sentry fires on a tank before it, and its front shrugs off shells', async () => {
    const scene = await sentryScene([64, 30]);
    scene.run(10, { aim: tankCentre(scene.sentry), fire: true });
    expect(scene.eventsOf('damaged')[0]).toMatchObject({ tank: 0, cause: 'sentry' });
    expect(scene.eventsOf('sentryHit').length).toBeGreaterThan(4);
    expect(scene.sentry.health).toBeGreaterThan(80);
  });

  test('from behind it is blind, soon destroyed, and worth a point', async () => {
    const scene = await sentryScene([64, 95, Math.PI]);
    scene.run(6, { aim: tankCentre(scene.sentry), fire: true });
    expect(scene.eventsOf('damaged')).toEqual([]);
    expect(scene.match.viewFor(0)).toMatchObject({ sentries: [], standings: [{ score: 1, kills: 0 }] });
  });

  test('one charge under it destroys it', async () => {
    const scene = await sentryScene([64, 16]);
    scene.runUntil(() => scene.tank().position.y < GROUND_M - 5.5, 10, dig(-30));
    scene.runUntil(() => scene.tank().position.z > 59, 10, dig(0));
    const order = { ...CHARGE, aim: toWorld(scene.tank(), vec3(0, 4.5, 4)) };
    press(scene, 'fire', order, 2);
    press(scene, 'fire', order);
    expect(scene.eventsOf('sentryHit')).toMatchObject([{ cause: 'charge', isDestroyed: true }]);
  });
});

describe('credit', () => {
  test("a tank's own shell doesn't rob its attacker of the kill", async () => {
    const scene = await arena(flatWorld(), [
      [64, 20],
      [64, 60],
    ]);
    scene.run(3);
    scene.tank(1).health = 44;
    press(scene, 'fire', { aim: tankCentre(scene.tank(1)) }, 1);
    scene.run(1, {}, { aim: vec3(64, GROUND_M, 64), fire: true });
    expect(scene.eventsOf('killed')).toMatchObject([{ victim: 1, by: 0 }]);
  });

  test("shooting a sapper's charge is the shooter's kill", async () => {
    const scene = await arena(flatWorld(), [
      [64, 60],
      [20, 66, Math.PI / 2],
    ]);
    press(scene, 'fire', { ...CHARGE, aim: vec3(64, GROUND_M, 69) }, 2);
    scene.tank().health = 30;
    scene.run(1.5, {}, { aim: vec3(64, GROUND_M, 69), fire: true });
    expect(scene.eventsOf('killed')).toMatchObject([{ victim: 0, by: 1, cause: 'charge' }]);
  });
});
