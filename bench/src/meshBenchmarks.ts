import { loadMap } from '../../src/cli/loadMap.ts';
import { DEFAULT_MAP } from '../../src/content/maps.ts';
import { QUAD_WORDS } from '../../src/meshing/quad.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { caveWorld, crateredWorld, digCraters, rollingWorld } from '../../tests/scenes/landscapes.ts';
import { NOA_NAME, type NoaTerrain } from './noaTerrain.ts';
import { blastOurs, innerChunks, meshOurs, meshOursWithLevels } from './ourTerrain.ts';
import { race } from './race.ts';
import type { Benchmark, Measurement } from './row.ts';
import { checkSameFaces } from './sameFaces.ts';

const CRATERS = 200;
const CRATER_RADIUS_M = 3;

export const MESH_BENCHMARKS: readonly Benchmark[] = [
  { name: 'mesh.rolling', measure: async (seed, noa) => meshTime(rollingWorld(seed), await noa()) },
  { name: 'mesh.craters', measure: async (seed, noa) => meshTime(crateredWorld(seed), await noa()) },
  { name: 'mesh.caves', measure: async (seed, noa) => meshTime(caveWorld(seed), await noa()) },
  { name: 'mesh.map', measure: async (seed, noa) => meshTime(await defaultMap(seed), await noa()) },
  {
    name: 'mesh.levels',
    measure: async (seed, noa) => meshTime(await defaultMap(seed), await noa(), meshOursWithLevels),
  },
  { name: 'mesh.bytes', measure: async (seed, noa) => meshBytes(crateredWorld(seed), await noa()) },
  { name: 'crater', measure: async (seed, noa) => craterTime(seed, await noa()) },
];

async function defaultMap(seed: number): Promise<VoxelWorld> {
  return new VoxelWorld((await loadMap(DEFAULT_MAP, seed)).world);
}

function meshTime(world: VoxelWorld, noa: NoaTerrain, mesh: typeof meshOursWithLevels = meshOurs): Measurement {
  noa.load(world);
  checkSameFaces(world, noa);
  // Each side is timed only on the chunks in which it finds faces.
  const ourChunks = innerChunks(world).filter((index) => meshOurs(world, index)?.quads.length);
  const noaChunks = innerChunks(world).filter((index) => noa.mesh(noa.chunks[index]).length);
  const { ours, peer } = race(
    () => () => {
      for (const index of ourChunks) mesh(world, index);
    },
    () => () => {
      for (const index of noaChunks) noa.mesh(noa.chunks[index]);
    },
  );
  const sizes = meshSizes(world, noa);
  const count = ourChunks.length;
  return {
    unit: 'µs a chunk',
    ours: ours / count,
    peer: peer / count,
    peerName: NOA_NAME,
    note:
      mesh === meshOurs
        ? `${count} chunks; ${sizes.ours.quads} quads to noa's ${sizes.peer.quads}`
        : 'five meshes of each chunk to noa’s one',
  };
}

function meshBytes(world: VoxelWorld, noa: NoaTerrain): Measurement {
  noa.load(world);
  const { ours, peer } = meshSizes(world, noa);
  return {
    unit: 'bytes a quad',
    ours: ours.bytes / ours.quads,
    peer: peer.bytes / peer.quads,
    peerName: NOA_NAME,
    note: 'all buffers, on cratered ground',
  };
}

function meshSizes(world: VoxelWorld, noa: NoaTerrain): Record<'ours' | 'peer', { quads: number; bytes: number }> {
  const ours = { quads: 0, bytes: 0 };
  const peer = { quads: 0, bytes: 0 };
  for (const index of innerChunks(world)) {
    const quads = meshOurs(world, index)?.quads ?? new Uint32Array();
    ours.quads += quads.length / QUAD_WORDS;
    ours.bytes += quads.byteLength;
    for (const { buffers } of noa.mesh(noa.chunks[index])) {
      peer.quads += buffers.indices.length / 6;
      for (const buffer of Object.values(buffers)) peer.bytes += buffer.byteLength;
    }
  }
  return { ours, peer };
}

function craterTime(seed: number, noa: NoaTerrain): Measurement {
  const untouched = rollingWorld(seed);
  const cratered = new VoxelWorld(untouched.snapshot());
  const craters = digCraters(cratered, seed, CRATERS, CRATER_RADIUS_M, CRATER_RADIUS_M);
  const { ours, peer } = race(
    () => {
      const world = new VoxelWorld(untouched.snapshot());
      return () => blastOurs(world, craters);
    },
    () => {
      noa.load(untouched);
      return () => {
        for (const volume of craters) for (const chunk of noa.carve(untouched, volume)) noa.mesh(chunk);
      };
    },
  );
  checkSameFaces(cratered, noa);
  return {
    unit: 'µs a crater',
    ours: ours / CRATERS,
    peer: peer / CRATERS,
    peerName: NOA_NAME,
    note: `${CRATERS} craters of radius ${CRATER_RADIUS_M} m, from edit to new buffers`,
  };
}
