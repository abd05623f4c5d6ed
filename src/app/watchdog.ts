const BEAT_MS = 1000;

/**
 * Notices a worker that has fallen silent. It counts beats and reads no clock, so time in which the page itself was
 * asleep or stalled is not held against the worker.
 */
export class Watchdog {
  private timer: ReturnType<typeof setInterval> | undefined;
  private beatsLeft = 0;

  constructor(private readonly onSilence: () => void) {}

  /** It must be called again within this time, to the nearest beat; null lets the worker be silent. */
  expect(patienceS: number | null): void {
    if (patienceS === null) {
      clearInterval(this.timer);
      this.timer = undefined;
      return;
    }
    this.beatsLeft = (patienceS * 1000) / BEAT_MS;
    this.timer ??= setInterval(() => {
      if (--this.beatsLeft > 0) return;
      this.expect(null);
      this.onSilence();
    }, BEAT_MS);
  }
}
