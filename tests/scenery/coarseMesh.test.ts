import { expect, test } from 'vitest';
import { VOXEL } from '../../src/content/palette.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { meshLevels } from '../../src/meshing/chunkLevels.ts';
import { meshJobFor } from '../../src/meshing/meshJob.ts';
import { surfaceHeight } from '../../src/voxel/columns.ts';
import { setBlock } from '../scenes/randomWorlds.ts';
import { worldFromHeights } from '../scenes/worlds.ts';
import { facesOf } from './quads.ts';

const SIZE = vec3(64, 64, 64);

const coarseFaces = (world) =>
  [...world.chunks.keys()]
    .flatMap((chunk) => meshJobFor(world, chunk) ?? [])
    .flatMap((job) => facesOf(meshLevels(job).levels[1].quads));

test('a hillside under one layer of grass stays green from above', () => {
  const world = worldFromHeights((x, z) => 4 + 0.4 * x + 0.2 * z, { size: SIZE });
  for (let z = 0; z < 64; z++) {
    for (let x = 0; x < 64; x++) {
      const top = surfaceHeight(world, x, z);
      setBlock(world, vec3(x, top - 1, z), vec3(x + 1, top, z + 1), VOXEL.grass);
    }
  }
  const tops = coarseFaces(world).filter(({ face }) => face === 2);
  expect(new Set(tops.map(({ voxel }) => voxel))).toEqual(new Set([VOXEL.grass]));
});

test.each([8, 8.5])('a ford one voxel deep stays under water that stands at %f m', (waterLevelM) => {
  const world = worldFromHeights(() => waterLevelM - 0.5, { size: SIZE, waterLevelM });
  const tops = coarseFaces(world).filter(({ face }) => face === 2);
  expect(tops).toHaveLength(64 * 64);
  expect(Math.max(...tops.map(({ at }) => at[1] + 1))).toBeLessThan(world.waterLevel);
});
