import { proxy, type Remote, wrap } from 'comlink';
import type { Keeping, MatchWorker, MatchWorkerApi } from '../../workers/match.ts';
import type { ReplayCover, WrittenReplay } from '../../workers/replayWriter.ts';
import { WORKER_PATIENCE_S } from '../content/power.ts';
import type { Resumption } from '../match/resumption.ts';
import type { Intent } from '../protocol/command.ts';
import type { Frame, MatchDebug } from '../protocol/frame.ts';
import type { MatchSetup } from '../protocol/setup.ts';
import type { TeamView } from '../protocol/view.ts';
import { MatchFault } from './matchFault.ts';
import { unlessAborted } from './unlessAborted.ts';
import { expectAnswer } from './watchdog.ts';

interface MatchListener {
  frames(frames: Frame[]): void;
  error(error: Error): void;
}

/** Comlink keeps a callback until its worker lets go, which a terminated one never does. This one can be emptied. */
class FrameLine {
  hear: MatchListener['frames'] | null = null;
  readonly callback = proxy((frames: Frame[]) => this.hear?.(frames));
}

class WatchedWorker {
  readonly worker = new Worker(new URL('../../workers/match.ts', import.meta.url), { type: 'module' });
  private readonly failing = new AbortController();
  /** With a MatchFault as its reason. Comlink's calls would wait for ever. */
  readonly failed = this.failing.signal;
  readonly line = new FrameLine();
  private stopWaiting = (): void => {};

  constructor() {
    this.worker.addEventListener('error', (event) => {
      // Otherwise the browser raises it once more, on the page.
      event.preventDefault();
      this.failing.abort(new MatchFault(event.message ?? 'The match could not be loaded.'));
    });
  }

  /** It must be heard from within this time; null lets it be silent. */
  expect(patienceS: number | null): void {
    this.stopWaiting();
    if (patienceS === null) return;
    this.stopWaiting = expectAnswer(patienceS, () =>
      this.failing.abort(new MatchFault('The match stopped answering.')),
    );
  }

  terminate(): void {
    this.expect(null);
    this.line.hear = null;
    this.worker.terminate();
  }
}

/** The page's end of the match worker. */
export class MatchClient {
  private static spare: WatchedWorker | null = null;
  private isRunning = false;
  private lastWork: Promise<unknown> = Promise.resolve();

  /** Fetches and compiles the physics ahead of the next `start`. */
  static warmUp(): void {
    MatchClient.spare ??= new WatchedWorker();
  }

  static takeWorker(): WatchedWorker {
    const { spare } = MatchClient;
    MatchClient.spare = null;
    if (spare && !spare.failed.aborted) return spare;
    spare?.terminate();
    return new WatchedWorker();
  }

  /** The match starts paused. Its first frame has been delivered when this resolves. */
  static async start(
    setup: MatchSetup,
    from: Resumption | null,
    localTanks: number[],
    listener: MatchListener,
  ): Promise<MatchClient> {
    const watched = MatchClient.takeWorker();
    let client: MatchClient | undefined;
    watched.line.hear = (frames) => (client ? client.hear(frames) : listener.frames(frames));
    try {
      watched.expect(WORKER_PATIENCE_S.starting);
      const starting = wrap<MatchWorkerApi>(watched.worker).start(setup, from, localTanks, watched.line.callback);
      const { remote } = await unlessAborted(
        starting.then((remote) => ({ remote })),
        watched.failed,
      );
      watched.expect(null);
      watched.failed.addEventListener('abort', () => listener.error(watched.failed.reason));
      client = new MatchClient(watched, remote, listener);
      return client;
    } catch (error) {
      watched.terminate();
      throw error;
    }
  }

  private constructor(
    private readonly watched: WatchedWorker,
    private readonly remote: Remote<MatchWorker>,
    private readonly listener: MatchListener,
  ) {}

  setIntent(tank: number, intent: Intent): void {
    void this.remote.setIntent(tank, intent);
  }

  run(): void {
    this.isRunning = true;
    this.watched.expect(WORKER_PATIENCE_S.playing);
    void this.remote.run();
  }

  pause(): void {
    this.isRunning = false;
    this.watched.expect(null);
    void this.remote.pause();
  }

  /** For the manual clock, and for hurrying. The frames have been delivered when this resolves. */
  async step(ticks: number): Promise<void> {
    this.watched.expect(WORKER_PATIENCE_S.playing);
    this.hear(await this.remote.advance(ticks));
  }

  keepAs(keeping: Keeping): Promise<void> {
    return this.remote.keepAs(keeping);
  }

  /** Resolves once it has committed. */
  save(isExact: boolean): Promise<void> {
    return this.remote.save(isExact);
  }

  coverReplay(cover: ReplayCover): Promise<void> {
    return this.remote.coverReplay(cover);
  }

  saveReplay(headline: string | null): Promise<WrittenReplay> {
    return this.remote.saveReplay(headline);
  }

  /** Disposal waits for `work`, which fails if the worker does. */
  outlive<Result>(work: Promise<Result>): Promise<Result> {
    const done = unlessAborted(work, this.watched.failed);
    this.lastWork = Promise.allSettled([this.lastWork, done]).then(() => {});
    return done;
  }

  /** What each local player saw at tick 0. */
  openingViews(): Promise<readonly TeamView[]> {
    return this.remote.openingViews();
  }

  debug(): Promise<MatchDebug & { tickMs: number }> {
    return this.remote.debug();
  }

  dispose(): void {
    this.pause();
    this.watched.expect(WORKER_PATIENCE_S.terrain);
    void this.lastWork.then(() => this.watched.terminate());
  }

  private hear(frames: Frame[]): void {
    const isMoreDue = this.isRunning && !frames.at(-1)?.views[0].winners;
    this.watched.expect(isMoreDue ? WORKER_PATIENCE_S.playing : null);
    this.listener.frames(frames);
  }
}
