import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AIR, FIRST_SOLID, VOXEL } from '../../src/content/palette.ts';
import { random, randomStream } from '../../src/core/random.ts';
import { vec3 } from '../../src/core/vec3.ts';
import {
  CHUNK_VOXELS,
  chunkBytes,
  chunkHash,
  chunkOfVoxels,
  isSharedWith,
  shareChunk,
  uniformChunk,
  voxelIn,
  writeRun,
} from '../../src/voxel/chunk.ts';
import { MOST_OPEN_CHUNKS } from '../../src/voxel/world.ts';
import { emptyWorld, setBlock } from '../scenes/randomWorlds.ts';
import { unpacked } from './unpacked.ts';

describe('a chunk', () => {
  it('holds what a plain array holds, through any writing, packing and sharing', () => {
    const followsArray = (seed, bursts, kinds) => {
      const stream = randomStream(seed, 'writes');
      const below = (limit) => Math.floor(random(stream) * limit);
      const plain = new Uint8Array(CHUNK_VOXELS);
      const chunk = uniformChunk(AIR);
      const kept = bursts.map((writes) => {
        for (let write = 0; write < writes; write++) {
          const [column, fromY, voxel] = [below(1024), below(32), below(kinds)];
          const toY = fromY + 1 + below(32 - fromY);
          writeRun(chunk, column, fromY, toY, voxel);
          plain.fill(voxel, column * 32 + fromY, column * 32 + toY);
        }
        const whole = chunkOfVoxels(plain);
        expect(plain.every((voxel, at) => voxelIn(chunk, at >> 5, at) === voxel)).toBe(true);
        expect(chunk.solidCount).toBe(plain.filter((voxel) => voxel >= FIRST_SOLID).length);
        expect([chunkHash(chunk), chunk.solidCount]).toEqual([chunkHash(whole), whole.solidCount]);
        return [shareChunk(chunk), whole];
      });
      for (const [shared, whole] of kept) {
        expect(unpacked(shared) === unpacked(whole)).toBe(true);
        expect(chunkBytes(shared)).toBe(chunkBytes(whole));
      }
    };
    const anyBursts = fc.array(fc.constantFrom(1, 20, 200, 9000), { minLength: 3, maxLength: 4 });
    fc.assert(fc.property(fc.integer(), anyBursts, fc.constantFrom(3, 256), followsArray), { seed: 1, numRuns: 12 });
  });

  it('shares its arrays until it is written to, and is as small as before once a hole is mended', () => {
    const rock = uniformChunk(VOXEL.rock);
    const chunk = shareChunk(rock);
    expect(isSharedWith(chunk, rock)).toBe(true);
    for (const voxel of [AIR, VOXEL.rock]) writeRun(chunk, 5, 3, 9, voxel);
    expect(isSharedWith(chunk, rock)).toBe(false);
    expect(chunkBytes(shareChunk(chunk))).toBe(chunkBytes(rock));
  });
});

it('keeps only the chunks of a world that were written to last open', () => {
  const world = emptyWorld(vec3(512, 32, 512));
  const corners = world.chunks.map((_, index) => vec3((index % 16) * 32, 0, (index >> 4) * 32));
  for (const corner of corners) {
    for (const { x, z } of [corner, corners[0]]) setBlock(world, vec3(x, 0, z), vec3(x + 2, 2, z + 2), VOXEL.rock);
  }
  expect(world.chunks.filter(({ writtenCount }) => writtenCount > 0)).toHaveLength(MOST_OPEN_CHUNKS);
  expect([world.chunks[0].writtenCount, world.chunks[1].writtenCount]).toEqual([4, 0]);
  expect(corners.every(({ x, z }) => world.voxel(x + 1, 1, z + 1) === VOXEL.rock)).toBe(true);
});
