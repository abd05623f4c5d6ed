import { type Remote, transfer, wrap } from 'comlink';
import type { MesherTasks } from '../../workers/mesher.ts';
import { InputError } from '../core/inputError.ts';
import { clamp } from '../core/scalar.ts';
import type { MapSource } from '../formats/mapSource.ts';
import type { ChunkLevels } from '../meshing/chunkLevels.ts';
import { jobBuffers, type MeshJob } from '../meshing/meshJob.ts';
import type { MeshService } from '../meshing/meshService.ts';
import type { MapPlan } from '../terrain/mapPlan.ts';
import type { Strip, StripJob } from '../terrain/strip.ts';

/** The page and the match each keep a core. */
const RESERVED_CORES = 2;
/** Past this, starting another worker takes longer than the work that it saves. */
const MAX_WORKERS = 6;

interface Member {
  readonly worker: Worker;
  readonly tasks: Remote<MesherTasks>;
  /** How to reject each call that it hasn't answered. */
  readonly unanswered: Set<(error: Error) => void>;
}

/** The workers that make maps and meshes. */
export class WorkerPool implements MeshService {
  readonly workerCount = clamp(navigator.hardwareConcurrency - RESERVED_CORES, 1, MAX_WORKERS);
  private readonly members = new Set<Member>();
  /** Why the latest worker was lost. */
  private lastLoss: Error | null = null;

  constructor() {
    for (let count = 0; count < this.workerCount; count++) {
      const worker = new Worker(new URL('../../workers/mesher.ts', import.meta.url), { type: 'module' });
      const member: Member = { worker, tasks: wrap(worker), unanswered: new Set() };
      // Comlink returns what a task throws. This is for a worker that fails outside any task, and will never answer.
      worker.addEventListener('error', (event) => {
        // Otherwise the browser raises it once more, on the page, beside the rejections that report it.
        event.preventDefault();
        const { message } = event;
        this.retire(member, new Error(`A terrain worker stopped: ${message ?? 'its script could not be loaded'}`));
      });
      this.members.add(member);
    }
  }

  /** Takes the source's bytes. Rejects with an `InputError` for a file that can't be read. */
  async planMap(source: MapSource): Promise<MapPlan> {
    try {
      return await this.call((tasks) =>
        tasks.planMap(transfer(source, 'bytes' in source ? [source.bytes.buffer] : [])),
      );
    } catch (error) {
      // An error crosses between threads with its name, but not its class.
      throw error instanceof Error && error.name === 'InputError' ? new InputError(error.message) : error;
    }
  }

  voxelise(job: StripJob): Promise<Strip> {
    return this.call((tasks) => tasks.voxelise(job));
  }

  mesh(jobs: MeshJob[]): Promise<ChunkLevels[]> {
    return this.call((tasks) => tasks.mesh(transfer(jobs, jobs.flatMap(jobBuffers))));
  }

  /** Calls that are still unanswered reject. */
  dispose(): void {
    for (const member of this.members) this.retire(member, new Error('The terrain workers were shut down.'));
  }

  private call<Result>(start: (tasks: Remote<MesherTasks>) => Promise<Result>): Promise<Result> {
    const [leastBusy] = [...this.members].sort((a, b) => a.unanswered.size - b.unanswered.size);
    if (!leastBusy) return Promise.reject(this.lastLoss);
    return new Promise((resolve, reject) => {
      leastBusy.unanswered.add(reject);
      start(leastBusy.tasks)
        .finally(() => leastBusy.unanswered.delete(reject))
        .then(resolve, reject);
    });
  }

  private retire(member: Member, reason: Error): void {
    this.members.delete(member);
    this.lastLoss = reason;
    member.worker.terminate();
    for (const reject of member.unanswered) reject(reason);
  }
}
