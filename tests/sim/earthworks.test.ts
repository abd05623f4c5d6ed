import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AIR, VOXEL, WATER } from '../../src/content/palette.ts';
import { DEGREE } from '../../src/core/angle.ts';
import { headingOf } from '../../src/core/pose.ts';
import { addScaled, direction, flatDistance, vec3 } from '../../src/core/vec3.ts';
import { planBuild } from '../../src/rules/buildPlan.ts';
import { arena, uprightness } from '../scenes/arena.ts';
import { AHEAD, dig, gorge, hollow, press, river } from '../scenes/moves.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const ridge = (options = {}) => worldFromHeights((_, z) => GROUND_M + (z > 40 && z < 80 ? 14 : 0), options);

describe('the drill', () => {
  test.each([0, 20, 40])('bores a level tunnel at %i° that can be driven back at speed', async (heading) => {
    const { tank, run, runUntil, world } = await arena(ridge(), [[30, 30, heading * DEGREE]]);
    const seconds = runUntil(() => tank().position.z > 88, 30, dig(3));
    expect(flatDistance(tank().position, vec3(30, 0, 30)) / seconds).toBeGreaterThan(4);
    expect(tank().position.y).toBeCloseTo(GROUND_M, 0);
    expect(world.voxelAt(vec3(30 + 30 * Math.tan(heading * DEGREE), GROUND_M + 6, 60))).toBe(VOXEL.soil);
    run(1);
    expect(runUntil(() => tank().position.z < 34, 20, { throttle: -1 })).toBeLessThan(
      1.5 + 8 / Math.cos(heading * DEGREE),
    );
  });

  test('is slower in rock', async () => {
    const metresIn = async (voxel) => {
      const { tank, run } = await arena(ridge({ voxel }), [[64, 35]]);
      run(6, dig(0));
      return tank().position.z - 35;
    };
    expect(await metresIn(VOXEL.rock)).toBeLessThan(0.7 * (await metresIn(VOXEL.soil)));
  });

  test('is no faster for tapping Dig', async () => {
    const { tank, run, match } = await arena(ridge({ voxel: VOXEL.concrete }), [[64, 36]]);
    run(8, () => ({ ...AHEAD, dig: match.tick % 6 === 0 }));
    expect(tank().position.z).toBeLessThan(36 + 8 * 1.8);
  });

  test('goes down from flat ground, levels off, and comes up again', async () => {
    const { tank, run, runUntil, world } = await arena(flatWorld(), [[40, 15, 0.3]]);
    expect(runUntil(() => tank().position.y < GROUND_M - 7, 10, dig(-30))).toBeLessThan(6);
    run(3, dig(0));
    const depthM = tank().position.y;
    run(3, dig(0));
    expect(tank().position.y).toBeCloseTo(depthM, 0);
    expect(world.voxelAt(vec3(tank().position.x, GROUND_M - 0.25, tank().position.z))).toBe(VOXEL.soil);
    expect(runUntil(() => tank().position.y > GROUND_M - 0.2, 12, dig(30))).toBeLessThan(8);
    expect(tank().stock).toBeGreaterThan(3000);
  });

  test.each([0, 20, 45])('is hardly hurt by its own roof, however shallow, heading %i°', async (heading) => {
    for (const depthM of [3, 3.5, 4, 4.5]) {
      const { tank, run, runUntil } = await arena(flatWorld(), [[20, 20, heading * DEGREE]]);
      runUntil(() => tank().position.y < GROUND_M - depthM, 10, dig(-30));
      run(4, dig(0));
      run(2);
      run(4, dig(12));
      expect(tank().health).toBeGreaterThan(80);
    }
  });

  test('levels off above the bedrock', async () => {
    const { tank, run } = await arena(flatWorld(), [[64, 10]]);
    run(20, dig(-30));
    expect(tank().position.y).toBeGreaterThan(0.4);
    expect(tank().position.z).toBeGreaterThan(80);
  });

  test('cuts room to turn round in a tunnel', async () => {
    const { tank, run, runUntil } = await arena(ridge(), [[64, 30]]);
    runUntil(() => tank().position.z > 60, 15, dig(0));
    expect(runUntil(() => Math.abs(headingOf(tank())) > 3.05, 8, { dig: true, steer: 1 })).toBeLessThan(3.2);
    run(0.5);
    expect(runUntil(() => tank().position.z < 36, 6, AHEAD)).toBeLessThan(6);
    expect(tank().position.y).toBeCloseTo(GROUND_M, 0);
  });

  test('cuts a level bed for a hull that a bank would roll over', async () => {
    const bank = worldFromHeights((x) => GROUND_M + Math.max(-6, Math.min(6, 0.7 * (x - 64))));
    const { tank, run } = await arena(bank, [[64, 30]]);
    run(1);
    expect(uprightness(tank())).toBeLessThan(0.86);
    run(0.8, dig(0));
    expect(uprightness(tank())).toBeGreaterThan(0.92);
  });

  test('brings down the nose of a hull that has reared against a bank, and takes it to the top', async () => {
    const bank = worldFromHeights((_, z) => GROUND_M + Math.max(0, Math.min(9, 1.4 * (z - 50))));
    const { tank, runUntil } = await arena(bank, [[64, 30]]);
    expect(runUntil(() => uprightness(tank()) < 0.65, 6, AHEAD)).toBeLessThan(6);
    expect(runUntil(() => uprightness(tank()) > 0.85, 5, dig(30))).toBeLessThan(1.3);
    expect(runUntil(() => tank().position.y > GROUND_M + 8.5, 15, dig(30))).toBeLessThan(9);
  });

  test('spares the floor under a tank that the edge of the map has stopped', async () => {
    const { tank, run } = await arena(flatWorld(), [[64, 115]]);
    run(25, dig(0));
    expect(tank().position.y).toBeCloseTo(GROUND_M, 0);
  });

  const pits = [
    [3.9, 5],
    [4.5, 10],
    [7, 3],
    [12, 8],
  ].flatMap((pit) => [
    [...pit, 'soil'],
    [...pit, 'rock'],
  ]);
  test.each(pits)(
    'leaves a sheer pit of radius %f m and depth %i m in %s within 6 s, with a level look',
    async (radiusM, depthM, ground) => {
      const world = worldFromHeights((x, z) => GROUND_M - (Math.hypot(x - 64, z - 64) < radiusM ? depthM : 0), {
        voxel: VOXEL[ground],
      });
      const { tank, runUntil } = await arena(world, [[64, 64, 0.5]]);
      expect(runUntil(() => tank().position.y > GROUND_M - 0.3, 10, dig(0))).toBeLessThan(6);
    },
  );
});

