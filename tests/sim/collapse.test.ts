import { describe, expect, test } from 'vitest';
import { FALLING_GROUND } from '../../src/content/collapse.ts';
import { AIR, VOXEL } from '../../src/content/palette.ts';
import { random, randomBetween, randomStream } from '../../src/core/random.ts';
import { add, vec3 } from '../../src/core/vec3.ts';
import { Match } from '../../src/match/match.ts';
import { planBuild } from '../../src/rules/buildPlan.ts';
import { floorHeightM } from '../../src/voxel/columns.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { arena } from '../scenes/arena.ts';
import { AHEAD, block, filled, floatingVoxels, gorge, hollow, press, SLOT } from '../scenes/moves.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const solidCount = (world) => world.chunks.reduce((sum, chunk) => sum + chunk.solidCount, 0);
const isQuiet = ({ state: { collapse } }) =>
  collapse.changedChunks.size + collapse.pieces.length + collapse.rubble.length + collapse.doubts.length === 0;
const carve = (volume) => ({ kind: 'carve', volume, resistanceM: 0 });

describe('loose ground', () => {
  test('what floats on a map falls as the match begins, and heaps up as terrain', async () => {
    const world = filled(flatWorld(), [60, 26, 60], [68, 30, 68], VOXEL.rock);
    const scene = await arena(world, [[20, 20]]);
    scene.run(0.5);
    expect(scene.world.voxelAt(vec3(64, 28, 64))).toBe(AIR);
    expect(scene.match.viewFor(0).pieces.length).toBeGreaterThan(0);
    expect(scene.runUntil(() => isQuiet(scene.match), 8)).toBeLessThan(8);
    expect(scene.eventsOf('brokeOff').length).toBeGreaterThan(2);
    expect(solidCount(scene.world)).toBeGreaterThan(solidCount(world) - 100);
    expect(floorHeightM(scene.world, vec3(64, 40, 64))).toBeGreaterThan(GROUND_M + 0.9);
    expect(floatingVoxels(scene.world)).toBe(0);
  });

  test('no size is too large to fall, and the bodies stay capped', async () => {
    const world = filled(
      worldFromHeights(() => 4),
      [24, 24, 24],
      [104, 40, 104],
      VOXEL.rock,
    );
    const scene = await arena(world, [[8, 8]]);
    let mostPieces = 0;
    scene.runUntil(
      () => isQuiet(scene.match),
      30,
      () => {
        mostPieces = Math.max(mostPieces, scene.match.state.collapse.pieces.length);
      },
    );
    expect(mostPieces).toBe(FALLING_GROUND.maxPieces);
    expect(floatingVoxels(scene.world)).toBe(0);
    expect(scene.world.voxelAt(vec3(64, 38, 64))).toBe(AIR);
  });

  test('a collapse of more pieces than the cap still crushes every tank under it', async () => {
    const world = filled(flatWorld(), [24, 30, 24], [104, 36, 104], VOXEL.rock);
    const scene = await arena(world, [
      [30, 30],
      [64, 40],
      [98, 98],
      [40, 90],
      [90, 50],
      [64, 75],
    ]);
    for (let id = 0; id < 6; id++) {
      scene.sink(id, GROUND_M);
      scene.tank(id).protectionTicks = 0;
    }
    scene.run(3.5);
    expect(scene.eventsOf('killed').map((kill) => kill.cause)).toEqual(new Array(6).fill('collapse'));
  });

  test("after 2,000 random edits and a second, nothing floats and the page's terrain is the match's", async () => {
    const world = worldFromHeights(() => 28, { size: vec3(128, 96, 128), voxel: VOXEL.concrete, waterLevelM: 0 });
    const scene = await arena(world, [[5, 5]]);
    const chance = randomStream(9, 'edits');
    const near = (spanM) => vec3(...[0, 0, 0].map(() => randomBetween(chance, -spanM, spanM)));
    for (let i = 0; i < 2000; i++) {
      const from = add(vec3(36, 24, 36), near(22));
      const volume = { shape: 'capsule', from, to: add(from, near(6)), radius: randomBetween(chance, 0.5, 2.5) };
      scene.edit(random(chance) < 0.7 ? carve(volume) : { kind: 'fill', volume, voxel: VOXEL.rock });
      if (i % 5 === 4) scene.step();
    }
    scene.run(1);
    expect(scene.eventsOf('brokeOff').length).toBeGreaterThan(50);
    expect(floatingVoxels(scene.world)).toBe(0);
    const page = new VoxelWorld(scene.match.setup.map.world);
    for (const edit of scene.edits) applyEdit(page, edit);
    expect(page.hash()).toBe(scene.world.hash());
  });

  test('a snapshot in mid-collapse resumes exactly', async () => {
    const scene = await arena(filled(flatWorld(), [40, 24, 40], [80, 34, 70], VOXEL.rock), [[20, 20]]);
    scene.run(0.05);
    const resumed = await Match.restore(scene.match.setup, structuredClone(scene.match.snapshot()));
    expect(resumed.state.collapse.changedChunks.size).toBeGreaterThan(0);
    for (let i = 0; i < 150; i++) for (const match of [scene.match, resumed]) match.step();
    expect(resumed.hash()).toBe(scene.match.hash());
    resumed.dispose();
  });
});

