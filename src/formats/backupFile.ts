import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { InputError } from '../core/inputError.ts';
import { wholeNumber } from './schemas.ts';
import { damagedFile, type SealedFormat, seal, unseal } from './sealedFile.ts';

export const BACKUP_EXTENSION = '.obbackup';
/** The length is the index's. Each value's bytes follow that in turn. */
const FORMAT: SealedFormat = { noun: 'backup', signature: 'OBBK', version: 1, lengthCount: 1 };
const MAX_INDEX_BYTES = 1 << 22;
const LATEST_DATE = 8.64e15;

export type StoredValue = string | Uint8Array;

/** Values by their keys. */
export type Parts = ReadonlyMap<string, StoredValue>;

export interface Backup {
  /** In milliseconds since 1970. */
  readonly madeAt: number;
  /** By the name of the place that they were stored in. */
  readonly places: ReadonlyMap<string, Parts>;
}

const INDEX = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    madeAt: wholeNumber(0, LATEST_DATE),
    values: v.array(
      v.strictTuple([v.string(), v.string(), v.picklist(['text', 'bytes']), wholeNumber(0, 0xffff_ffff)]),
    ),
  }),
);

/** The file, in pieces. Nothing is compressed: what is large is so already, and no backup can be a bomb. */
export function encodeBackup({ madeAt, places }: Backup): Uint8Array[] {
  const bodies: Uint8Array[] = [];
  const values = [...places].flatMap(([place, parts]) =>
    [...parts].map(([key, value]) => {
      const body = typeof value === 'string' ? strToU8(value) : value;
      bodies.push(body);
      return [place, key, typeof value === 'string' ? 'text' : 'bytes', body.length];
    }),
  );
  const index = strToU8(JSON.stringify({ madeAt, values }));
  if (index.length > MAX_INDEX_BYTES) throw new InputError('There are too many maps for one backup. Erase some first.');
  return seal(FORMAT, [index.length], [index, ...bodies]);
}

/** Throws an InputError that calls the file `name`. What it gives is never larger than the file. */
export function decodeBackup(name: string, file: Uint8Array): Backup {
  const { lengths, body } = unseal(FORMAT, name, file);
  let [at] = lengths;
  if (at > MAX_INDEX_BYTES) throw damagedFile(name, 'its index is larger than any backup’s');
  const index = v.safeParse(INDEX, strFromU8(body.subarray(0, at)), { abortEarly: true });
  if (!index.success) throw damagedFile(name, 'its index is not valid');
  const { madeAt, values } = index.output;
  if (values.reduce((end, [, , , length]) => end + length, at) !== body.length)
    throw damagedFile(name, 'its parts don’t fill it');
  const places = new Map<string, Map<string, StoredValue>>();
  for (const [place, key, kind, length] of values) {
    const bytes = body.subarray(at, at + length);
    at += length;
    // A copy, since storing a view would store the whole file behind it.
    places.set(
      place,
      (places.get(place) ?? new Map()).set(key, kind === 'text' ? strFromU8(bytes) : new Uint8Array(bytes)),
    );
  }
  return { madeAt, places };
}
