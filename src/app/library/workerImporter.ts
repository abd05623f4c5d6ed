import type { Clip } from '../../editor/clip.ts';
import type { NeedsSize } from '../../formats/sources/source.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import type { Described, Draft, DraftPreview, FileOrigin, Importer, Origin } from '../../ui/library/import/draft.ts';
import type { Watch } from '../../ui/library/job.tsx';
import { JobWorker } from '../jobWorker.ts';
import type { ImportTasks } from './importTasks.ts';
import { telling } from './telling.ts';

/** A cancel ends the worker, since a decoder can't be interrupted. */
export class WorkerImporter implements Importer {
  private readonly worker = new JobWorker<ImportTasks>(
    () => new Worker(new URL('../../../workers/importer.ts', import.meta.url), { type: 'module' }),
  );

  describe(origin: Origin, watch: Watch): Promise<Described | NeedsSize> {
    return this.worker.ask<Described | NeedsSize>(
      (tasks) => tasks.describe(origin, telling(watch, 'Reading')),
      watch.signal,
    );
  }

  readDrape(origin: FileOrigin, watch: Watch): Promise<void> {
    return this.worker.ask((tasks) => tasks.readDrape(origin, telling(watch, 'Reading')), watch.signal);
  }

  preview(draft: Draft): Promise<DraftPreview> {
    return this.worker.ask((tasks) => tasks.preview(draft));
  }

  stamp(origin: Origin, watch: Watch): Promise<Clip> {
    return this.worker.ask((tasks) => tasks.stamp(origin, telling(watch, 'Reading')), watch.signal);
  }

  make(draft: Draft, watch: Watch): Promise<BattleMap> {
    return this.worker.ask((tasks) => tasks.make(draft, telling(watch, 'Laying down the strata')), watch.signal);
  }

  /** Gives back the memory of all that was read. */
  rest(): void {
    this.worker.stop();
  }
}
