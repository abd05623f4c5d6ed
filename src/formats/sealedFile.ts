import { strToU8 } from 'fflate';
import { HASH_START, hashWords } from '../core/hash.ts';
import { InputError } from '../core/inputError.ts';
import { viewOf } from './bytes.ts';
import { hasTextAt } from './fileKind.ts';

/** Maps, replays and backups all begin so: a signature, and then little-endian 32-bit words. */
const AT = { version: 4, checksum: 8, lengths: 12 } as const;
const WORD_BYTES = 4;

export interface SealedFormat {
  /** As a message names such a file: "map". */
  readonly noun: string;
  readonly signature: string;
  readonly version: number;
  readonly lengthCount: number;
  /** The last length is the body's, and the checksum leaves out what follows that. */
  readonly hasAppendix?: boolean;
}

export function damagedFile(name: string, why: string): InputError {
  return new InputError(`${name} is damaged: ${why}.`);
}

/** The file, in pieces. Its checksum covers the lengths and the body. */
export function seal(format: SealedFormat, lengths: readonly number[], body: readonly Uint8Array[]): Uint8Array[] {
  const head = new Uint8Array(AT.lengths + WORD_BYTES * format.lengthCount);
  const words = viewOf(head);
  head.set(strToU8(format.signature));
  words.setUint32(AT.version, format.version, true);
  for (const [index, length] of lengths.entries()) words.setUint32(AT.lengths + WORD_BYTES * index, length, true);
  words.setUint32(AT.checksum, [head.subarray(AT.lengths), ...body].reduce(hashWords, HASH_START), true);
  return [head, ...body];
}

/** Throws an InputError that calls the file `name`, if it is of another kind, newer or damaged. */
export function unseal(
  { noun, signature, version, lengthCount, hasAppendix }: SealedFormat,
  name: string,
  file: Uint8Array,
): { lengths: number[]; body: Uint8Array; appendix: Uint8Array } {
  const start = AT.lengths + WORD_BYTES * lengthCount;
  if (!hasTextAt(file, 0, signature)) throw new InputError(`${name} is not an Overburden ${noun}.`);
  if (file.length < start) throw damagedFile(name, 'it is cut short');
  const word = (at: number): number => viewOf(file).getUint32(at, true);
  if (word(AT.version) > version) throw new InputError(`${name} is from a newer Overburden.`);
  const lengths = Array.from({ length: lengthCount }, (_, index) => word(AT.lengths + WORD_BYTES * index));
  const end = hasAppendix ? start + lengths[lengthCount - 1] : file.length;
  if (end > file.length) throw damagedFile(name, 'it is cut short');
  if (word(AT.version) !== version || word(AT.checksum) !== hashWords(HASH_START, file.subarray(AT.lengths, end)) >>> 0)
    throw damagedFile(name, 'its checksum is wrong, so it was cut short or changed');
  return { lengths, body: file.subarray(start, end), appendix: file.subarray(end) };
}
