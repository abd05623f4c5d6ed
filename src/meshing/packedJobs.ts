import { vec3 } from '../core/vec3.ts';
import { type ChunkParcel, chunksIn, parcelOf } from '../voxel/chunkParcel.ts';
import type { MeshJob } from './meshJob.ts';
import { SHELL_WORDS } from './shell.ts';

const ORIGIN_WORDS = 3;
const PLACE_WORDS = ORIGIN_WORDS + SHELL_WORDS;

/** Jobs on their way to a worker, in two buffers however many they are. */
export interface PackedJobs {
  readonly chunks: ChunkParcel;
  /** Each job's origin and shell. */
  readonly places: Int32Array;
}

export function packJobs(jobs: readonly MeshJob[]): PackedJobs {
  const places = new Int32Array(PLACE_WORDS * jobs.length);
  jobs.forEach(({ origin, shell }, index) => {
    places.set([origin.x, origin.y, origin.z], PLACE_WORDS * index);
    places.set(shell, PLACE_WORDS * index + ORIGIN_WORDS);
  });
  return { chunks: parcelOf(jobs.map(({ chunk }) => chunk)), places };
}

export function unpackJobs({ chunks, places }: PackedJobs): MeshJob[] {
  return chunksIn(chunks).map((chunk, index) => {
    const at = PLACE_WORDS * index;
    const origin = vec3(places[at], places[at + 1], places[at + 2]);
    return { origin, chunk, shell: places.subarray(at + ORIGIN_WORDS, at + PLACE_WORDS) };
  });
}
