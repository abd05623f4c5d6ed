import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AIR, VOXEL } from '../../src/content/palette.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { BLOCK_SIZE, solidBoxes } from '../../src/sim/physics/solidBoxes.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { findLoosePieces } from '../../src/voxel/loosePieces.ts';
import { flatWorld } from '../scenes/worlds.ts';

const SIZE = vec3(32, 64, 32);
const metres = (max) => fc.integer({ min: 0, max: 4 * max }).map((quarters) => quarters / 4);
const point = fc.record({ x: metres(16), y: metres(14).map((y) => y + 6), z: metres(16) });
const cuts = fc.array(
  fc.record({ shape: fc.constant('capsule'), from: point, to: point, radius: metres(2).map((r) => r + 1) }),
  { minLength: 12, maxLength: 30 },
);

function solidCells(world) {
  const cells = new Set();
  for (let i = 0; i < SIZE.x * SIZE.y * SIZE.z; i++) if (world.isSolid(i & 31, i >> 10, (i >> 5) & 31)) cells.add(i);
  return cells;
}

function groundedCells(world) {
  const reached = new Set(Array.from({ length: 1024 }, (_, i) => i));
  for (const i of reached) {
    const [x, y, z] = [i & 31, i >> 10, (i >> 5) & 31];
    for (const [a, b, c] of [
      [x + 1, y, z],
      [x - 1, y, z],
      [x, y + 1, z],
      [x, y - 1, z],
      [x, y, z + 1],
      [x, y, z - 1],
    ]) {
      if (world.isSolid(a, b, c)) reached.add(a | (b << 10) | (c << 5));
    }
  }
  return reached;
}

test('removing the loose pieces after each cut leaves just what a flood fill finds grounded', () => {
  let looseRuns = 0;
  fc.assert(
    fc.property(cuts, (volumes) => {
      const tidied = flatWorld({ size: SIZE });
      const untouched = flatWorld({ size: SIZE });
      for (const volume of volumes) {
        applyEdit(untouched, { kind: 'carve', volume, resistanceM: 0 });
        const result = applyEdit(tidied, { kind: 'carve', volume, resistanceM: 0 });
        const runs = result ? findLoosePieces(tidied, result.changedVoxels) : [];
        applyEdit(tidied, { kind: 'runs', runs, voxel: AIR });
        looseRuns += runs.length;
      }
      const left = solidCells(tidied);
      const grounded = groundedCells(untouched);
      expect(left.size).toBe(grounded.size);
      expect([...left].every((cell) => grounded.has(cell))).toBe(true);
    }),
    { seed: 11, numRuns: 25 },
  );
  expect(looseRuns).toBeGreaterThan(0);
});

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
