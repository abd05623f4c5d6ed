import { proxy, type Remote, wrap } from 'comlink';
import type { MatchWorker, MatchWorkerApi } from '../../workers/match.ts';
import type { Intent } from '../protocol/command.ts';
import type { Frame, MatchDebug } from '../protocol/frame.ts';
import type { MatchSetup } from '../protocol/setup.ts';

export interface MatchListener {
  frames(frames: Frame[]): void;
  error(error: Error): void;
}

interface StartedWorker {
  readonly worker: Worker;
  /** Rejects if the worker fails to load or throws. Comlink's calls would wait for ever. */
  readonly failure: Promise<never>;
}

function startWorker(): StartedWorker {
  const worker = new Worker(new URL('../../workers/match.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', (event) => reject(new Error(event.message ?? 'The match could not be loaded.')));
  });
  // Nobody waits on a spare worker yet; its failure is reported when a match is started on it.
  failure.catch(() => {});
  return { worker, failure };
}

/** The page's end of the match worker. */
export class MatchClient {
  private static spare: StartedWorker | null = null;

  /** Fetches and compiles the physics ahead of the next `start`. */
  static warmUp(): void {
    MatchClient.spare ??= startWorker();
  }

  /** The match starts paused. Its first frame has been delivered when this resolves. */
  static async start(setup: MatchSetup, localTanks: number[], listener: MatchListener): Promise<MatchClient> {
    const started = MatchClient.spare ?? startWorker();
    MatchClient.spare = null;
    const onFrames = proxy((frames: Frame[]) => listener.frames(frames));
    try {
      const starting = wrap<MatchWorkerApi>(started.worker).start(setup, localTanks, onFrames);
      const { remote } = await Promise.race([starting.then((remote) => ({ remote })), started.failure]);
      started.failure.catch((error) => listener.error(error));
      return new MatchClient(started, remote, listener);
    } catch (error) {
      started.worker.terminate();
      throw error;
    }
  }

  private constructor(
    private readonly started: StartedWorker,
    private readonly remote: Remote<MatchWorker>,
    private readonly listener: MatchListener,
  ) {}

  setIntent(tank: number, intent: Intent): void {
    void this.remote.setIntent(tank, intent);
  }

  run(): void {
    void this.remote.run();
  }

  pause(): void {
    void this.remote.pause();
  }

  /** For the manual clock. The frames have been delivered when this resolves. */
  async step(ticks: number): Promise<void> {
    this.listener.frames(await this.remote.advance(ticks));
  }

  debug(): Promise<MatchDebug & { tickMs: number }> {
    return this.remote.debug();
  }

  dispose(): void {
    this.started.worker.terminate();
  }
}
