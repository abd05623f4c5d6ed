import fc from 'fast-check';
import { expect, test } from 'vitest';
import { VOXEL } from '../../src/content/palette.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { BLOCK_SIZE, solidBoxes } from '../../src/sim/physics/solidBoxes.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { flatWorld } from '../scenes/worlds.ts';

const SIZE = vec3(32, 64, 32);
const metres = (max) => fc.integer({ min: 0, max: 4 * max }).map((quarters) => quarters / 4);
const point = fc.record({ x: metres(16), y: metres(14).map((y) => y + 6), z: metres(16) });
const cuts = fc.array(
  fc.record({ shape: fc.constant('capsule'), from: point, to: point, radius: metres(2).map((r) => r + 1) }),
  { minLength: 12, maxLength: 30 },
);

test("a block's collider boxes cover each solid voxel once, and nothing else", () => {
  fc.assert(
    fc.property(cuts, fc.nat(1), fc.nat(2), (volumes, blockX, blockY) => {
      const world = flatWorld({ size: SIZE, voxel: VOXEL.rock });
      for (const volume of volumes) applyEdit(world, { kind: 'carve', volume, resistanceM: 0 });
      const origin = vec3(blockX * BLOCK_SIZE, blockY * BLOCK_SIZE, BLOCK_SIZE);
      const boxes = solidBoxes(world, origin);
      const wrong = [];
      for (let i = 0; i < BLOCK_SIZE * BLOCK_SIZE * BLOCK_SIZE; i++) {
        const cell = vec3(i & 15, i >> 8, (i >> 4) & 15);
        const covers = ({ corner, size }) =>
          ['x', 'y', 'z'].every((a) => cell[a] >= corner[a] && cell[a] < corner[a] + size[a]);
        const isSolid = world.isSolid(origin.x + cell.x, origin.y + cell.y, origin.z + cell.z);
        if (boxes.filter(covers).length !== Number(isSolid)) wrong.push(cell);
      }
      expect(wrong).toEqual([]);
    }),
    { seed: 12, numRuns: 15 },
  );
});
