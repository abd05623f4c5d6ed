import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { loadMap } from '../../src/cli/loadMap.ts';
import { DEFAULT_MAP, LISTED_MAP_IDS } from '../../src/content/maps.ts';
import { VoxelWorld, type WorldData } from '../../src/voxel/world.ts';
import { digCraters } from '../../tests/scenes/landscapes.ts';
import { NOA_NAME, type NoaTerrain } from './noaTerrain.ts';
import type { Benchmark } from './row.ts';

const COPIES = 8;
/** As many as 16 tanks dig in half an hour, at one each every 4 s. */
const CRATERS = 7200;

/** The JavaScript heap and all array buffers. The second collection waits for the first to finish freeing buffers. */
function heapBytes(): number {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** What each of some things takes, when they are all kept. */
function bytesEach(count: number, make: () => unknown): number {
  const before = heapBytes();
  const kept = Array.from({ length: count }, make);
  return (heapBytes() - before) / kept.length;
}

/** As the match has it: the map that it was sent, which shares nothing with the sender's, and a world made of that. */
function receive(data: WorldData): [WorldData, VoxelWorld] {
  const copy = structuredClone(data);
  return [copy, new VoxelWorld(copy)];
}

function noaBytesPerChunk(noa: NoaTerrain, data: WorldData): number {
  const world = new VoxelWorld(data);
  noa.chunks = [];
  return bytesEach(1, () => noa.load(world)) / world.chunks.length;
}

export const MEMORY_BENCHMARKS: readonly Benchmark[] = [
  {
    name: 'memory',
    async measure(seed, noa) {
      const maps = [];
      for (const id of LISTED_MAP_IDS) {
        const { world } = await loadMap(id, seed);
        maps.push({ id, world, bytes: bytesEach(COPIES, () => receive(world)) / world.chunks.length });
      }
      const [heaviest] = maps.sort((a, b) => b.bytes - a.bytes);
      return {
        unit: 'bytes a chunk',
        ours: heaviest.bytes,
        peer: noaBytesPerChunk(await noa(), heaviest.world),
        peerName: NOA_NAME,
        note: `${heaviest.id}, the heaviest of ${maps.length} maps; the lightest takes ${maps.at(-1)?.bytes.toFixed(0)}`,
      };
    },
  },
  {
    name: 'memory.scarred',
    async measure(seed, noa) {
      const { world } = await loadMap(DEFAULT_MAP, seed);
      const scarred = (): unknown => {
        const copy = receive(world);
        digCraters(copy[1], seed, CRATERS, 1, 3);
        return copy;
      };
      return {
        unit: 'bytes a chunk',
        ours: bytesEach(2, scarred) / world.chunks.length,
        peer: noaBytesPerChunk(await noa(), world),
        peerName: NOA_NAME,
        note: `after ${CRATERS} craters, with the untouched map that a match keeps`,
      };
    },
  },
];
