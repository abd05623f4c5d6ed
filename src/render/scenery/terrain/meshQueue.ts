import type { ChunkLevels } from '../../../meshing/chunkLevels.ts';
import type { MeshJob } from '../../../meshing/meshJob.ts';
import type { MeshService } from '../../../meshing/meshService.ts';
import { QUAD_WORDS } from '../../../meshing/quad.ts';

const LOAD_BATCH_CHUNKS = 48;
/** One more than a worker is busy with, so that it never waits for the page. */
const LOAD_BATCHES_PER_WORKER = 2;
/** Loading that nobody waits for takes about this share of the page's time, so that no frame has much of it. */
const UNHURRIED_SHARE = 1 / 16;
/** For each batch, so that a stall is not followed by a long sleep. */
const LONGEST_REST_MS = 30;

/** As many as a blast touches. Meshing them on the page costs about what sending them away would. */
const MOST_QUICK_CHUNKS = 12;
/** An edit of more, such as of a whole map, is sent and shown in parts, since each costs the page one task. */
const MOST_BATCH_CHUNKS = 256;
/** A chunk that the page meshed gets its levels of detail once it has been left alone for this many frames. */
const QUIET_FRAMES = 30;

interface MeshClient {
  /** Null where there are surely no faces. */
  jobFor(chunk: number): MeshJob | null;
  /** Here and now, without levels of detail. */
  meshQuickly(job: MeshJob): ChunkLevels;
  /** Unless `isEdit`, the chunk is being loaded or has the shape that it had. */
  install(chunk: number, mesh: ChunkLevels | null, isEdit: boolean): void;
}

/** Meshes that were made from the world at one moment, and are shown at one moment. */
interface Batch {
  readonly ticket: number;
  readonly isEdit: boolean;
  readonly chunks: readonly number[];
  readonly meshes: readonly (ChunkLevels | null)[];
}

function timed<Result>(job: () => Result): [result: Result, ms: number] {
  const startMs = performance.now();
  return [job(), performance.now() - startMs];
}

/**
 * A frame meshes its own edits if they are few, so that a crater is seen with its blast. Others go to the workers,
 * and never wait behind loading. One batch of them is out at a time, and takes all that changed while the last was
 * out: so its meshes fit each other and those on show, and a drill that cuts every tick can't starve its chunk.
 */
export class MeshQueue {
  private readonly edited = new Set<number>();
  /** The chunks that lack their levels, oldest first, with the frame of their last edit. */
  private readonly rough = new Map<number, number>();
  private readonly ready: Batch[] = [];
  private readonly shownTickets = new Map<number, number>();
  private editing: Promise<void> | null = null;
  private loading: Promise<unknown> | null = null;
  /** Batches of edits that have been sent, and are not yet shown. */
  private editsOut = 0;
  /** Of calls to `settled`. No frame may be coming for these. */
  private waitingCount = 0;
  private frame = 0;
  private lastTicket = 0;
  private unshownCount = 0;
  private isStopped = false;

  constructor(
    private readonly service: MeshService,
    private readonly client: MeshClient,
  ) {}

  get pending(): number {
    return this.edited.size + this.unshownCount;
  }

  /** Meshes and installs the chunks, in order. Unless `isHurried`, it rests between batches while nobody waits for it. */
  async load(chunks: readonly number[], onProgress: (share: number) => void, isHurried = true): Promise<void> {
    const lanes = LOAD_BATCHES_PER_WORKER * this.service.workerCount;
    let next = 0;
    let doneCount = 0;
    this.unshownCount += chunks.length;
    const work = async (): Promise<void> => {
      while (next < chunks.length && !this.isStopped) {
        const batchChunks = chunks.slice(next, next + LOAD_BATCH_CHUNKS);
        next += batchChunks.length;
        const [meshing, sendMs] = timed(() => this.mesh(batchChunks, false));
        const batch = await meshing;
        if (this.isStopped) return;
        const [, installMs] = timed(() => this.install(batch));
        doneCount += batchChunks.length;
        onProgress(doneCount / chunks.length);
        if (isHurried || this.waitingCount > 0) continue;
        const restMs = lanes * Math.min(LONGEST_REST_MS, (sendMs + installMs) / UNHURRIED_SHARE);
        await new Promise((resolve) => setTimeout(resolve, restMs));
      }
    };
    this.loading = Promise.all(Array.from({ length: lanes }, work));
    await this.loading;
  }

