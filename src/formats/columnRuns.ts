import { AIR, FIRST_SOLID } from '../content/palette.ts';
import { CHUNK_SIZE, columnIndex, writeStackRun } from '../voxel/chunk.ts';
import { VoxelWorld, type WorldData, type WorldLayout } from '../voxel/world.ts';

/** Each upright column, with x running faster than z, as pairs of bytes from the floor up: a voxel, and how many. */
export function encodeColumns(data: WorldData): Uint8Array {
  const world = new VoxelWorld(data);
  const { size } = world;
  let runs = new Uint8Array(2 * size.x * size.z);
  let at = 0;
  for (let z = 0; z < size.z; z++) {
    for (let x = 0; x < size.x; x++) {
      if (at + 2 * size.y > runs.length) {
        const filled = runs;
        runs = new Uint8Array(2 * filled.length);
        runs.set(filled);
      }
      for (let y = 0; y < size.y; y++) {
        const voxel = world.voxel(x, y, z);
        if (y === 0 || voxel !== runs[at - 2]) {
          runs[at] = voxel;
          at += 2;
        }
        runs[at - 1]++;
      }
    }
  }
  return runs.subarray(0, at);
}

/** null unless the runs fill the world exactly, with voxels of its palette. */
export function decodeColumns(layout: WorldLayout, runs: Uint8Array): WorldData | null {
  const world = new VoxelWorld(layout);
  const { size, palette } = layout;
  let at = 0;
  for (let z = 0; z < size.z; z++) {
    for (let x = 0; x < size.x; x++) {
      const bottom = world.chunkIndexAt(x, 0, z);
      const stack = world.chunks.slice(bottom, bottom + size.y / CHUNK_SIZE);
      for (let y = 0; y < size.y; at += 2) {
        const voxel = runs[at];
        const count = runs[at + 1];
        if (!count || y + count > size.y || voxel >= FIRST_SOLID + palette.length) return null;
        if (voxel !== AIR) writeStackRun(stack, columnIndex(x, z), y, y + count, voxel);
        y += count;
      }
    }
  }
  return at === runs.length ? world.snapshot() : null;
}
