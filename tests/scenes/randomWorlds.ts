import fc from 'fast-check';
import { FIRST_SOLID, STANDARD_PALETTE, WATER } from '../../src/content/palette.ts';
import { random, randomStream } from '../../src/core/random.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';

/** An entry for every solid voxel value, going round the standard materials. */
const FULL_PALETTE = Array.from(
  { length: 256 - FIRST_SOLID },
  (_, index) => STANDARD_PALETTE[index % STANDARD_PALETTE.length],
);

export function emptyWorld(size) {
  return new VoxelWorld({ size, palette: FULL_PALETTE, waterLevel: 0 });
}

/** Sets the voxels from `min` to just before `max`. */
export function setBlock(world, min, max, voxel) {
  const runs = [];
  for (let z = min.z; z < max.z; z++) for (let x = min.x; x < max.x; x++) runs.push(x, z, min.y, max.y);
  return applyEdit(world, { kind: 'runs', runs, voxel });
}

/** Blocks and specks of every voxel value, many of them on the borders of chunks and of the world. */
export function jumbledWorld(seed, size, { blocks = 14, specks = 900 } = {}) {
  const stream = randomStream(seed, 'jumble');
  const below = (limit) => Math.floor(random(stream) * limit);
  const coordinate = (side) =>
    below(2) ? below(side) : Math.max(0, Math.min(side - 1, below(side / 32 + 1) * 32 + below(4) - 2));
  const anyCell = () => vec3(coordinate(size.x), coordinate(size.y), coordinate(size.z));
  const anyVoxel = () => (below(4) ? FIRST_SOLID + below(FULL_PALETTE.length) : below(WATER + 1));
  const world = emptyWorld(size);
  for (let i = 0; i < blocks; i++) {
    const [a, b] = [anyCell(), anyCell()];
    const min = vec3(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.min(a.z, b.z));
    setBlock(world, min, vec3(Math.max(a.x, b.x) + 1, Math.max(a.y, b.y) + 1, Math.max(a.z, b.z) + 1), anyVoxel());
  }
  for (let i = 0; i < specks; i++) {
    const cell = anyCell();
    setBlock(world, cell, vec3(cell.x + 1, cell.y + 1, cell.z + 1), anyVoxel());
  }
  return world;
}

/** Evenly spread, where `fc.double` would crowd round zero. */
export function anyNumber(min, max) {
  return fc.noBias(fc.integer({ min: 0, max: 1_000_003 })).map((step) => min + ((max - min) * step) / 1_000_003);
}

export function anyPoint(min, max) {
  return fc.record({ x: anyNumber(min, max), y: anyNumber(min, max), z: anyNumber(min, max) });
}

const anyRotation = fc
  .tuple(anyPoint(-1, 1), anyNumber(0.01, 1))
  .map(([{ x, y, z }, w]) => [x, y, z, w].map((part) => part / Math.hypot(x, y, z, w)))
  .map(([x, y, z, w]) => ({ x, y, z, w }));

/** Spheres, boxes and capsules in and partly outside a cube of `sideM`. */
export function anyVolume(sideM) {
  const point = anyPoint(-2, sideM + 2);
  const radius = anyNumber(0.1, 7);
  const rotation = fc.oneof(anyRotation, fc.constant({ x: 0, y: 0, z: 0, w: 1 }));
  const capsule = fc.record({ shape: fc.constant('capsule'), from: point, to: point, radius });
  return fc.oneof(
    fc.record({ shape: fc.constant('sphere'), centre: point, radius }),
    fc.record({ shape: fc.constant('box'), position: point, rotation, halfSize: anyPoint(0.1, 7) }),
    capsule,
    capsule.map((level) => ({ ...level, to: { ...level.to, y: level.from.y } })),
    capsule.map((upright) => ({ ...upright, to: { ...upright.from, y: upright.to.y } })),
  );
}
