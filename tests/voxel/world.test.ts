import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AIR, VOXEL } from '../../src/content/palette.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { firstAbove, floorBelow } from '../../src/voxel/columns.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { anyVolume, emptyWorld, jumbledWorld, setBlock } from '../scenes/randomWorlds.ts';
import { unpacked } from './unpacked.ts';

const SIZE = vec3(64, 64, 64);
const anyCoordinate = fc.noBias(fc.nat(63));
const anyEdits = fc.array(
  fc.oneof(
    fc.record({ kind: fc.constant('carve'), volume: anyVolume(32), resistanceM: fc.constant(1) }),
    fc.record({ kind: fc.constant('fill'), volume: anyVolume(32), voxel: fc.constant(VOXEL.deck) }),
  ),
  { minLength: 2, maxLength: 5 },
);

/** Everything that a world's chunks hold, copied. */
function contents({ chunks }) {
  return chunks.map(unpacked).join();
}

function edited(world, edits) {
  for (const edit of edits) applyEdit(world, edit);
  return world;
}

describe('a snapshot', () => {
  it('is untouched by edits to its source and to its copies, which go their own ways', () => {
    const staysApart = (seed, first, second) => {
      const source = jumbledWorld(seed, SIZE);
      const before = contents(source);
      const snapshot = source.snapshot();
      const copy = new VoxelWorld(snapshot);
      edited(source, first);
      edited(copy, second);
      expect(contents(snapshot) === before).toBe(true);
      expect(contents(source) === contents(edited(jumbledWorld(seed, SIZE), first))).toBe(true);
      expect(contents(copy) === contents(edited(jumbledWorld(seed, SIZE), second))).toBe(true);
    };
    fc.assert(fc.property(fc.integer(), anyEdits, anyEdits, staysApart), { seed: 1, numRuns: 15 });
  });

  it('survives the trip to a worker, where its chunks of one voxel still share arrays', () => {
    const copy = new VoxelWorld(structuredClone(emptyWorld(SIZE).snapshot()));
    setBlock(copy, vec3(1, 1, 1), vec3(2, 2, 2), VOXEL.rock);
    expect([copy.voxel(1, 1, 1), copy.voxel(33, 1, 1)]).toEqual([VOXEL.rock, AIR]);
  });
});

describe('the terrain hash', () => {
  it('depends on the voxels alone, however often it was taken', () => {
    const matchesFreshWorld = (seed, edits) => {
      const world = jumbledWorld(seed, SIZE);
      for (const edit of edits) {
        const before = world.hash();
        const changed = applyEdit(world, edit) !== null;
        expect(world.hash() !== before).toBe(changed);
      }
      expect(world.hash()).toBe(edited(jumbledWorld(seed, SIZE), edits).hash());
    };
    fc.assert(fc.property(fc.integer(), anyEdits, matchesFreshWorld), { seed: 2, numRuns: 15 });
  });

  it('changes with any one voxel, and comes back with it', () => {
    const world = jumbledWorld(3, SIZE);
    const original = world.hash();
    const noticesVoxel = (x, y, z, bit) => {
      const voxel = world.voxel(x, y, z);
      setBlock(world, vec3(x, y, z), vec3(x + 1, y + 1, z + 1), voxel ^ (1 << bit));
      expect(world.hash()).not.toBe(original);
      setBlock(world, vec3(x, y, z), vec3(x + 1, y + 1, z + 1), voxel);
      expect(world.hash()).toBe(original);
    };
    fc.assert(fc.property(anyCoordinate, anyCoordinate, anyCoordinate, fc.nat(7), noticesVoxel), { seed: 3 });
  });
});

describe('column searches', () => {
  it('find what a walk along the column finds', () => {
    const world = jumbledWorld(4, SIZE);
    const matchesWalk = (x, y, z) => {
      const column = Array.from({ length: SIZE.y }, (_, height) => world.isSolid(x, height, z));
      const next = (isSolid) => [...column, isSolid].findIndex((solid, height) => height >= y && solid === isSolid);
      expect(floorBelow(world, x, y, z)).toBe(column.findLastIndex((solid, height) => solid && height <= y) + 1);
      expect(firstAbove(world, x, y, z, 'solid')).toBe(next(true));
      expect(firstAbove(world, x, y, z, 'empty')).toBe(next(false));
    };
    const anyHeight = fc.integer({ min: -3, max: SIZE.y });
    fc.assert(fc.property(anyCoordinate, anyHeight, anyCoordinate, matchesWalk), { seed: 4, numRuns: 1000 });
  });

  it('find the same floors in a world that remembers its surface, whatever is dug or built', () => {
    const plain = jumbledWorld(5, SIZE);
    const remembering = new VoxelWorld(plain.snapshot());
    remembering.rememberSurface();
    const floorsOf = (world, y) => Array.from({ length: 64 * 64 }, (_, at) => floorBelow(world, at % 64, y, at >> 6));
    const agrees = (volume, isDug, y) => {
      const edit = isDug ? { kind: 'carve', volume, resistanceM: 0 } : { kind: 'fill', volume, voxel: VOXEL.soil };
      for (const world of [plain, remembering]) applyEdit(world, edit);
      expect(floorsOf(remembering, y).join()).toBe(floorsOf(plain, y).join());
    };
    fc.assert(fc.property(anyVolume(32), fc.boolean(), anyCoordinate, agrees), { seed: 5, numRuns: 40 });
  });
});