describe('building', () => {
  test('a bridge spans a 30 m gorge at 20 random headings, and the tank crosses it each time', async () => {
    const approaches = fc.record({
      across: fc.nat(359),
      slant: fc.integer({ min: -25, max: 25 }),
      backM: fc.integer({ min: 20, max: 32 }),
    });
    await fc.assert(
      fc.asyncProperty(approaches, async ({ across, slant, backM }) => {
        const normal = direction(across * DEGREE);
        const offsetM = ({ x, z }) => (x - 48) * normal.x + (z - 48) * normal.z;
        const world = worldFromHeights((x, z) => (Math.abs(offsetM({ x, z })) < 15 ? 3 : GROUND_M), {
          size: vec3(192, 64, 192),
        });
        const scene = await arena(world, [[48 - backM * normal.x, 48 - backM * normal.z, (across + slant) * DEGREE]]);
        press(scene, 'build', {}, 3.5);
        expect(scene.runUntil(() => offsetM(scene.tank().position) > 20, 8, AHEAD)).toBeLessThan(8);
        expect(scene.tank().position.y).toBeCloseTo(GROUND_M, 0);
        expect(scene.eventsOf('creaked').filter((creak) => creak.strain > 1)).toEqual([]);
      }),
      { seed: 7, numRuns: 20 },
    );
  });

  test('a bridge crosses a river dry, for the stock that the plan named', async () => {
    const scene = await arena(river(), [[64, 36, 0.2]]);
    const { stock } = scene.tank();
    const plan = planBuild(scene.world, scene.tank(), addScaled(scene.tank().position, direction(0.2), 60), stock);
    expect(plan).toMatchObject({ kind: 'bridge', refusal: null });
    press(scene, 'build');
    scene.runUntil(
      () => scene.tank().position.z > 85,
      10,
      (tank) => {
        expect(tank.position.y).toBeGreaterThan(13.9);
        return AHEAD;
      },
    );
    expect(scene.tank().position.z).toBeGreaterThan(85);
    expect(scene.tank().stock).toBe(stock - plan.cost);
  });

  test('a bridge is refused, for nothing, with no stock or no far bank', async () => {
    const scene = await arena(gorge(), [[64, 42]]);
    scene.tank().stock = 100;
    press(scene, 'build');
    const edge = await arena(
      worldFromHeights((_, z) => (z > 50 ? 3 : GROUND_M), { waterLevelM: 8 }),
      [[64, 42]],
    );
    press(edge, 'build');
    expect(scene.eventsOf('buildRefused')).toMatchObject([{ refusal: 'noStock' }]);
    expect(edge.eventsOf('buildRefused')).toMatchObject([{ refusal: 'noFarBank' }]);
    expect(scene.tank().stock).toBe(100);
    expect([...scene.edits, ...edge.edits]).toEqual([]);
  });

  test('a cancelled Build builds nothing', async () => {
    const scene = await arena(gorge(), [[64, 42]]);
    scene.run(1, { build: true });
    scene.step({ cancelBuild: true });
    scene.run(1);
    expect(scene.edits).toEqual([]);
  });

  test('a ramp climbs a cliff', async () => {
    const scene = await arena(
      worldFromHeights((_, z) => GROUND_M + (z > 60 ? 5 : 0)),
      [[64, 40]],
    );
    press(scene, 'build');
    scene.run(2);
    scene.run(4, AHEAD);
    expect(scene.eventsOf('built')[0].kind).toBe('ramp');
    expect(scene.tank().position.y).toBeCloseTo(GROUND_M + 5, 0);
  });

  test('on open ground it makes a wall, and never inside a tank', async () => {
    const scene = await arena(flatWorld(), [
      [64, 40],
      [66.5, 47],
    ]);
    press(scene, 'build');
    scene.run(2);
    expect(scene.world.voxelAt(vec3(62, GROUND_M + 1.25, 47))).toBe(VOXEL.packedEarth);
    expect(scene.world.voxelAt(vec3(66.5, GROUND_M + 1, 47))).toBe(AIR);
    expect(flatDistance(scene.tank(1).position, vec3(66.5, 0, 47))).toBeLessThan(0.3);
  });

  test('a tank is dug in behind its wall, and can fire over it at the ground beyond', async () => {
    const scene = await arena(flatWorld(), [[64, 40]]);
    press(scene, 'build', {}, 1);
    expect(scene.match.viewFor(0).crews[0].dugIn).toBe(true);
    press(scene, 'fire', { aim: vec3(64, GROUND_M, 72) }, 1);
    expect(scene.eventsOf('blast')[0].position.z).toBeCloseTo(72, 0);
  });

  test('held while driving, it lays slabs across a gap', async () => {
    const { tank, runUntil, eventsOf } = await arena(gorge(20), [[64, 36, 0.15]]);
    expect(runUntil(() => tank().position.z > 84, 14, { ...AHEAD, build: true })).toBeLessThan(14);
    expect(tank().position.y).toBeCloseTo(GROUND_M, 0);
    expect(new Set(eventsOf('built').map((event) => event.kind))).toEqual(new Set(['slab']));
  });
});

