import type { ChunkLevels } from './chunkLevels.ts';
import type { MeshJob } from './meshJob.ts';

/** Meshes chunks somewhere else, usually in a pool of workers. */
export interface MeshService {
  readonly workerCount: number;
  /** The meshes come back in the order of the jobs, whose buffers may be transferred away. */
  mesh(jobs: MeshJob[]): Promise<ChunkLevels[]>;
}
