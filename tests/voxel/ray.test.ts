import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { VOXEL, WATER } from '../../src/content/palette.ts';
import { normalize, subtract, vec3 } from '../../src/core/vec3.ts';
import { castRay, hasLineOfSight } from '../../src/voxel/ray.ts';
import { anyNumber, anyPoint, emptyWorld, jumbledWorld, setBlock } from '../scenes/randomWorlds.ts';

const AXES = ['x', 'y', 'z'];

/** Lists every grid plane that the ray crosses, and looks at the voxel behind each in turn. */
function naiveRay(world, origin, along, maxDistanceM) {
  const crossings = [{ distanceM: 0, normal: vec3(0, 0, 0) }];
  for (const axis of AXES.filter((name) => along[name] !== 0)) {
    for (let plane = 0; plane <= world.size[axis]; plane++) {
      const distanceM = (plane / 2 - origin[axis]) / along[axis];
      if (distanceM > 0) crossings.push({ distanceM, normal: { ...vec3(0, 0, 0), [axis]: -Math.sign(along[axis]) } });
    }
  }
  for (const { distanceM, normal } of crossings.sort((a, b) => a.distanceM - b.distanceM)) {
    const cell = AXES.map((axis) => Math.floor(2 * (origin[axis] + along[axis] * (distanceM + 1e-9))));
    if (distanceM <= maxDistanceM && world.isSolid(...cell)) return { distanceM, normal, voxel: world.voxel(...cell) };
  }
  return null;
}

function expectNaiveHits(world, anyTarget) {
  let hits = 0;
  const anyLock = fc.subarray(AXES, { maxLength: 2 });
  const agrees = (start, target, locked, maxDistanceM) => {
    // A locked axis makes the ray parallel to a plane of the grid.
    const origin = { ...start, ...Object.fromEntries(locked.map((axis) => [axis, target[axis]])) };
    const along = normalize(subtract(target, origin));
    const [hit, naive] = [castRay(world, origin, along, maxDistanceM), naiveRay(world, origin, along, maxDistanceM)];
    if (!naive) return void expect(hit).toBeNull();
    hits++;
    expect(hit).toMatchObject({ ...naive, distanceM: expect.closeTo(naive.distanceM, 8) });
    for (const axis of AXES) expect(hit.point[axis]).toBeCloseTo(origin[axis] + along[axis] * naive.distanceM, 8);
  };
  const anyOrigin = anyPoint(-20.01, world.sizeM.x + 20.01);
  fc.assert(fc.property(anyOrigin, anyTarget, anyLock, anyNumber(0, 200), agrees), { seed: 1, numRuns: 1000 });
  expect(hits).toBeGreaterThan(100);
}

describe('castRay', () => {
  it('hits what a naive walk hits, from inside the world and from outside', () => {
    expectNaiveHits(jumbledWorld(1, vec3(64, 64, 64)), anyPoint(0.01, 31.99));
  });

  it('does so across the empty nodes of an octree whose sides are not powers of two', () => {
    const world = emptyWorld(vec3(224, 160, 224));
    setBlock(world, vec3(126, 126, 126), vec3(130, 130, 130), VOXEL.rock);
    setBlock(world, vec3(0, 0, 200), vec3(50, 20, 224), VOXEL.soil);
    expectNaiveHits(world, anyPoint(62.01, 65.99));
  });

  it('never slips between the voxels of a diagonal wall', () => {
    const world = emptyWorld(vec3(128, 32, 128));
    for (let x = 0; x < 128; x++) setBlock(world, vec3(x, 0, 127 - x), vec3(x + 1, 32, 128 - x), VOXEL.steel);
    for (let offset = 0; offset < 20; offset += 0.5) {
      expect(hasLineOfSight(world, vec3(offset, 8, 0), vec3(offset + 44, 8, 44))).toBe(false);
      expect(hasLineOfSight(world, vec3(offset + 44, 8, 44), vec3(offset, 8, 0))).toBe(false);
    }
  });

  it('sees through water, and from a point to itself', () => {
    const world = emptyWorld(vec3(32, 32, 32));
    setBlock(world, vec3(0, 0, 0), vec3(32, 16, 32), WATER);
    setBlock(world, vec3(0, 0, 0), vec3(32, 1, 32), VOXEL.sand);
    expect(castRay(world, vec3(8, 12, 8), vec3(0, -1, 0), 100)).toMatchObject({ distanceM: 11.5, voxel: VOXEL.sand });
    expect(hasLineOfSight(world, vec3(8, 12, 8), vec3(8, 12, 8))).toBe(true);
  });
});
