import { TICK_S } from '../content/units.ts';
import type { BattleSession } from './battle/battleSession.ts';

/** The last explosion plays out for this long before the results. */
const OUTRO_S = 1.6;
/** A longer frame is a stall, and turns the view no farther than this one would. */
const LONGEST_FRAME_S = 0.25;

export interface ClockEvents {
  /** `workMs` is how long the page worked on the frame. */
  drawn(workMs: number): void;
  finished(): void;
  error(error: unknown): void;
}

/** What moves a battle on. */
export interface BattleClock {
  run(): void;
  stop(): void;
  step(ticks: number, isDrawn?: boolean): Promise<void>;
}

/** The match runs by itself in its worker, and the page draws it at the display's rate. */
export class RealClock implements BattleClock {
  private frameRequest = 0;
  private lastFrameMs: number | null = null;
  private outroS = 0;

  constructor(
    private readonly session: BattleSession,
    private readonly on: ClockEvents,
  ) {}

  run(): void {
    this.lastFrameMs = null;
    this.session.run();
    this.frameRequest = requestAnimationFrame(this.frame);
  }

  stop(): void {
    cancelAnimationFrame(this.frameRequest);
    this.session.pause();
  }

  async step(): Promise<void> {
    throw new Error('step() needs clock=manual in the link.');
  }

  private readonly frame = (nowMs: number): void => {
    const dtS = this.lastFrameMs === null ? TICK_S : Math.min(LONGEST_FRAME_S, (nowMs - this.lastFrameMs) / 1000);
    this.lastFrameMs = nowMs;
    this.frameRequest = requestAnimationFrame(this.frame);
    try {
      const startMs = performance.now();
      this.session.play(dtS);
      this.on.drawn(performance.now() - startMs);
    } catch (error) {
      this.on.error(error);
      return;
    }
    if (this.session.finished) this.outroS += dtS;
    if (this.outroS >= OUTRO_S) this.on.finished();
  };
}

/** The match moves only when a script steps it. */
export class ManualClock implements BattleClock {
  /** null while stopped. */
  private running: AbortController | null = null;

  constructor(
    private readonly session: BattleSession,
    private readonly on: ClockEvents,
  ) {}

  run(): void {
    this.running = new AbortController();
  }

  stop(): void {
    this.running?.abort();
    this.running = null;
  }

  async step(ticks: number, isDrawn = true): Promise<void> {
    const signal = this.running?.signal;
    if (!signal) return;
    const startMs = performance.now();
    // A worker that is stopped in mid-step never answers.
    await new Promise((resolve) => {
      signal.onabort = resolve;
      this.session.step(ticks, signal, isDrawn).catch(this.on.error).then(resolve);
    });
    if (signal.aborted) return;
    if (isDrawn) this.on.drawn(performance.now() - startMs);
    if (this.session.finished) this.on.finished();
  }
}
