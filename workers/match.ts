import { expose, type ProxyMarked, proxy } from 'comlink';
import { TICK_S } from '../src/content/units.ts';
import { lerp } from '../src/core/scalar.ts';
import { LocalPlay } from '../src/match/localPlay.ts';
import { Match } from '../src/match/match.ts';
import { rehearse } from '../src/match/rehearsal.ts';
import type { Intent } from '../src/protocol/command.ts';
import type { Frame, MatchDebug } from '../src/protocol/frame.ts';
import type { MatchSetup } from '../src/protocol/setup.ts';

const TICK_MS = TICK_S * 1000;
/** After a longer stall the battle goes on from where it was, and doesn't race to catch up. */
const MAX_CATCH_UP_TICKS = 8;

/** Begins as the worker loads, which is while the title shows or the map is made. */
const rehearsal = rehearse();

/** Runs one match on its own clock, so that a slow page never slows the battle. */
export class MatchWorker {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private tickMs = 0;

  private constructor(
    private readonly play: LocalPlay,
    private readonly sendFrames: (frames: Frame[]) => void,
  ) {}

  static async start(
    setup: MatchSetup,
    localTanks: number[],
    sendFrames: (frames: Frame[]) => unknown,
  ): Promise<MatchWorker & ProxyMarked> {
    await rehearsal;
    const play = new LocalPlay(await Match.create(setup), localTanks);
    await sendFrames([play.firstFrame()]);
    return proxy(new MatchWorker(play, sendFrames));
  }

  setIntent(tank: number, intent: Intent): void {
    this.play.setIntent(tank, intent);
  }

  run(): void {
    this.pause();
    let dueMs = performance.now();
    const wake = (): void => {
      dueMs = Math.max(dueMs, performance.now() - MAX_CATCH_UP_TICKS * TICK_MS);
      const frames = this.advance(Math.floor((performance.now() - dueMs) / TICK_MS) + 1);
      dueMs += frames.length * TICK_MS;
      if (frames.length > 0) this.sendFrames(frames);
      if (!this.play.match.isOver) this.timer = setTimeout(wake, Math.ceil(dueMs - performance.now()));
    };
    // From a timer, so that a fault surfaces as the worker's error like that of any later tick.
    this.timer = setTimeout(wake);
  }

  pause(): void {
    clearTimeout(this.timer);
  }

  /** Runs up to `ticks` ticks, fewer if the match ends. */
  advance(ticks: number): Frame[] {
    const frames: Frame[] = [];
    while (frames.length < ticks && !this.play.match.isOver) {
      const startMs = performance.now();
      frames.push(this.play.step());
      this.tickMs = lerp(this.tickMs, performance.now() - startMs, 0.05);
    }
    return frames;
  }

  debug(): MatchDebug & { tickMs: number } {
    return { ...this.play.match.debug(), tickMs: this.tickMs };
  }
}

const api = { start: MatchWorker.start };
export type MatchWorkerApi = typeof api;

expose(api);
