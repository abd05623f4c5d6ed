import type { Signal } from '@preact/signals';
import type { CheckerTasks } from '../../../workers/checker.ts';
import type { EditorDocument } from '../../editor/document.ts';
import type { CheckState } from '../../ui/editor/editorModel.ts';
import { JobWorker } from '../jobWorker.ts';

/** Strokes come in runs, and only the last is worth checking. */
const SETTLE_MS = 500;

/** Checks the map in a worker, whenever a report is wanted and the last is out of date. */
export class LiveCheck {
  private readonly worker = new JobWorker<CheckerTasks>(
    () => new Worker(new URL('../../../workers/checker.ts', import.meta.url), { type: 'module' }),
  );
  /** The revision that has been checked, or is being. */
  private revision: number | null = null;
  private running: AbortController | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly document: EditorDocument,
    private readonly state: Signal<CheckState>,
  ) {}

  /** Call it whenever the map or the wish may have changed. */
  follow(isWanted: boolean): void {
    if (isWanted && this.revision === this.document.revision) return;
    if (this.running || this.state.peek().fault) this.revision = null;
    this.running?.abort();
    this.running = null;
    clearTimeout(this.timer);
    if (!isWanted) {
      this.worker.stop();
      return;
    }
    const { report } = this.state.peek();
    const running = new AbortController();
    [this.running, this.revision] = [running, this.document.revision];
    this.state.value = { report, isRunning: true, fault: null };
    this.timer = setTimeout(() => this.run(running.signal), report ? SETTLE_MS : 0);
  }

  private async run(signal: AbortSignal): Promise<void> {
    const outcome = await this.worker
      .ask((tasks) => tasks.checkMap(this.document.toMap()), signal)
      .then(
        (report) => ({ report, fault: null }),
        (error: Error) => ({ report: null, fault: `The check failed: ${error.message}` }),
      );
    if (signal.aborted) return;
    this.running = null;
    this.state.value = { ...outcome, isRunning: false };
  }
}
