import type { Clip } from '../../../editor/clip.ts';
import type { ImportOptions, Layer, LayerSource } from '../../../formats/import/importJob.ts';
import { layerOf } from '../../../formats/import/importJob.ts';
import type { ImportPreview, Picture } from '../../../formats/import/preview.ts';
import type { Encoding, NeedsSize, RawLayout, ReadOptions } from '../../../formats/sources/source.ts';
import { randomId } from '../../../platform/randomId.ts';
import type { BattleMap } from '../../../protocol/setup.ts';
import type { Watch } from '../job.tsx';

/** A file, and how to read it. The worker remembers what it has read by `key`, and reads it again after a cancel. */
export interface FileOrigin {
  readonly kind: 'file';
  readonly key: string;
  readonly file: File;
  readonly read: Omit<ReadOptions, 'onProgress'>;
}

export type Origin = FileOrigin | Extract<LayerSource, { kind: 'flat' | 'seed' }>;

/** What the page is told of a source, which itself stays in the worker. */
export interface Described {
  readonly kind: LayerSource['kind'] | 'map';
  readonly origin: Origin;
  readonly name: string;
  /** Its format and size, in words. */
  readonly about: string;
  readonly picture: Blob;
  /** The picture's width over its height. */
  readonly aspect: number;
  /** How its colours were read, if there is more than one way. */
  readonly encoding: Encoding | null;
  /** How it was read, if nothing in the file says. */
  readonly raw: RawLayout | null;
  readonly defaults: ImportOptions;
}

export interface DraftLayer extends Omit<Layer, 'source'> {
  readonly source: Described;
}

/** A map that is yet to be made. */
export interface Draft {
  readonly layers: readonly DraftLayer[];
  readonly drape: FileOrigin | null;
  readonly options: ImportOptions;
}

export interface DraftPreview extends Omit<ImportPreview, keyof Picture> {
  readonly picture: Blob;
}

/** Works off the page's thread. Each rejects with an InputError that names what is wrong with a file or an option. */
export interface Importer {
  describe(origin: Origin, watch: Watch): Promise<Described | NeedsSize>;
  /** Checks a colour image. */
  readDrape(origin: FileOrigin, watch: Watch): Promise<void>;
  preview(draft: Draft): Promise<DraftPreview>;
  stamp(origin: Origin, watch: Watch): Promise<Clip>;
  make(draft: Draft, watch: Watch): Promise<BattleMap>;
}

export function originOf(file: File, read: FileOrigin['read'] = {}): FileOrigin {
  return { kind: 'file', key: randomId(), file, read };
}

export function draftOf(source: Described): Draft {
  return { layers: [layerOf(source)], drape: null, options: source.defaults };
}

/** With another first layer. Options that the player has changed stay, and the rest follow the new source. */
export function rebased(draft: Draft, source: Described): Draft {
  const [first, ...upper] = draft.layers;
  const changed = Object.entries(draft.options).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(first.source.defaults[name as keyof ImportOptions]),
  );
  return {
    ...draft,
    layers: [{ ...first, source }, ...upper],
    options: { ...source.defaults, ...Object.fromEntries(changed) },
  };
}

/** The kind of its one source, unless layers or a formula make something else of it. */
export function loneKindOf({ layers, options }: Draft): Described['kind'] | null {
  return layers.length === 1 && options.formula.trim() === '' ? layers[0].source.kind : null;
}
