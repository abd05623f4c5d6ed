import { expect, test } from 'vitest';
import { VOXEL } from '../../src/content/palette.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { FACES } from '../../src/meshing/quad.ts';
import { coarseMeshOf } from '../../src/render/scenery/terrain/coarseMesh.ts';
import { surfaceHeight } from '../../src/voxel/columns.ts';
import { jumbledWorld, setBlock } from '../scenes/randomWorlds.ts';
import { worldFromHeights } from '../scenes/worlds.ts';
import { facesOf } from './quads.ts';

const SIZE = vec3(64, 64, 64);
const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => [bits & 1, (bits >> 1) & 1, bits >> 2]);

const coarseFaces = (world) => world.chunks.flatMap((_, chunk) => facesOf(coarseMeshOf(world, chunk).quads));

test.each([1, 2, 3])('jumble %i: the faces wrap each occupied cell, up to real voxels at chunk borders', (seed) => {
  const world = jumbledWorld(seed, SIZE, { blocks: 6 });
  const isSolid = ([x, y, z]) => y < 0 || world.isSolid(x, y, z);
  const voxelsOf = (cell) => CORNERS.map((corner) => corner.map((offset, axis) => cell[axis] + offset));
  const expected = [];
  for (let index = 0; index < 32 * 32 * 32; index++) {
    const cell = [2 * (index & 31), 2 * ((index >> 5) & 31), 2 * (index >> 10)];
    const voxels = voxelsOf(cell);
    if (!voxels.some(isSolid)) continue;
    FACES.forEach(({ axis, sign }, face) => {
      const moved = (at, by) => at.with(axis, at[axis] + sign * by);
      const outer = voxels.filter((at) => at[axis] % 2 === Number(sign > 0));
      const next = moved(cell, 2);
      const isBorder = next[axis] >> 5 !== cell[axis] >> 5;
      const isCovered = isBorder ? outer.every((at) => isSolid(moved(at, 1))) : voxelsOf(next).some(isSolid);
      if (!isCovered) expected.push(...outer.map((at) => `${at} ${face}`));
    });
  }
  const made = coarseFaces(world).map(({ at, face }) => `${at} ${face}`);
  expect(made.sort().join('\n')).toBe(expected.sort().join('\n'));
});

test('a hillside under one layer of grass stays green from above', () => {
  const world = worldFromHeights((x, z) => 4 + 0.4 * x + 0.2 * z, { size: SIZE });
  for (let z = 0; z < 64; z++) {
    for (let x = 0; x < 64; x++) {
      const top = surfaceHeight(world, x, z);
      setBlock(world, vec3(x, top - 1, z), vec3(x + 1, top, z + 1), VOXEL.grass);
    }
  }
  const tops = coarseFaces(world).filter(({ at, face }) => face === 2 && at[1] !== 31);
  expect(new Set(tops.map(({ voxel }) => voxel))).toEqual(new Set([VOXEL.grass]));
});

test.each([8, 8.5])('a ford one voxel deep stays under water that stands at %f m', (waterLevelM) => {
  const world = worldFromHeights(() => waterLevelM - 0.5, { size: SIZE, waterLevelM });
  const tops = coarseFaces(world).filter(({ face }) => face === 2);
  expect(tops).toHaveLength(64 * 64);
  expect(Math.max(...tops.map(({ at }) => at[1] + 1))).toBeLessThan(world.waterLevel);
});
