import { createNoise2D, createNoise3D } from 'simplex-noise';
import { AIR, STANDARD_PALETTE, VOXEL } from '../../src/content/palette.ts';
import { VOXEL_M } from '../../src/content/units.ts';
import { random, randomBetween, randomStream } from '../../src/core/random.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { CHUNK_SIZE, columnIndex, writeStackRun } from '../../src/voxel/chunk.ts';
import { surfaceHeight } from '../../src/voxel/columns.ts';
import { applyEdit } from '../../src/voxel/edit.ts';
import type { Volume } from '../../src/voxel/volume.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';

/** 256 × 256 voxels, with a rim of one chunk all round. */
const SIZE = vec3(320, 96, 320);

export type Sphere = Extract<Volume, { shape: 'sphere' }>;

function chance(seed: number, purpose: string): () => number {
  const stream = randomStream(seed, purpose);
  return () => random(stream);
}

/** Hills of grass on soil on rock on bedrock, hollow wherever `isCave` says. */
function hills(seed: number, isCave: (x: number, y: number, z: number) => boolean): VoxelWorld {
  const noise = createNoise2D(chance(seed, 'hills'));
  const world = new VoxelWorld({ size: SIZE, palette: STANDARD_PALETTE, waterLevel: 0 });
  for (let z = 0; z < SIZE.z; z++) {
    for (let x = 0; x < SIZE.x; x++) {
      const top = Math.round(48 + 16 * noise(x / 160, z / 160) + 5 * noise(x / 55, z / 55) + noise(x / 18, z / 18));
      const bottom = world.chunkIndexAt(x, 0, z);
      const stack = world.chunks.slice(bottom, bottom + SIZE.y / CHUNK_SIZE);
      const set = (fromY: number, toY: number, voxel: number) =>
        writeStackRun(stack, columnIndex(x, z), fromY, toY, voxel);
      set(0, 1, VOXEL.bedrock);
      set(1, top - 5, VOXEL.rock);
      set(top - 5, top - 1, VOXEL.soil);
      set(top - 1, top, VOXEL.grass);
      for (let y = 1; y < top; y++) if (isCave(x, y, z)) set(y, y + 1, AIR);
    }
  }
  for (let index = 0; index < world.chunks.length; index++) world.noteWritten(index);
  return world;
}

export function rollingWorld(seed: number): VoxelWorld {
  return hills(seed, () => false);
}

export function caveWorld(seed: number): VoxelWorld {
  const noise = createNoise3D(chance(seed, 'caves'));
  return hills(seed, (x, y, z) => noise(x / 32, y / 20, z / 32) > 0.4);
}

export function crateredWorld(seed: number): VoxelWorld {
  const world = rollingWorld(seed);
  digCraters(world, seed, 300, 1.5, 4.5);
  return world;
}

/** Carves spheres centred on the surface, clear of the rim, and returns them in order. */
export function digCraters(
  world: VoxelWorld,
  seed: number,
  count: number,
  minRadiusM: number,
  maxRadiusM: number,
): Sphere[] {
  const stream = randomStream(seed, 'craters');
  const margin = CHUNK_SIZE + maxRadiusM / VOXEL_M + 2;
  return Array.from({ length: count }, () => {
    const x = randomBetween(stream, margin, world.size.x - margin);
    const z = randomBetween(stream, margin, world.size.z - margin);
    const centre = vec3(x * VOXEL_M, surfaceHeight(world, Math.floor(x), Math.floor(z)) * VOXEL_M, z * VOXEL_M);
    const volume = { shape: 'sphere', centre, radius: randomBetween(stream, minRadiusM, maxRadiusM) } as const;
    applyEdit(world, { kind: 'carve', volume, resistanceM: 0 });
    return volume;
  });
}
