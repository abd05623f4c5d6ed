import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { HASH_START, hashWords } from '../core/hash.ts';
import { InputError } from '../core/inputError.ts';
import { hasTextAt } from './fileKind.ts';
import { wholeNumber } from './schemas.ts';

export const BACKUP_EXTENSION = '.obbackup';
const SIGNATURE = 'OBBK';
const VERSION = 1;
/** Little-endian 32-bit words, the index, and then each value's bytes in turn. The checksum covers all that follows it. */
const AT = { version: 4, checksum: 8, indexLength: 12, index: 16 } as const;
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
  const head = new Uint8Array(AT.index);
  const words = new DataView(head.buffer);
  head.set(strToU8(SIGNATURE));
  words.setUint32(AT.version, VERSION, true);
  words.setUint32(AT.indexLength, index.length, true);
  const checksum = [head.subarray(AT.indexLength), index, ...bodies].reduce(hashWords, HASH_START);
  words.setUint32(AT.checksum, checksum >>> 0, true);
  return [head, index, ...bodies];
}

/** Throws an InputError that calls the file `name`. What it gives is never larger than the file. */
export function decodeBackup(name: string, file: Uint8Array): Backup {
  const damaged = (why: string): InputError => new InputError(`${name} is damaged: ${why}.`);
  if (!hasTextAt(file, 0, SIGNATURE)) throw new InputError(`${name} is not an Overburden backup.`);
  if (file.length < AT.index) throw damaged('it is cut short');
  const words = new DataView(file.buffer, file.byteOffset);
  const word = (at: number): number => words.getUint32(at, true);
  if (word(AT.version) > VERSION) throw new InputError(`${name} is from a newer Overburden.`);
  const checksum = hashWords(HASH_START, file.subarray(AT.indexLength)) >>> 0;
  if (word(AT.version) !== VERSION || word(AT.checksum) !== checksum) throw damaged('its checksum is wrong');
  if (word(AT.indexLength) > MAX_INDEX_BYTES) throw damaged('its index is larger than any backup’s');
  let at = AT.index + word(AT.indexLength);
  const index = v.safeParse(INDEX, strFromU8(file.subarray(AT.index, at)), { abortEarly: true });
  if (!index.success) throw damaged('its index is not valid');
  const { madeAt, values } = index.output;
  if (values.reduce((end, [, , , length]) => end + length, at) !== file.length)
    throw damaged('its parts don’t fill it');
  const places = new Map<string, Map<string, StoredValue>>();
  for (const [place, key, kind, length] of values) {
    const body = file.subarray(at, at + length);
    at += length;
    // A copy, since storing a view would store the whole file behind it.
    places.set(
      place,
      (places.get(place) ?? new Map()).set(key, kind === 'text' ? strFromU8(body) : new Uint8Array(body)),
    );
  }
  return { madeAt, places };
}
