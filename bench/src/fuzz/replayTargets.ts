import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { HASH_START, hashWords } from '../../../src/core/hash.ts';
import { decodeReplay } from '../../../src/formats/replayFile.ts';
import { decodeLabel } from '../../../src/formats/replayLabel.ts';
import { ints } from '../../../tests/scenes/sourceFiles.ts';
import { below, type Mutation, mutateBytes, mutateJson } from './mutations.ts';
import { fixture, target } from './target.ts';

const AT = { checksum: 8, headerLength: 12, streamLength: 20, stream: 24 };
const FIXTURE_RULES = '000000000001';

/** Changes the header, the commands or the packed stream, and then mends the lengths and the checksum. */
const mutateReplay: Mutation<Uint8Array> = (bytes, stream) => {
  const file = Buffer.from(bytes);
  const kind = below(stream, 8);
  if (kind === 0) return mutateBytes(file, stream);
  const end = AT.stream + file.readUInt32LE(AT.streamLength);
  const body = inflateRawSync(file.subarray(AT.stream, end));
  const headerLength = file.readUInt32LE(AT.headerLength);
  let [header, blocks]: Uint8Array[] = [body.subarray(0, headerLength), body.subarray(headerLength)];
  if (kind > 4) header = Buffer.from(mutateJson(header.toString(), stream));
  else if (kind > 2) {
    // The header counts the commands' bytes, so their number is kept.
    blocks = Buffer.concat([mutateBytes(blocks, stream)], blocks.length);
  }
  const whole = deflateRawSync(Buffer.concat([header, blocks]), { level: 1 });
  const packed = kind > 2 ? whole : mutateBytes(whole, stream);
  const checked = Buffer.concat([ints(header.length, blocks.length, packed.length), packed]);
  return Buffer.concat([
    file.subarray(0, AT.checksum),
    ints(hashWords(HASH_START, checked)),
    checked,
    file.subarray(end),
  ]);
};

export const REPLAY_TARGETS = {
  replay: target<Uint8Array>(
    () => [fixture('replay/fixtures/pond-1.obreplay')],
    mutateReplay,
    (file) => decodeReplay('a.obreplay', file, FIXTURE_RULES),
  ),
  replayLabel: target(() => [fixture('replay/fixtures/label-1.json').toString()], mutateJson, decodeLabel),
};
