import { describe, expect, test } from 'vitest';
import { VOXEL } from '../../src/content/palette.ts';
import { DEGREE, wrapAngle } from '../../src/core/angle.ts';
import { facing, headingOf, rotate } from '../../src/core/pose.ts';
import { random, randomBetween, randomStream } from '../../src/core/random.ts';
import { clamp } from '../../src/core/scalar.ts';
import { distance, FORWARD, flatDistance, length, pitchOf, vec3 } from '../../src/core/vec3.ts';
import { newShot } from '../../src/rules/flight/shot.ts';
import { addShell } from '../../src/sim/weapons/launching.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { arena, uprightness } from '../scenes/arena.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

const AHEAD = { throttle: 1 };

/** Flat up to 30 m along `yaw` from the corner, then a slope. */
function hillside(degrees, yaw = 0) {
  return worldFromHeights((x, z) => {
    const alongM = x * Math.sin(yaw) + z * Math.cos(yaw);
    return 4 + clamp((alongM - 40) * Math.tan(degrees * DEGREE), 0, 36);
  });
}

describe('on the flat', () => {
  test('a tank rests on its tracks, reaches road speed and brakes to a stop', async () => {
    const { tank, run } = await arena(flatWorld(), [[64, 20]]);
    run(1);
    expect(tank().position.y).toBeCloseTo(GROUND_M, 1);
    run(2, AHEAD);
    expect(tank().velocity.z).toBeCloseTo(10, 1);
    run(1.5);
    expect(length(tank().velocity)).toBeLessThan(0.05);
  });

  test('it pivots in place, to the left for a positive steer', async () => {
    const { tank, run } = await arena(flatWorld(), [[64, 64]]);
    run(1.1, { steer: 1 });
    expect(headingOf(tank()) / DEGREE).toBeGreaterThan(75);
    expect(flatDistance(tank().position, vec3(64, 0, 64))).toBeLessThan(0.1);
  });

  test('the boost is faster, and then has to recharge', async () => {
    const { tank, run } = await arena(flatWorld(), [[64, 10]]);
    run(2, { ...AHEAD, tool: true });
    expect(tank().velocity.z).toBeGreaterThan(16);
    run(2, { ...AHEAD, tool: true });
    expect(tank().velocity.z).toBeCloseTo(10, 1);
  });

  test('it cannot leave the map', async () => {
    const { tank, run } = await arena(flatWorld(), [[64, 110]]);
    run(5, { ...AHEAD, tool: true });
    run(2, AHEAD);
    expect(tank().position.z).toBeLessThan(128);
    expect(tank().position.y).toBeCloseTo(GROUND_M, 0);
  });

  test('tanks that ram each other stay on their tracks', async () => {
    const { tank, run } = await arena(flatWorld(), [
      [64, 40],
      [64.5, 80, Math.PI],
    ]);
    run(4, AHEAD, AHEAD);
    for (const id of [0, 1]) expect(tank(id).position.y).toBeLessThan(GROUND_M + 0.3);
    expect(distance(tank(0).position, tank(1).position)).toBeGreaterThan(3.4);
  });

  test('it fells a tree, and the crown comes down with it', async () => {
    const world = flatWorld();
    const trunk = { shape: 'capsule', from: vec3(64, GROUND_M, 50), to: vec3(64, GROUND_M + 6, 50), radius: 0.6 };
    applyEdit(world, { kind: 'fill', volume: trunk, voxel: VOXEL.wood });
    applyEdit(world, { kind: 'fill', volume: { shape: 'sphere', centre: trunk.to, radius: 2.5 }, voxel: VOXEL.leaves });
    const scene = await arena(world, [[64, 30]]);
    scene.run(4, AHEAD);
    expect(scene.tank().position.z).toBeGreaterThan(62);
    expect(scene.world.hash()).toBe(flatWorld().hash());
  });
});

describe('on slopes', () => {
  test.each([0, 25, 45])('it climbs 30° smoothly at full speed, heading %i°', async (heading) => {
    const yaw = heading * DEGREE;
    const { tank, run, step } = await arena(hillside(30, yaw), [[12, 12, yaw]]);
    run(5, AHEAD);
    const pitches = Array.from({ length: 120 }, () => {
      step(AHEAD);
      return pitchOf(rotate(tank().rotation, FORWARD)) / DEGREE;
    });
    expect(Math.min(...pitches)).toBeGreaterThan(28.5);
    expect(Math.max(...pitches)).toBeLessThan(31.5);
    expect(length(tank().velocity)).toBeGreaterThan(9.5);
  });

  test.each([0, 60, 90, 180])('it holds still on 30°, heading %i°', async (heading) => {
    const { tank, run } = await arena(hillside(30), [[64, 70, heading * DEGREE]]);
    run(4);
    const before = tank().position;
    run(10);
    expect(distance(before, tank().position)).toBeLessThan(0.05);
  });

  test('it climbs a step of a metre from a standstill, but not a cliff', async () => {
    const world = worldFromHeights((_, z) => GROUND_M + (z > 70 ? 9 : z > 40 ? 1 : 0));
    const { tank, run } = await arena(world, [[64, 36]]);
    run(12, AHEAD);
    expect(tank().position.z).toBeGreaterThan(64);
    expect(tank().position.y).toBeLessThan(GROUND_M + 2);
  });

  test('a long fall hurts, and a short one does not', async () => {
    const healthAfter = async (dropM) => {
      const { tank, run } = await arena(
        worldFromHeights((_, z) => (z < 60 ? 4 + dropM : 4)),
        [[64, 20]],
      );
      run(8, AHEAD);
      return tank().health;
    };
    expect(await healthAfter(4)).toBe(100);
    expect(await healthAfter(14)).toBeLessThan(80);
  });
});

