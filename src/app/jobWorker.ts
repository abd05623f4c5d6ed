import { type Remote, wrap } from 'comlink';
import { InputError } from '../core/inputError.ts';
import { unlessAborted } from './unlessAborted.ts';

/** Asks a worker for something. Aborting `signal` ends the worker, whatever it is in the middle of. */
export type Ask<Api> = <Result>(job: (api: Remote<Api>) => Promise<Result>, signal?: AbortSignal) => Promise<Result>;

/** A worker that starts when it is first asked for something, and again after it has been stopped or has died. */
export class JobWorker<Api> {
  private running: { readonly api: Remote<Api>; readonly ended: AbortSignal; end(why: unknown): void } | null = null;

  constructor(private readonly spawn: () => Worker) {}

  readonly ask: Ask<Api> = async (job, signal) => {
    signal?.throwIfAborted();
    this.running ??= this.start();
    const { api, ended, end } = this.running;
    const abort = (): void => end(signal?.reason);
    signal?.addEventListener('abort', abort);
    try {
      return await unlessAborted(job(api), ended);
    } catch (error) {
      // An error keeps its name between threads, but not its class.
      throw error instanceof Error && error.name === 'InputError' ? new InputError(error.message) : error;
    } finally {
      signal?.removeEventListener('abort', abort);
    }
  };

  /** Jobs that are under way reject. */
  stop(): void {
    this.running?.end(new DOMException('The work was stopped.', 'AbortError'));
  }

  private start(): NonNullable<JobWorker<Api>['running']> {
    const worker = this.spawn();
    const api = wrap<Api>(worker);
    const ending = new AbortController();
    const end = (why: unknown): void => {
      worker.terminate();
      if (this.running?.api === api) this.running = null;
      ending.abort(why);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      end(new Error(event.message ?? 'Part of the game could not be loaded.'));
    };
    return { api, ended: ending.signal, end };
  }
}

/** Each job has a worker to itself, which gives its memory back when the job is done. */
export function workerPerJob<Api>(spawn: () => Worker): Ask<Api> {
  return (job, signal) => {
    const worker = new JobWorker<Api>(spawn);
    return worker.ask(job, signal).finally(() => worker.stop());
  };
}
