import { expose, transfer } from 'comlink';
import type { Vec3 } from '../src/core/vec3.ts';
import { type MapSource, planFromSource } from '../src/formats/mapSource.ts';
import { meshLevels } from '../src/meshing/chunkLevels.ts';
import { type PackedJobs, unpackJobs } from '../src/meshing/packedJobs.ts';
import { packMeshes } from '../src/meshing/packedMeshes.ts';
import { liesUnder } from '../src/terrain/layers.ts';
import type { MapPlan } from '../src/terrain/mapPlan.ts';
import { randomHeights } from '../src/terrain/random/randomMap.ts';
import { type StripJob, voxeliseStrip } from '../src/terrain/strip.ts';
import { type ChunkParcel, parcelOf } from '../src/voxel/chunkParcel.ts';

// V8 throws away all its code for typed arrays when a thread first gives a buffer away. There is none yet.
const nothing = new ArrayBuffer(0);
structuredClone(nothing, { transfer: [nothing] });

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

  layBeds(seed: number, width: number, firstZ: number): Uint8Array {
    const lies = liesUnder(seed, width, firstZ);
    return transfer(lies, [lies.buffer]);
  },

  voxelise(job: StripJob): ChunkParcel {
    const parcel = parcelOf(voxeliseStrip(job));
    return transfer(parcel, [parcel.patterns]);
  },

  mesh(jobs: PackedJobs): Uint32Array {
    const words = packMeshes(unpackJobs(jobs).map(meshLevels));
    return transfer(words, [words.buffer]);
  },
};

export type MesherTasks = typeof tasks;

expose(tasks);
