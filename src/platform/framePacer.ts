/** A display's frames come unevenly, so one this early still counts as due. */
const SLACK_MS = 4;
/** A longer frame is a stall, and moves things no farther than this one would. */
const LONGEST_FRAME_S = 0.25;

/** Calls `draw` on the display's frames, at most `capFps` times a second. At rest it asks the browser for nothing. */
export class FramePacer {
  private isRunning = false;
  private frameRequest: number | null = null;
  private dueMs = -Infinity;
  private lastFrameMs: number | null = null;

  /** `dtS` is the time since the last frame, and 0 for the first after a rest. */
  constructor(
    private readonly draw: (dtS: number, nowS: number) => void,
    private readonly capFps: () => number,
  ) {}

  run(): void {
    this.isRunning = true;
    this.drawOnce();
  }

  stop(): void {
    if (this.frameRequest !== null) cancelAnimationFrame(this.frameRequest);
    this.isRunning = false;
    this.frameRequest = null;
    this.lastFrameMs = null;
  }

  /** For a still picture that has changed. Calls before the frame comes share it. */
  drawOnce(): void {
    this.frameRequest ??= requestAnimationFrame(this.frame);
  }

  private readonly frame = (nowMs: number): void => {
    const isDue = nowMs >= this.dueMs - SLACK_MS;
    this.frameRequest = null;
    if (this.isRunning || !isDue) this.drawOnce();
    if (!isDue) return;
    const intervalMs = 1000 / this.capFps();
    // Counting from when it was due holds the cap on a display whose rate is no multiple of it.
    this.dueMs = (nowMs - this.dueMs < intervalMs ? this.dueMs : nowMs) + intervalMs;
    const dtS = Math.min(LONGEST_FRAME_S, (nowMs - (this.lastFrameMs ?? nowMs)) / 1000);
    this.lastFrameMs = this.isRunning ? nowMs : null;
    this.draw(dtS, nowMs / 1000);
  };
}
