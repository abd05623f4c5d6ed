import { expect, test } from 'vitest';
import { WATER } from '../../src/content/palette.ts';
import { FloodFaces } from '../../src/render/scenery/water/floodFaces.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { hollow } from '../scenes/moves.ts';
import { flatWorld } from '../scenes/worlds.ts';

test('the faces are the front of a flood as it runs across tiles, and none is left when the tunnel is full', () => {
  const world = hollow(flatWorld({ waterLevelM: 14 }), [61, 7, 10], [67, 11.5, 40]);
  const faces = new FloodFaces(world);
  expect(faces.refresh()).toBeNull();
  for (let z = 20; z < 80; z++) {
    const runs = Array.from({ length: 12 }, (_, step) => [122 + step, z, 14, 23]).flat();
    faces.changed(applyEdit(world, { kind: 'runs', runs, voxel: WATER }).changedVoxels);
    const front = { z: z + 1, bottom: 14, top: 23, toWater: { z: -1 } };
    expect(faces.refresh()).toMatchObject(Array(z < 79 ? 12 : 0).fill(front));
  }
});

test('water that hangs over a fresh hole has a face', () => {
  const world = flatWorld({ waterLevelM: 20 });
  const faces = new FloodFaces(world);
  faces.changed(applyEdit(world, { kind: 'runs', runs: [50, 50, 28, 32], voxel: 0 }).changedVoxels);
  expect(faces.refresh()).toMatchObject([{ x: 50, z: 50, top: 32, toWater: { y: 1 } }]);
});
