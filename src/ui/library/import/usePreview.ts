import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { causeOf } from '../job.tsx';
import type { Draft, DraftPreview, Importer } from './draft.ts';

interface Previewing {
  /** The last that could be made. */
  readonly preview: DraftPreview | null;
  readonly fault: string | null;
  readonly isStale: boolean;
}

/** One preview is made at a time, of the newest draft, so that dragging a slider queues nothing. */
export function usePreview(importer: Importer, draft: Draft | null): Previewing {
  const [shown, setShown] = useState<Omit<Previewing, 'isStale'> & { of?: string }>({ preview: null, fault: null });
  // The name makes no difference to the land.
  const wanted = draft && JSON.stringify({ ...draft, options: { ...draft.options, name: '' } });
  const isBusy = useRef(false);
  useLayoutEffect(() => {
    if (!draft || !wanted || isBusy.current || shown.of === wanted) return;
    isBusy.current = true;
    const show = (next: typeof shown): void => {
      isBusy.current = false;
      setShown(next);
    };
    importer.preview(draft).then(
      (preview) => show({ preview, fault: null, of: wanted }),
      // Cancelling other work ends the worker, and this is then asked for again.
      (error) => show(error?.name === 'AbortError' ? { ...shown } : { ...shown, fault: causeOf(error), of: wanted }),
    );
  }, [wanted, shown]);
  return { ...shown, isStale: shown.of !== wanted };
}
