import { STANDARD_PALETTE, VOXEL, WATER } from '../../src/content/palette.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { CHUNK_SIZE, columnIndex, writeStackRun } from '../../src/voxel/chunk.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';

/** A world of one material on a bedrock floor. `heightM(xM, zM)` is the ground's height, in metres. */
export function worldFromHeights(
  heightM: (xM: number, zM: number) => number,
  { size = vec3(256, 96, 256), voxel = VOXEL.soil, waterLevelM = 0 } = {},
) {
  const world = new VoxelWorld({ size, palette: STANDARD_PALETTE, waterLevel: waterLevelM * 2 });
  for (let z = 0; z < size.z; z++) {
    for (let x = 0; x < size.x; x++) {
      const bottom = world.chunkIndexAt(x, 0, z);
      const stack = world.chunks.slice(bottom, bottom + size.y / CHUNK_SIZE);
      const top = Math.max(1, Math.round(heightM((x + 0.5) / 2, (z + 0.5) / 2) * 2));
      writeStackRun(stack, columnIndex(x, z), 0, 1, VOXEL.bedrock);
      writeStackRun(stack, columnIndex(x, z), 1, top, voxel);
      writeStackRun(stack, columnIndex(x, z), top, world.waterLevel, WATER);
    }
  }
  for (let index = 0; index < world.chunks.length; index++) world.noteWritten(index);
  return world;
}

export const GROUND_M = 16;

export function flatWorld(options = {}) {
  return worldFromHeights(() => GROUND_M, options);
}
