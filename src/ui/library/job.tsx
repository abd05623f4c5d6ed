import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../../core/inputError.ts';
import { storageFaultOf } from '../../platform/database.ts';
import { Dialog } from '../menu/dialog.tsx';
import { MenuButton } from '../menu/menuButton.tsx';
import { Notice } from '../menu/menuPage.tsx';

/** What long work is given. Once `signal` is aborted it stops, and rejects. */
export interface Watch {
  readonly signal: AbortSignal;
  /** null where there is no telling. */
  progress(what: string, share: number | null): void;
}

interface Progress {
  readonly what: string;
  readonly share: number | null;
}

/** One piece of work at a time, which stops when the next begins or its screen goes. */
export interface Job {
  /** null while there is none. */
  readonly progress: Progress | null;
  /** Why the last one failed. */
  readonly fault: string | null;
  start<Result>(what: string, work: (watch: Watch) => Promise<Result>, done?: (result: Result) => void): void;
  cancel(): void;
}

export function causeOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (storageFaultOf(error) === 'full') return 'There is no room left in this browser’s storage. Nothing was changed.';
  return `That didn’t work, and nothing was changed: ${error instanceof Error ? error.message : error}`;
}

export function useJob(): Job {
  const [progress, setProgress] = useState<Progress | null>(null);
  const [fault, setFault] = useState<string | null>(null);
  const attempt = useRef<AbortController | null>(null);
  useLayoutEffect(() => () => attempt.current?.abort(), []);
  const cancel = (): void => {
    attempt.current?.abort();
    setProgress(null);
    setFault(null);
  };
  const run = async <Result,>(
    what: string,
    work: (watch: Watch) => Promise<Result>,
    done?: (result: Result) => void,
  ): Promise<void> => {
    cancel();
    attempt.current = new AbortController();
    const { signal } = attempt.current;
    setProgress({ what, share: null });
    try {
      const result = await work({ signal, progress: (what, share) => signal.aborted || setProgress({ what, share }) });
      if (!signal.aborted) done?.(result);
    } catch (error) {
      if (!signal.aborted) setFault(causeOf(error));
    }
    if (!signal.aborted) setProgress(null);
  };
  return { progress, fault, start: (what, work, done) => void run(what, work, done), cancel };
}

export function JobProgress({ job, onCancel = job.cancel }: { job: Job; onCancel?: () => void }): JSX.Element | null {
  if (!job.progress) return null;
  const { what, share } = job.progress;
  return (
    <div class="job">
      <p role="status">{what}…</p>
      <div
        class={share === null ? 'bar endless' : 'bar'}
        role="progressbar"
        aria-label={what}
        aria-valuenow={share === null ? undefined : Math.round(share * 100)}
      >
        <i style={{ scale: `${share ?? 0.3} 1` }} />
      </div>
      <MenuButton icon="close" sound="back" onPress={onCancel}>
        Cancel
      </MenuButton>
    </div>
  );
}

interface WaitingProps {
  readonly title: string;
  readonly work: (watch: Watch) => Promise<unknown>;
  readonly onClose: () => void;
}

/** It closes by itself unless the work fails. */
export function WaitingDialog({ title, work, onClose }: WaitingProps): JSX.Element {
  const job = useJob();
  useLayoutEffect(() => job.start('Opening', work, onClose), []);
  return (
    <Dialog title={title} kind="named waiting" onClose={onClose}>
      <JobProgress job={job} onCancel={onClose} />
      <Notice text={job.fault} />
    </Dialog>
  );
}
