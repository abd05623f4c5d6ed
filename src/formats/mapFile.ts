import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { MAP_HEIGHT, MAP_SIDE } from '../content/maps.ts';
import { HASH_START, hashWords } from '../core/hash.ts';
import { InputError } from '../core/inputError.ts';
import type { BattleMap } from '../protocol/setup.ts';
import { decodeColumns, encodeColumns } from './columnRuns.ts';
import { hasTextAt } from './fileKind.ts';
import { decodeHeader, encodeHeader } from './mapHeader.ts';

const SIGNATURE = 'OBMP';
const VERSION = 1;
/** Little-endian 32-bit words, and then one deflate stream. The checksum covers all that follows it. */
const AT = { version: 4, checksum: 8, headerLength: 12, runsLength: 16, stream: 20 } as const;
const MAX_HEADER_BYTES = 1 << 18;
const MAX_RUN_BYTES = 2 * MAP_SIDE * MAP_SIDE * MAP_HEIGHT;

function checksumOf(file: Uint8Array): number {
  return hashWords(HASH_START, file.subarray(AT.headerLength)) >>> 0;
}

/** A map as bytes that owe nothing to how it lies in memory. docs/formats.md has the layout. */
export function encodeMap(map: BattleMap): Uint8Array {
  const header = strToU8(encodeHeader(map));
  const runs = encodeColumns(map.world);
  const body = new Uint8Array(header.length + runs.length);
  body.set(header);
  body.set(runs, header.length);
  const stream = deflateSync(body, { level: 3 });
  const file = new Uint8Array(AT.stream + stream.length);
  const words = new DataView(file.buffer);
  file.set(strToU8(SIGNATURE));
  file.set(stream, AT.stream);
  words.setUint32(AT.version, VERSION, true);
  words.setUint32(AT.headerLength, header.length, true);
  words.setUint32(AT.runsLength, runs.length, true);
  words.setUint32(AT.checksum, checksumOf(file), true);
  return file;
}

/** Throws an InputError that calls the file `name`. Each size is checked before anything that large is made. */
export function decodeMap(name: string, file: Uint8Array): BattleMap {
  const damaged = (why: string, cause?: unknown): InputError =>
    new InputError(`${name} is damaged: ${why}.`, { cause });
  if (!hasTextAt(file, 0, SIGNATURE)) throw new InputError(`${name} is not an Overburden map.`);
  if (file.length < AT.stream) throw damaged('it is cut short');
  const words = new DataView(file.buffer, file.byteOffset);
  const word = (at: number): number => words.getUint32(at, true);
  if (word(AT.version) > VERSION) throw new InputError(`${name} is from a newer Overburden.`);
  if (word(AT.version) !== VERSION || word(AT.checksum) !== checksumOf(file)) throw damaged('its checksum is wrong');
  const [headerLength, runsLength] = [word(AT.headerLength), word(AT.runsLength)];
  if (headerLength > MAX_HEADER_BYTES || runsLength > MAX_RUN_BYTES) throw damaged('it is larger than any map');

  let body: Uint8Array;
  try {
    body = inflateSync(file.subarray(AT.stream), { out: new Uint8Array(headerLength + runsLength) });
  } catch (cause) {
    throw damaged('it can’t be unpacked', cause);
  }
  const map = decodeHeader(name, strFromU8(body.subarray(0, headerLength)));
  const world = decodeColumns(map.world, body.subarray(headerLength));
  if (!world) throw damaged('its voxels don’t fit its size and palette');
  return { ...map, world };
}
