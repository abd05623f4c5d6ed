import { useState } from 'preact/hooks';
import { InputError } from '../../../core/inputError.ts';
import type { ImportOptions } from '../../../formats/import/importJob.ts';
import type { RawLayout } from '../../../formats/sources/source.ts';
import { type Job, useJob } from '../job.tsx';
import { type Described, type Draft, type Importer, type Origin, originOf } from './draft.ts';
import type { Reading } from './readingDialog.tsx';

/** A draft, and the ways to change it. One that needs a source read changes nothing until that has gone well. */
export interface Drafting {
  readonly draft: Draft;
  /** The file that is being read. */
  readonly reading: Reading | null;
  /** The making of land from a seed. */
  readonly sowing: Job;
  change(change: Partial<Draft>): void;
  changeOptions(change: Partial<ImportOptions>): void;
  load(origin: Origin, place: (draft: Draft, source: Described) => Draft, doubted?: RawLayout): void;
  loadDrape(file: File): void;
  endReading(): void;
  freshSeed(): number;
}

export function useDrafting(importer: Importer, first: Draft, freshSeed: () => number): Drafting {
  const [draft, setDraft] = useState(first);
  const [reading, setReading] = useState<Reading | null>(null);
  const sowing = useJob();
  const change: Drafting['change'] = (changed) => setDraft((now) => ({ ...now, ...changed }));
  const load: Drafting['load'] = (asked, place, doubted) => {
    const take = async (origin: Origin, watch: Parameters<Reading['take']>[1]): ReturnType<Reading['take']> => {
      const source = await importer.describe(origin, watch);
      if (source.kind === 'needsSize') return source;
      if (source.kind === 'map') throw new InputError(`${source.name} is a finished map. Open it from the library.`);
      setDraft((now) => place(now, source));
    };
    if (asked.kind === 'file') setReading({ origin: asked, take, doubted });
    else sowing.start('Making land', (watch) => take(asked, watch));
  };
  const takeDrape: Reading['take'] = async (drape, watch) => {
    await importer.readDrape(drape, watch);
    change({ drape });
    return undefined;
  };
  return {
    ...{ draft, reading, sowing, change, load, freshSeed },
    changeOptions: (changed) => setDraft((now) => ({ ...now, options: { ...now.options, ...changed } })),
    loadDrape: (file) => setReading({ origin: originOf(file), take: takeDrape }),
    endReading: () => setReading(null),
  };
}
