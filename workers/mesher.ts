import { expose, transfer } from 'comlink';
import { planFromSource } from '../src/formats/mapSource.ts';
import { type ChunkLevels, meshesOf, meshLevels } from '../src/meshing/chunkLevels.ts';
import type { MeshJob } from '../src/meshing/meshJob.ts';
import { type Strip, type StripJob, stripBuffers, voxeliseStrip } from '../src/terrain/strip.ts';

const tasks = {
  planMap: planFromSource,

  voxelise(job: StripJob): Strip {
    const strip = voxeliseStrip(job);
    return transfer(strip, stripBuffers(strip));
  },

  mesh(jobs: MeshJob[]): ChunkLevels[] {
    const meshes = jobs.map(meshLevels);
    return transfer(
      meshes,
      meshes.flatMap(meshesOf).map(({ quads }) => quads.buffer),
    );
  },
};

export type MesherTasks = typeof tasks;

expose(tasks);