describe('the rule of spans', () => {
  /** A tunnel along x, 6 m wide at z = 64, under a roof of soil. */
  const roofed = (roofM) => hollow(flatWorld(), [30, GROUND_M - roofM - 4.5, 61], [98, GROUND_M - roofM, 67]);

  test.each([
    [1, true],
    [2, false],
  ])('a tank parked on %f m of soil over a tunnel breaks through: %s', async (roofM, breaks) => {
    const scene = await arena(roofed(roofM), [[64, 64, Math.PI / 2]]);
    scene.run(5);
    expect(scene.eventsOf('creaked').length > 0).toBe(breaks);
    expect(scene.tank().position.y < GROUND_M - 2).toBe(breaks);
  });

  test('a prop built under a thin roof holds it', async () => {
    const scene = await arena(roofed(1), [
      [56, 64, Math.PI / 2],
      [64, 44],
    ]);
    scene.sink(0, GROUND_M - 5.5);
    press(scene, 'build', { aim: vec3(64, GROUND_M - 1, 66.5) });
    expect(scene.eventsOf('built')).toMatchObject([{ kind: 'prop' }]);
    scene.run(2.5, { throttle: 0.8 });
    scene.runUntil(() => scene.tank(1).position.z > 63, 10, {}, { throttle: 0.4 });
    scene.run(5);
    expect(scene.tank(1).position.y).toBeCloseTo(GROUND_M, 0);
    expect(scene.tank(1).strain).toBe(0);
  });

  test.each([
    [10, true],
    [30, false],
  ])('a deck that juts out %i m stands by itself: %s', async (lengthM, stands) => {
    const scene = await arena(gorge(40), [[20, 20]]);
    scene.edit({
      kind: 'fill',
      volume: block([60, GROUND_M - 1, 50], [66, GROUND_M, 50 + lengthM]),
      voxel: VOXEL.deck,
    });
    scene.run(3);
    expect(scene.world.voxelAt(vec3(63, GROUND_M - 0.5, 49 + lengthM)) === VOXEL.deck).toBe(stands);
    expect(scene.world.voxelAt(vec3(63, GROUND_M - 0.5, 52))).toBe(VOXEL.deck);
  });

  test.each([6, 30])('a shelf %i m wide that juts out too far fails, even with a tree on it', async (widthM) => {
    const scene = await arena(gorge(44), [[20, 20]]);
    scene.edit({ kind: 'fill', volume: block([60, GROUND_M - 1, 50], [60 + widthM, GROUND_M, 84]), voxel: VOXEL.deck });
    scene.edit({ kind: 'fill', volume: block([62, GROUND_M, 80], [63, GROUND_M + 4, 81]), voxel: VOXEL.wood });
    scene.run(6);
    for (const x of [61, 59 + widthM]) expect(scene.world.voxelAt(vec3(x, GROUND_M - 0.5, 82))).toBe(AIR);
  });

  test.each([false, true])(
    'an overlong bridge is warned of, and bears a tank only with a pier (%s)',
    async (hasPier) => {
      const scene = await arena(gorge(54), [[64, 45]]);
      scene.tank().stock = 5000;
      expect(planBuild(scene.world, scene.tank(), vec3(64, GROUND_M, 120), 5000)).toMatchObject({
        refusal: null,
        isTooWeak: true,
      });
      press(scene, 'build', {}, 6);
      if (hasPier) press(scene, 'build', { aim: vec3(64, GROUND_M, 72) });
      scene.runUntil(() => scene.tank().position.z > 75, 10, AHEAD);
      scene.run(5);
      expect((scene.tank()?.position.y ?? 0) > GROUND_M - 1).toBe(hasPier);
    },
  );
});

describe('as a weapon', () => {
  async function bridgeWithTankOnIt() {
    const scene = await arena(gorge(), [
      [64, 44],
      [64, 30],
    ]);
    press(scene, 'build', {}, 3.5);
    scene.run(1.1, { steer: 1 });
    scene.run(1.5, AHEAD);
    scene.runUntil(() => scene.tank(1).position.z > 61, 10, {}, AHEAD);
    scene.run(1.5);
    return scene;
  }

  test('a bridge survives a cannon hit', async () => {
    const scene = await bridgeWithTankOnIt();
    press(scene, 'fire', { aim: vec3(64, GROUND_M, 56) }, 6);
    expect(scene.eventsOf('blast')).toMatchObject([{ voxel: VOXEL.deck }]);
    expect(scene.tank(1).position.y).toBeCloseTo(GROUND_M, 0);
  });

  test('cutting a bridge drops the tank on it, and the kill goes to the cutter', async () => {
    const scene = await bridgeWithTankOnIt();
    scene.tank(1).health = 50;
    const order = { weaponSlot: SLOT.charge, aim: vec3(64, GROUND_M, 52) };
    press(scene, 'fire', order, 2.5);
    press(scene, 'fire', order, 6);
    expect(scene.eventsOf('killed')).toMatchObject([{ victim: 1, by: 0, cause: 'fall' }]);
    expect(scene.world.voxelAt(vec3(64, GROUND_M - 0.5, 66))).toBe(AIR);
  });

  test('a mortar drops a shallow roof on the tank under it, but not a deep one', async () => {
    const shelled = async (roofM) => {
      const floorM = GROUND_M - roofM - 4.5;
      const scene = await arena(hollow(flatWorld(), [30, floorM, 61], [98, GROUND_M - roofM, 67]), [
        [64, 15],
        [64, 64, Math.PI / 2],
      ]);
      scene.sink(1, floorM);
      scene.run(3);
      press(scene, 'fire', { weaponSlot: SLOT.mortar, aim: vec3(64, GROUND_M, 64) }, 7);
      expect(floatingVoxels(scene.world)).toBe(0);
      return scene.eventsOf('damaged');
    };
    const shallow = await shelled(3.5);
    expect(shallow).toMatchObject([{ tank: 1, by: 0, cause: 'collapse' }]);
    expect(shallow[0].amount).toBeGreaterThan(40);
    expect(await shelled(7)).toEqual([]);
  });
});
