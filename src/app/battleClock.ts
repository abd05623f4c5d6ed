import { TICK_S } from '../content/units.ts';
import { FramePacer } from '../platform/framePacer.ts';
import { ResolutionGovernor } from '../platform/resolutionGovernor.ts';
import type { BattleSession } from './battle/battleSession.ts';

/** The last explosion plays out for this long before the results. */
const OUTRO_S = 1.6;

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

/** The match runs by itself in its worker, and the page draws it as often and as finely as it can afford. */
export class RealClock implements BattleClock {
  private readonly pacer = new FramePacer(
    (dtS) => this.frame(dtS || TICK_S),
    () => this.session.viewport.allowance.capFps,
  );
  private governor: ResolutionGovernor | null = null;
  private outroS = 0;

  constructor(
    private readonly session: BattleSession,
    private readonly on: ClockEvents,
  ) {}

  run(): void {
    this.session.run();
    this.pacer.run();
  }

  stop(): void {
    this.pacer.stop();
    this.session.pause();
  }

  async step(): Promise<void> {
    throw new Error('step() needs clock=manual in the link.');
  }

  private frame(dtS: number): void {
    try {
      const startMs = performance.now();
      this.adaptResolution(dtS);
      this.session.play(dtS);
      this.on.drawn(performance.now() - startMs);
    } catch (error) {
      this.on.error(error);
      return;
    }
    if (this.session.finished) this.outroS += dtS;
    if (this.outroS >= OUTRO_S) this.on.finished();
  }

  private adaptResolution(dtS: number): void {
    const { allowance, renderer } = this.session.viewport;
    if (this.governor?.allowance !== allowance) this.governor = new ResolutionGovernor(allowance);
    this.governor.note(dtS);
    renderer.setResolutionScale(this.governor.scale);
  }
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
