import { type Remote, transfer, wrap } from 'comlink';
import type { IntentMessage, Keeping, MatchWorker, MatchWorkerApi } from '../../workers/match.ts';
import type { ReplayCover, WrittenReplay } from '../../workers/replayWriter.ts';
import { WORKER_PATIENCE_S } from '../content/power.ts';
import type { Resumption } from '../match/resumption.ts';
import type { Frame, MatchDebug } from '../protocol/frame.ts';
import { FramePacking } from '../protocol/packedFrame.ts';
import type { MatchSetup } from '../protocol/setup.ts';
import type { TeamView } from '../protocol/view.ts';
import { MatchFault } from './matchFault.ts';
import { unlessAborted } from './unlessAborted.ts';
import { Watchdog } from './watchdog.ts';

interface MatchListener {
  frames(frames: Frame[]): void;
  error(error: Error): void;
}

class WatchedWorker {
  readonly worker = new Worker(new URL('../../workers/match.ts', import.meta.url), { type: 'module' });
  private readonly failing = new AbortController();
  /** With a MatchFault as its reason. Comlink's calls would wait for ever. */
  readonly failed = this.failing.signal;
  private readonly watchdog = new Watchdog(() => this.failing.abort(new MatchFault('The match stopped answering.')));

  constructor() {
    this.worker.addEventListener('error', (event) => {
      // Otherwise the browser raises it once more, on the page.
      event.preventDefault();
      this.failing.abort(new MatchFault(event.message ?? 'The match could not be loaded.'));
    });
  }

  /** It must be heard from within this time; null lets it be silent. */
  expect(patienceS: number | null): void {
    this.watchdog.expect(patienceS);
  }

  terminate(): void {
    this.expect(null);
    this.worker.terminate();
  }
}

/** The page's end of the match worker. */
export class MatchClient {
  private static spare: WatchedWorker | null = null;
  private readonly remote: Remote<MatchWorker>;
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
    const { port1, port2 } = new MessageChannel();
    const client = new MatchClient(watched, port1, listener);
    try {
      watched.expect(WORKER_PATIENCE_S.starting);
      const starting = wrap<MatchWorkerApi>(watched.worker).start(setup, from, localTanks, transfer(port2, [port2]));
      await unlessAborted(
        starting.then(() => client.remote.sendFirstFrame()),
        watched.failed,
      );
      watched.expect(null);
      watched.failed.addEventListener('abort', () => listener.error(watched.failed.reason));
      return client;
    } catch (error) {
      client.close();
      throw error;
    }
  }

  private constructor(
    private readonly watched: WatchedWorker,
    private readonly line: MessagePort,
    private readonly listener: MatchListener,
  ) {
    this.remote = wrap(line);
    const packing = new FramePacking();
    line.addEventListener('message', ({ data }) => {
      if (Array.isArray(data)) this.hear(data.map((packed) => packing.unpack(packed)));
    });
  }

  setIntents(intents: IntentMessage['intents']): void {
    if (intents.length > 0) this.line.postMessage({ intents } satisfies IntentMessage);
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
    await this.remote.advance(ticks);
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
    void this.lastWork.then(() => this.close());
  }

  /** An open port would keep its listener, and through that the whole battle. */
  private close(): void {
    this.line.close();
    this.watched.terminate();
  }

  private hear(frames: Frame[]): void {
    const isMoreDue = this.isRunning && !frames.at(-1)?.views[0].winners;
    this.watched.expect(isMoreDue ? WORKER_PATIENCE_S.playing : null);
    this.listener.frames(frames);
  }
}
