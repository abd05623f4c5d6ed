import fc from 'fast-check';
import { Quaternion, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { AIR, FIRST_SOLID, VOXEL, WATER } from '../../src/content/palette.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { countEmpty } from '../../src/voxel/volumeRuns.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { anyNumber, anyVolume, emptyWorld, jumbledWorld } from '../scenes/randomWorlds.ts';

const SIZE = vec3(64, 64, 64);
const WORLDS = [1, 2, 3].map((seed) => jumbledWorld(seed, SIZE, { blocks: 40 }));
const anyWorld = fc.nat(WORLDS.length - 1);
const volumes = anyVolume(32);

/** Says how far a point is inside a volume, by distances rather than by crossings. */
function depthIn(volume) {
  if (volume.shape === 'box') {
    const { x, y, z, w } = volume.rotation;
    const [undo, half] = [new Quaternion(x, y, z, w).invert(), volume.halfSize];
    return (point) => {
      const local = point.clone().sub(volume.position).applyQuaternion(undo);
      return Math.min(half.x - Math.abs(local.x), half.y - Math.abs(local.y), half.z - Math.abs(local.z));
    };
  }
  const from = new Vector3().copy(volume.from ?? volume.centre);
  const span = new Vector3().copy(volume.to ?? volume.centre).sub(from);
  return (point) => {
    const offset = point.clone().sub(from);
    const share = Math.max(0, Math.min(1, offset.dot(span) / span.lengthSq() || 0));
    return volume.radius - offset.addScaledVector(span, -share).length();
  };
}

/** Applies an edit to a copy of `before`, and checks every voxel against `expected(voxel, centreM)`. */
function checkEdit(before, edit, expected) {
  const world = new VoxelWorld(before.snapshot());
  const result = applyEdit(world, edit);
  const centre = new Vector3();
  const [min, max] = [new Vector3(64, 64, 64), new Vector3(-1, -1, -1)];
  const solidCounts = world.chunks.map(() => 0);
  const written = new Set();
  let changedCount = 0;
  let changedGround = false;
  for (let i = 0; i < 64 ** 3; i++) {
    const [x, y, z] = [(i >> 6) & 63, i & 63, i >> 12];
    const [was, now] = [before.voxel(x, y, z), world.voxel(x, y, z)];
    if (now !== expected(was, centre.set(x + 0.5, y + 0.5, z + 0.5).divideScalar(2))) {
      throw new Error(`Voxel ${[x, y, z]} went from ${was} to ${now}`);
    }
    if (world.isSolid(x, y, z) !== now >= FIRST_SOLID) throw new Error(`Voxel ${[x, y, z]} has the wrong solid bit`);
    if (now >= FIRST_SOLID) solidCounts[world.chunkIndexAt(x, y, z)]++;
    if (now === was) continue;
    changedCount++;
    changedGround ||= was >= FIRST_SOLID || now >= FIRST_SOLID;
    written.add(world.chunkIndexAt(x, y, z));
    min.min(vec3(x, y, z));
    max.max(vec3(x, y, z));
  }
  expect(world.chunks.map((chunk) => chunk.solidCount)).toEqual(solidCounts);
  expect(result && { ...result, chunks: new Set(result.chunks) }).toEqual(
    changedCount === 0
      ? null
      : { changedCount, changedGround, changedVoxels: { min: { ...min }, max: { ...max } }, chunks: written },
  );
  return changedCount;
}

describe('applyEdit', () => {
  it('carves each material from the volume shrunk by its hardness, and only within the limit', () => {
    const carves = (index, volume, resistanceM, isLimited) => {
      const world = WORLDS[index];
      const middle = volume.centre ?? volume.from ?? volume.position;
      const within = isLimited ? { shape: 'sphere', centre: { ...middle, x: middle.x + 1 }, radius: 3 } : undefined;
      const [depth, limitDepth] = [depthIn(volume), depthIn(within ?? volume)];
      checkEdit(world, { kind: 'carve', volume, resistanceM, within }, (voxel, centre) => {
        if (voxel < FIRST_SOLID || limitDepth(centre) <= 0) return voxel;
        return depth(centre) > world.materialOf(voxel).hardness * resistanceM ? AIR : voxel;
      });
    };
    const anyResistance = fc.oneof(fc.constant(0), anyNumber(0, 3));
    fc.assert(fc.property(anyWorld, volumes, anyResistance, fc.boolean(), carves), { seed: 1, numRuns: 40 });
  });

  it('fills the air and water of a volume, and counts them beforehand', () => {
    const fills = (index, volume) => {
      const depth = depthIn(volume);
      const filled = checkEdit(WORLDS[index], { kind: 'fill', volume, voxel: VOXEL.deck }, (voxel, centre) =>
        voxel < FIRST_SOLID && depth(centre) > 0 ? VOXEL.deck : voxel,
      );
      expect(countEmpty(WORLDS[index], volume)).toBe(filled);
    };
    fc.assert(fc.property(anyWorld, volumes, fills), { seed: 2, numRuns: 30 });
  });

  it('sets runs that cross chunks', () => {
    const edit = { kind: 'runs', runs: [31, 32, 0, 64, 63, 0, 30, 33], voxel: WATER };
    const isInRun = ({ x, y, z }) => (x === 15.75 && z === 16.25) || (x === 31.75 && z === 0.25 && y > 15 && y < 16.5);
    expect(checkEdit(emptyWorld(SIZE), edit, (_, centre) => (isInRun(centre) ? WATER : AIR))).toBe(67);
  });

  it('keeps the octree true as a chunk fills and empties', () => {
    const world = emptyWorld(SIZE);
    const volume = { shape: 'sphere', centre: vec3(24, 8, 24), radius: 2 };
    applyEdit(world, { kind: 'fill', volume, voxel: VOXEL.sand });
    expect([world.octree.emptyLevelAt(1, 0, 1), world.octree.emptyLevelAt(0, 0, 0)]).toEqual([-1, 0]);
    applyEdit(world, { kind: 'carve', volume, resistanceM: 0 });
    expect(world.octree.emptyLevelAt(1, 0, 1)).toBe(1);
  });
});