describe('along walls', () => {
  const cases = [0, 10, 27, 45].flatMap((wall) => [10, 25, 40].map((approach) => [wall, approach]));
  test.each(cases)('it slides along a wall at %i° that it meets at %i°, across chunk seams', async (wall, approach) => {
    const yaw = wall * DEGREE;
    const beyondWallM = (x, z) => (x - 26) * Math.cos(yaw) - (z - 12) * Math.sin(yaw);
    const world = worldFromHeights((x, z) => GROUND_M + (beyondWallM(x, z) > 0 ? 8 : 0));
    const { tank, run } = await arena(world, [[18, 12, yaw + approach * DEGREE]]);
    run(9, AHEAD);
    expect(flatDistance(tank().position, vec3(18, 0, 12))).toBeGreaterThan(70);
    expect(tank().position.y).toBeCloseTo(GROUND_M, 0);
  });

  test.each([0, 20])('it keeps moving while steered into a wall at %i°', async (wall) => {
    const yaw = wall * DEGREE;
    const world = worldFromHeights((x, z) => GROUND_M + ((x - 26) * Math.cos(yaw) > (z - 12) * Math.sin(yaw) ? 8 : 0));
    const { tank, run } = await arena(world, [[21, 12, yaw]]);
    run(9, (hull) => ({ ...AHEAD, steer: clamp(3 * wrapAngle(yaw + 12 * DEGREE - headingOf(hull)), -1, 1) }));
    expect(tank().position.z).toBeGreaterThan(60);
  });
});

describe('in trouble', () => {
  test('however fast it lands, it never passes through ground that has no mesh or collider yet', async () => {
    const world = worldFromHeights(() => 2);
    const floor = { shape: 'box', position: vec3(64, 20.25, 64), rotation: facing(0), halfSize: vec3(3, 0.25, 5) };
    const leg = (z) => ({ ...floor, position: vec3(64, 11, z), halfSize: vec3(3, 9.5, 0.5) });
    for (const volume of [floor, leg(59), leg(69)]) applyEdit(world, { kind: 'fill', volume, voxel: VOXEL.steel });
    const { tank, run, sink } = await arena(world, [[64, 64]]);
    sink(0, 45);
    tank().velocity = vec3(0, -45, 0);
    run(2.5);
    expect(tank().position.y).toBeCloseTo(20.5, 0);
  });

  test.each([90, 135, 180])('it rights itself from a roll of %i°', async (roll) => {
    const { tank, run, step, runUntil } = await arena(flatWorld(), [[64, 64]]);
    tank().velocity = vec3(0, 12, 0);
    const airTimeS = 1.2;
    for (let i = 0; i < airTimeS * 60; i++) {
      tank().spin = vec3(0, 0, (roll * DEGREE) / airTimeS);
      step();
    }
    tank().spin = vec3(0, 0, 0);
    expect(uprightness(tank())).toBeLessThan(0.1);
    expect(runUntil(() => uprightness(tank()) > 0.99 && tank().load > 0.5, 4)).toBeLessThan(4);
    run(2, AHEAD);
    expect(length(tank().velocity)).toBeGreaterThan(9);
  });

  test('it drives out of two mortar craters dug into one', async () => {
    const { tank, run, runUntil } = await arena(flatWorld(), [[64, 20]]);
    run(7.5, { weaponSlot: 1, aim: vec3(64, GROUND_M - 2, 64), fire: true });
    runUntil(() => tank().position.z > 62, 10, { throttle: 0.6 });
    run(2);
    expect(tank().position.y).toBeLessThan(GROUND_M - 1.5);
    expect(runUntil(() => tank().position.z > 78, 15, AHEAD)).toBeLessThan(15);
  });

  test('blind driving crosses a field churned by 300 shells', async () => {
    const lanes = [20, 32, 44, 56, 68, 80, 92, 104];
    const { tank, run, match, runUntil } = await arena(
      flatWorld(),
      lanes.map((x) => [x, 8]),
    );
    const chance = randomStream(5, 'shelling');
    for (let i = 0; i < 300; i++) {
      const position = vec3(randomBetween(chance, 12, 116), 30, randomBetween(chance, 25, 100));
      const weapon = random(chance) < 0.25 ? 'mortar' : 'cannon';
      const source = { by: 0, fromHandle: -1, weapon, origin: position };
      addShell(match.state, source, newShot(position, vec3(0, -60, 20), position));
      // Only so many shells may fly at once.
      if (i % 150 === 149) run(0.5);
    }
    run(1);
    expect(match.state.craters).toBeGreaterThan(280);
    const northward = (hull) => ({
      throttle: hull.position.z < 112 ? 1 : 0,
      steer: clamp(-2 * headingOf(hull), -1, 1),
    });
    const allAcross = () => lanes.every((_, id) => tank(id).position.z > 110);
    expect(runUntil(allAcross, 30, ...lanes.map(() => northward))).toBeLessThan(30);
  });
});