describe('water', () => {
  test('a tank that drives into the deep drowns', async () => {
    const { tank, runUntil, eventsOf } = await arena(river(), [[64, 40]]);
    runUntil(
      () => !tank(),
      20,
      (hull) => ({ throttle: hull.position.z < 62 ? 1 : 0 }),
    );
    expect(eventsOf('killed')).toMatchObject([{ victim: 0, by: 0, cause: 'drowned' }]);
  });

  test('a tunnel under the water line is dry until it is breached', async () => {
    const { tank, run, runUntil, world } = await arena(river(), [[64, 10]]);
    runUntil(() => tank().position.y < 12.5, 10, dig(-30));
    runUntil(() => tank().position.z > 36, 10, dig(0));
    const spot = addScaled(tank().position, vec3(0, 1, 0), 0.75);
    expect(spot.y).toBeLessThan(14);
    expect(world.voxelAt(spot)).toBe(AIR);
    runUntil(() => tank().drowning, 10, dig(0));
    run(6);
    expect(world.voxelAt(spot)).toBe(WATER);
  });

  test.each([false, true])('water runs down a breached tunnel, unless a wall shuts it (%s)', async (isWalled) => {
    const scene = await arena(hollow(river(), [61, 7, 6], [67, 11.5, 55]), [[64, 20]]);
    scene.sink(0, 7);
    const breach = { weaponSlot: 0, aim: vec3(64, 11.4, 55), fire: true };
    expect(scene.runUntil(() => scene.eventsOf('flooded').length > 0, 12, breach)).toBeLessThan(12);
    scene.run(1);
    expect(scene.world.voxelAt(vec3(64, 8, 35))).toBe(AIR);
    if (isWalled) press(scene, 'build', { aim: vec3(64, 7, 40) });
    scene.run(12);
    expect(scene.world.voxelAt(vec3(64, 8, 35))).toBe(WATER);
    expect(scene.world.voxelAt(vec3(64, 8, 20))).toBe(isWalled ? AIR : WATER);
  });

  test('whoever floods a tunnel gets the kill', async () => {
    const scene = await arena(hollow(river(), [61, 7, 6], [67, 11.5, 55]), [
      [64, 12],
      [66, 44],
    ]);
    scene.sink(0, 7);
    scene.sink(1, 7);
    scene.runUntil(() => scene.eventsOf('flooded').length > 0, 20, { aim: vec3(62, 11.4, 55), fire: true });
    scene.runUntil(() => !scene.tank(1), 20);
    expect(scene.eventsOf('killed')[0]).toMatchObject({ victim: 1, by: 0, cause: 'drowned' });
  });
});
