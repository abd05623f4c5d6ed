import { type Remote, wrap } from 'comlink';
import type { MesherTasks } from '../../workers/mesher.ts';
import { ALLOWANCES, WORKER_PATIENCE_S } from '../content/power.ts';
import { clamp } from '../core/scalar.ts';
import type { Vec3 } from '../core/vec3.ts';
import type { MapSource } from '../formats/mapSource.ts';
import type { ChunkLevels } from '../meshing/chunkLevels.ts';
import type { MeshJob } from '../meshing/meshJob.ts';
import type { MeshService } from '../meshing/meshService.ts';
import { packJobs } from '../meshing/packedJobs.ts';
import { unpackMeshes } from '../meshing/packedMeshes.ts';
import type { MapPlan } from '../terrain/mapPlan.ts';
import type { StripJob } from '../terrain/strip.ts';
import type { Chunk } from '../voxel/chunk.ts';
import { chunksIn } from '../voxel/chunkParcel.ts';
import { Watchdog } from './watchdog.ts';

/** The page and the match each keep a core. */
const RESERVED_CORES = 2;
/** A task that has outlived this many workers is what kills them. */
const MOST_TRIES = 2;
const SHUT_DOWN = 'The terrain workers were shut down.';

interface Call {
  readonly start: (tasks: Remote<MesherTasks>) => Promise<unknown>;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
  readonly tries: number;
}

interface Member {
  readonly worker: Worker;
  readonly tasks: Remote<MesherTasks>;
  readonly unanswered: Set<Call>;
  readonly watchdog: Watchdog;
}

/** The workers that make maps and meshes. A dead or hung one is replaced, so tasks are copied to them, not moved. */
export class WorkerPool implements MeshService {
  private readonly members = new Set<Member>();
  private isDisposed = false;

  constructor(private readonly mostWorkers: () => number = () => ALLOWANCES.balanced.mostWorkers) {
    this.muster();
  }

  get workerCount(): number {
    return clamp(navigator.hardwareConcurrency - RESERVED_CORES, 1, this.mostWorkers());
  }

  shapeRandom(seed: number, size: Vec3, firstZ: number, endZ: number): Promise<Float32Array> {
    return this.call((tasks) => tasks.shapeRandom(seed, size, firstZ, endZ));
  }

  planMap(source: MapSource): Promise<MapPlan> {
    return this.call((tasks) => tasks.planMap(source));
  }

  layBeds(seed: number, width: number, firstZ: number): Promise<Uint8Array> {
    return this.call((tasks) => tasks.layBeds(seed, width, firstZ));
  }

  voxelise(job: StripJob): Promise<Chunk[]> {
    return this.call((tasks) => tasks.voxelise(job)).then(chunksIn);
  }

  mesh(jobs: MeshJob[]): Promise<ChunkLevels[]> {
    return this.call((tasks) => tasks.mesh(packJobs(jobs))).then(unpackMeshes);
  }

  /** Calls that are still unanswered reject. */
  dispose(): void {
    this.isDisposed = true;
    for (const member of this.members) this.retire(member, SHUT_DOWN);
  }

  private call<Result>(start: (tasks: Remote<MesherTasks>) => Promise<Result>): Promise<Result> {
    return new Promise<unknown>((resolve, reject) =>
      this.send({ start, resolve, reject, tries: 1 }),
    ) as Promise<Result>;
  }

  private send(call: Call): void {
    if (this.isDisposed) {
      call.reject(new Error(SHUT_DOWN));
      return;
    }
    this.muster();
    const byAge = [...this.members];
    // What killed one worker may have killed the other old ones too.
    const [member] = call.tries > 1 ? byAge.slice(-1) : byAge.sort((a, b) => a.unanswered.size - b.unanswered.size);
    if (member.unanswered.add(call).size === 1) this.watch(member);
    call
      .start(member.tasks)
      .finally(() => {
        member.unanswered.delete(call);
        this.watch(member);
      })
      .then(call.resolve, call.reject);
  }

  /** Starts workers, or lets idle ones go, until there are as many as there should be. */
  private muster(): void {
    for (const member of this.members) {
      if (this.members.size > this.workerCount && member.unanswered.size === 0) this.retire(member, SHUT_DOWN);
    }
    while (this.members.size < this.workerCount) {
      const worker = new Worker(new URL('../../workers/mesher.ts', import.meta.url), { type: 'module' });
      const watchdog = new Watchdog(() => this.retire(member, 'A terrain worker stopped answering.'));
      const member: Member = { worker, tasks: wrap(worker), unanswered: new Set(), watchdog };
      // Comlink returns what a task throws. This is for a worker that fails outside any task, and will never answer.
      worker.addEventListener('error', (event) => {
        // Otherwise the browser raises it once more, on the page.
        event.preventDefault();
        this.retire(member, `A terrain worker stopped: ${event.message ?? 'its script could not be loaded'}`);
      });
      this.members.add(member);
    }
  }

  private watch({ watchdog, unanswered }: Member): void {
    watchdog.expect(unanswered.size > 0 ? WORKER_PATIENCE_S.terrain : null);
  }

  private retire(member: Member, reason: string): void {
    const calls = [...member.unanswered];
    this.members.delete(member);
    member.unanswered.clear();
    member.watchdog.expect(null);
    member.worker.terminate();
    for (const call of calls) {
      if (call.tries < MOST_TRIES) this.send({ ...call, tries: call.tries + 1 });
      else call.reject(new Error(reason));
    }
  }
}
