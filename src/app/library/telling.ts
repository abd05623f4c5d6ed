import { proxy } from 'comlink';
import type { Progress } from '../../formats/sources/source.ts';
import type { Watch } from '../../ui/library/job.tsx';

/** A worker's way to report its progress. Comlink keeps it for good once the worker is ended, so it holds no map. */
export function telling({ progress }: Watch, what: string): Progress {
  return proxy((share: number) => progress(what, share));
}
