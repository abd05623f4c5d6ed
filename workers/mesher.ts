import { expose, transfer } from 'comlink';
import { planFromSource } from '../src/formats/mapSource.ts';
import { meshChunk } from '../src/meshing/meshChunk.ts';
import type { MeshJob } from '../src/meshing/meshJob.ts';
import type { ChunkMesh } from '../src/meshing/quad.ts';
import { type Strip, type StripJob, stripBuffers, voxeliseStrip } from '../src/terrain/strip.ts';

const tasks = {
  planMap: planFromSource,

  voxelise(job: StripJob): Strip {
    const strip = voxeliseStrip(job);
    return transfer(strip, stripBuffers(strip));
  },

  mesh(jobs: MeshJob[]): ChunkMesh[] {
    const meshes = jobs.map((job) => meshChunk(job));
    return transfer(
      meshes,
      meshes.map(({ quads }) => quads.buffer),
    );
  },
};

export type MesherTasks = typeof tasks;

expose(tasks);
