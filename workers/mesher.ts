import { expose, transfer } from 'comlink';
import type { Vec3 } from '../src/core/vec3.ts';
import { type MapSource, planFromSource } from '../src/formats/mapSource.ts';
import { meshLevels } from '../src/meshing/chunkLevels.ts';
import type { MeshJob } from '../src/meshing/meshJob.ts';
import { packMeshes } from '../src/meshing/packedMeshes.ts';
import { liesUnder } from '../src/terrain/layers.ts';
import type { MapPlan } from '../src/terrain/mapPlan.ts';
import { randomHeights } from '../src/terrain/random/randomMap.ts';
import { type Strip, type StripJob, stripBuffers, voxeliseStrip } from '../src/terrain/strip.ts';
import { CHUNK_SIZE } from '../src/voxel/chunk.ts';

const tasks = {
  shapeRandom(seed: number, size: Vec3, firstZ: number, endZ: number): Float32Array {
    const heightsM = randomHeights(seed, size, firstZ, endZ);
    return transfer(heightsM, [heightsM.buffer]);
  },

  async planMap(source: MapSource): Promise<MapPlan> {
    const plan = await planFromSource(source);
    return transfer(
      plan,
      plan.strips.flatMap(({ ground, fromRoadM }) => [ground.values.buffer, fromRoadM.buffer]),
    );
  },

  layBeds(seed: number, { x, z }: Vec3): Uint8Array[] {
    const strips = Array.from({ length: z / CHUNK_SIZE }, (_, strip) => liesUnder(seed, x, strip * CHUNK_SIZE));
    return transfer(
      strips,
      strips.map(({ buffer }) => buffer),
    );
  },

  voxelise(job: StripJob): Strip {
    const strip = voxeliseStrip(job);
    return transfer(strip, stripBuffers(strip));
  },

  mesh(jobs: MeshJob[]): Uint32Array {
    const words = packMeshes(jobs.map(meshLevels));
    return transfer(words, [words.buffer]);
  },
};

export type MesherTasks = typeof tasks;

expose(tasks);