  remesh(chunks: Iterable<number>): void {
    for (const chunk of chunks) this.edited.add(chunk);
    if (this.editing) return;
    this.editing = this.meshEdits();
    // Whoever owns the service reports its failure, and `settled` still rejects.
    this.editing.catch(() => {});
  }

  /** Once a frame. Installs whole batches, oldest first, until the budget is spent. */
  installReady(budgetQuads: number): void {
    this.installUpTo(budgetQuads);
    this.frame++;
    // New meshes must not come before older ones beside them.
    if (this.editsOut > 0) return;
    if (this.edited.size === 0) this.refineQuiet();
    else if (this.edited.size <= MOST_QUICK_CHUNKS) this.meshEditsHere();
  }

  /** Waits for the workers, and installs everything. */
  async settled(): Promise<void> {
    this.waitingCount++;
    try {
      await this.loading;
      while (this.editing) await this.editing;
    } finally {
      this.waitingCount--;
    }
    this.installReady(Infinity);
  }

  stop(): void {
    this.isStopped = true;
    this.ready.length = 0;
  }

  private installUpTo(budgetQuads: number): void {
    for (let spent = 0; spent < budgetQuads && this.ready.length > 0; )
      spent += this.install(this.ready.shift() as Batch);
  }

  private async meshEdits(): Promise<void> {
    // The edits of one frame arrive one by one; this lets them all into the first batch.
    await Promise.resolve();
    try {
      while (this.edited.size > 0 && !this.isStopped) {
        const batch = await this.mesh(this.takeEdited(), true);
        if (!this.isStopped) this.ready.push(batch);
        if (this.waitingCount > 0) this.installUpTo(Infinity);
      }
    } finally {
      this.editing = null;
    }
  }

  private meshEditsHere(): void {
    const { client, rough } = this;
    const chunks = this.takeEdited();
    const meshes = chunks.map((chunk) => client.jobFor(chunk)).map((job) => job && client.meshQuickly(job));
    this.install({ ticket: ++this.lastTicket, isEdit: true, chunks, meshes });
    for (const chunk of chunks) rough.set(chunk, this.frame);
  }

  private takeEdited(): number[] {
    const chunks: number[] = [];
    for (const chunk of this.edited) {
      this.edited.delete(chunk);
      this.rough.delete(chunk);
      if (chunks.push(chunk) === MOST_BATCH_CHUNKS) break;
    }
    this.unshownCount += chunks.length;
    this.editsOut++;
    return chunks;
  }

  private refineQuiet(): void {
    const chunks: number[] = [];
    for (const [chunk, frame] of this.rough) {
      if (frame + QUIET_FRAMES > this.frame || chunks.length === MOST_QUICK_CHUNKS) break;
      this.rough.delete(chunk);
      chunks.push(chunk);
    }
    if (chunks.length === 0 || this.isStopped) return;
    this.mesh(chunks, false).then(
      (batch) => this.isStopped || this.replaceMeshes(batch),
      () => {},
    );
  }

  private async mesh(chunks: readonly number[], isEdit: boolean): Promise<Batch> {
    const ticket = ++this.lastTicket;
    const jobs = chunks.map((chunk) => this.client.jobFor(chunk));
    const realJobs = jobs.filter((job) => job !== null);
    const made = realJobs.length > 0 ? await this.service.mesh(realJobs) : [];
    let next = 0;
    return { ticket, isEdit, chunks, meshes: jobs.map((job) => (job ? made[next++] : null)) };
  }

  /** Returns how many quads went in. */
  private install(batch: Batch): number {
    this.unshownCount -= batch.chunks.length;
    if (batch.isEdit) this.editsOut--;
    return this.replaceMeshes(batch);
  }

  private replaceMeshes({ ticket, isEdit, chunks, meshes }: Batch): number {
    let words = 0;
    chunks.forEach((chunk, index) => {
      if (ticket < (this.shownTickets.get(chunk) ?? 0)) return;
      this.shownTickets.set(chunk, ticket);
      this.client.install(chunk, meshes[index], isEdit);
      words += meshes[index]?.shaded.quads.length ?? 0;
    });
    return words / QUAD_WORDS;
  }
}
