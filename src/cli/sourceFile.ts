import { basename } from 'node:path';
import { MAX_SOURCE_SIDE } from '../content/importing.ts';
import { readSource } from '../formats/sources/readSource.ts';
import { ENCODINGS, type FileSource, type RawLayout, sizeRefusal } from '../formats/sources/source.ts';
import { choiceOption, wholeNumberOption } from './arguments.ts';
import { readInputFile } from './files.ts';
import { printable, progressReporter, showStatus } from './output.ts';

export const READ_OPTIONS = {
  width: { type: 'string' },
  height: { type: 'string' },
  bits: { type: 'string' },
  'byte-order': { type: 'string' },
  encoding: { type: 'string' },
} as const;

export const READ_HELP = `  --width W, --height H  a RAW file's size in samples, if it isn't square; one of the two is enough
  --bits N               a RAW file's depth: 8, 16, or 32 for floats (default: from its name and samples)
  --byte-order ORDER     a RAW file's: little or big (default: from its samples)
  --encoding ID          how a picture's colours hold heights: ${ENCODINGS.join(', ')} (default: from them)`;

type ReadValues = { readonly [Name in keyof typeof READ_OPTIONS]?: string } & { readonly json?: boolean };

/** Smaller files are read before a report could be. */
const LONG_READ_BYTES = 8e6;

export async function readSourceFile(path: string, values: ReadValues = {}): Promise<FileSource> {
  const side = (name: 'width' | 'height'): number | undefined =>
    values[name] === undefined
      ? undefined
      : wholeNumberOption(name, values[name], 1, MAX_SOURCE_SIDE * MAX_SOURCE_SIDE);
  const choice = <Choice extends string>(
    name: keyof typeof READ_OPTIONS,
    choices: readonly Choice[],
  ): Choice | undefined => (values[name] === undefined ? undefined : choiceOption(name, values[name], choices));
  const bits = choice('bits', ['8', '16', '32']);
  const raw = {
    width: side('width'),
    height: side('height'),
    bits: bits && (Number(bits) as RawLayout['bits']),
    byteOrder: choice('byte-order', ['little', 'big']),
  };
  const encoding = choice('encoding', ENCODINGS);
  const [name, bytes] = [basename(path), readInputFile(path)];
  const onProgress =
    bytes.length > LONG_READ_BYTES && !values.json ? progressReporter(`Reading ${printable(name)}`) : undefined;
  const source = await readSource(name, bytes, { raw, encoding, onProgress });
  showStatus('');
  if (source.kind !== 'needsSize') return source;
  throw sizeRefusal(
    source,
    'Give --width to inspect or import, or put the size in its name, as in hills-1025x513.r16.',
  );
}
