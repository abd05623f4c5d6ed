import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { facing, headingOf } from '../../src/core/pose.ts';
import { distance, vec3 } from '../../src/core/vec3.ts';
import { crowdedHulls } from '../../src/sim/physics/coasting.ts';
import { loadPhysics, Physics } from '../../src/sim/physics/physics.ts';
import { flatWorld, GROUND_M } from '../scenes/worlds.ts';

const world = flatWorld({ size: vec3(128, 128, 64) });
const tenths = (most) => fc.integer({ min: -10 * most, max: 10 * most }).map((count) => count / 10);

beforeAll(loadPhysics);

function inPhysics(play) {
  const physics = new Physics(world);
  const result = play(physics);
  physics.dispose();
  return result;
}

test('a hull that coasts flies as one that Rapier steps', () => {
  const fly = (isInRapier) =>
    inPhysics((physics) => {
      const hull = physics.addHull({ position: vec3(20, GROUND_M + 20, 16), rotation: facing(1) });
      Object.assign(hull, { velocity: vec3(6, 3, 0), spin: vec3(0, 1.5, 0) });
      // Rapier steps every falling piece.
      for (let tick = 0; tick < 60; tick++) physics.step(isInRapier ? [] : [hull], isInRapier ? [hull] : [], tick);
      return hull;
    });
  const [coasted, stepped] = [fly(false), fly(true)];
  expect(coasted.position.x).toBeCloseTo(26, 1);
  expect(distance(coasted.position, stepped.position)).toBeLessThan(0.01);
  expect(headingOf(coasted)).toBeCloseTo(headingOf(stepped), 2);
});

test('two hulls that are left to coast would not have met in Rapier', () => {
  let apart = 0;
  fc.assert(
    fc.property(tenths(7), tenths(7), tenths(3), tenths(12), (x, z, yaw, speed) => {
      inPhysics((physics) => {
        const one = physics.addHull({ position: vec3(30, GROUND_M + 20, 16), rotation: facing(0) });
        const other = physics.addHull({ position: vec3(30 + x, GROUND_M + 20, 16 + z), rotation: facing(yaw) });
        other.velocity = vec3(speed, 0, 0);
        if (crowdedHulls([one, other])[0]) return;
        apart++;
        physics.step([], [one, other], 1);
        expect([one.position.x, one.position.z, one.velocity.x, one.velocity.z]).toEqual([30, 16, 0, 0]);
      });
    }),
    { seed: 5, numRuns: 150 },
  );
  expect(apart).toBeGreaterThan(30);
});
