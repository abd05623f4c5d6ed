import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { VOXEL } from '../../src/content/palette.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { DEGREE } from '../../src/core/angle.ts';
import { facing } from '../../src/core/pose.ts';
import { addScaled, direction, distance, length, vec3 } from '../../src/core/vec3.ts';
import { forecastShot } from '../../src/rules/ballistics.ts';
import { tankCentre } from '../../src/rules/tankGeometry.ts';
import { floorHeightM } from '../../src/voxel/columns.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { arena } from '../scenes/arena.ts';
import { flatWorld, GROUND_M, worldFromHeights } from '../scenes/worlds.ts';

function addBlock(world, centre, halfSize, voxel = VOXEL.steel) {
  applyEdit(world, { kind: 'fill', volume: { shape: 'box', position: centre, rotation: facing(0), halfSize }, voxel });
  return world;
}

/** One click, and the blast that comes of it. */
function shoot(scene, aim, weaponSlot = 0) {
  const before = scene.eventsOf('blast').length;
  scene.step({ aim, weaponSlot, fire: true });
  scene.runUntil(() => scene.eventsOf('blast').length > before, 8, { aim, weaponSlot });
  return scene.eventsOf('blast')[before];
}

describe('aiming', () => {
  test('one click lands the shell on the aim, in any direction, from a tilted and moving tank', async () => {
    const world = worldFromHeights((x, z) => 14 + 0.002 * ((x - 64) * (x - 64) + (z - 50) * (z - 50)));
    const shots = fc.record({ slot: fc.nat(1), bearing: fc.nat(359), rangeM: fc.integer({ min: 36, max: 48 }) });
    await fc.assert(
      fc.asyncProperty(shots, async ({ slot, bearing, rangeM }) => {
        const scene = await arena(world, [[64, 60]]);
        scene.run(1, { throttle: 0.5, weaponSlot: slot });
        const over = addScaled(vec3(64, 47, 64), direction(bearing * DEGREE), rangeM);
        const aim = vec3(over.x, floorHeightM(world, over), over.z);
        const forecast = forecastShot(world, [], Object.values(WEAPONS)[slot], scene.tank(), aim);
        fc.pre(forecast.status === 'clear' && distance(forecast.impact.point, aim) < 0.1);
        expect(distance(shoot(scene, aim, slot).position, aim)).toBeLessThan(0.6);
      }),
      { seed: 3, numRuns: 16 },
    );
  });

  test('the forecast tells a clear shot from a blocked one and from one out of reach', () => {
    const world = addBlock(flatWorld({ size: vec3(64, 64, 448) }), vec3(8, 18, 50), vec3(4, 4, 1));
    const status = (weapon, x, z) => {
      const tank = { position: vec3(x, GROUND_M, 10), rotation: facing(0) };
      return forecastShot(world, [], weapon, tank, vec3(x, GROUND_M, z)).status;
    };
    expect(status(WEAPONS.cannon, 24, 110)).toBe('clear');
    expect(status(WEAPONS.cannon, 8, 110)).toBe('blocked');
    expect(status(WEAPONS.mortar, 8, 110)).toBe('clear');
    expect(status(WEAPONS.cannon, 24, 165)).toBe('tooFar');
    expect(status(WEAPONS.mortar, 24, 165)).toBe('clear');
    expect(status(WEAPONS.mortar, 24, 180)).toBe('tooFar');
    expect(status(WEAPONS.mortar, 24, 30)).toBe('tooNear');
  });

  test('the fastest shell never crosses a wall one voxel thick', async () => {
    for (let offset = 0; offset < 2; offset += 0.25) {
      const scene = await arena(addBlock(flatWorld(), vec3(64, 20, 60.25), vec3(30, 6, 0.25)), [[50, 20 + offset]]);
      expect(shoot(scene, vec3(60 + 5 * offset, 18, 100)).position.z).toBeCloseTo(60, 3);
    }
  });
});

describe('hits', () => {
  test.each([
    ['front', Math.PI, 5],
    ['side', Math.PI / 2, 3],
  ])('cannon hits on the %s kill in the stated number', async (side, yaw, hits) => {
    const scene = await arena(flatWorld(), [
      [64, 20],
      [64, 70, yaw],
    ]);
    scene.run(3);
    scene.runUntil(
      () => !scene.tank(1),
      20,
      () => ({ aim: tankCentre(scene.tank(1)), fire: true }),
    );
    expect(scene.eventsOf('damaged').map((event) => event.facing)).toEqual(new Array(hits).fill(side));
    expect(scene.eventsOf('killed')).toMatchObject([{ by: 0, victim: 1, cause: 'cannon' }]);
  });

  test.each([
    ['the hull', 1.6, 1, true],
    ['beside the hull', 1.95, 1, false],
    ['the turret', 1, 2.4, true],
    ['beside the turret', 1.4, 2.4, false],
    ['over the turret', 0, 2.8, false],
  ])('a shell aimed at %s', async (_, offsetM, heightM, hits) => {
    const scene = await arena(flatWorld(), [
      [64, 20],
      [64, 70, Math.PI],
    ]);
    scene.run(3);
    shoot(scene, vec3(64 + offsetM, GROUND_M + heightM, 70));
    expect(scene.eventsOf('damaged').some((event) => event.facing !== null)).toBe(hits);
  });

  test('a blast shoves and hurts a tank, unless ground lies between', async () => {
    const outcome = async (world) => {
      const scene = await arena(world, [
        [64, 20],
        [68.5, 70],
      ]);
      scene.run(3);
      shoot(scene, vec3(63.5, GROUND_M, 70), 1);
      return { health: scene.tank(1).health, speed: length(scene.tank(1).velocity) };
    };
    const open = await outcome(flatWorld());
    expect(open.health).toBeLessThan(80);
    expect(open.speed).toBeGreaterThan(2);
    const shielded = await outcome(addBlock(flatWorld(), vec3(65.5, 18, 70), vec3(0.5, 2, 8), VOXEL.soil));
    expect(shielded.health).toBe(100);
    expect(shielded.speed).toBeLessThan(0.1);
  });
});

describe('craters', () => {
  async function craterDepthM(voxel, slot) {
    const scene = await arena(flatWorld({ voxel }), [[64, 20]]);
    scene.run(0.5, { weaponSlot: slot });
    const { position } = shoot(scene, vec3(64, GROUND_M, 64), slot);
    return GROUND_M - floorHeightM(scene.world, addScaled(position, vec3(0, 1, 0), 1));
  }

  test('are shallower in harder ground, and bedrock takes none', async () => {
    const depths = [];
    for (const voxel of [VOXEL.soil, VOXEL.rock, VOXEL.concrete, VOXEL.bedrock])
      depths.push(await craterDepthM(voxel, 1));
    expect(depths).toEqual([1.5, 1, 0.5, 0]);
  });

  test("the cannon's are a metre deep at most", async () => {
    expect(await craterDepthM(VOXEL.sand, 0)).toBe(1);
  });
});
