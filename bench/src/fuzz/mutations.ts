import { pick, type RandomStream, random } from '../../../src/core/random.ts';

/** Makes a damaged copy. */
export type Mutation<Input> = (input: Input, stream: RandomStream) => Input;

const EDGE_NUMBERS = [
  0,
  1,
  -1,
  2,
  3,
  31,
  32,
  33,
  127,
  128,
  255,
  256,
  257,
  2048,
  8192,
  8193,
  65_535,
  65_536,
  2 ** 31 - 1,
  -(2 ** 31),
];
const ODD_VALUES = [
  ...EDGE_NUMBERS,
  0.5,
  -1e-9,
  1e308,
  2 ** 53,
  null,
  true,
  '',
  'constructor',
  '__proto__',
  '<b>',
  [],
  [[]],
  {},
  [null],
];

export function below(stream: RandomStream, count: number): number {
  return Math.floor(random(stream) * count);
}

/** One to four times over. */
function repeated<Input>(once: Mutation<Input>): Mutation<Input> {
  return (input, stream) => {
    let changed = once(input, stream);
    for (let more = 0; more < 3 && random(stream) < 0.4; more++) changed = once(changed, stream);
    return changed;
  };
}

/** Most changes keep the length, so that what follows them still lines up. */
export const mutateBytes = repeated<Uint8Array>((bytes, stream) => {
  const copy = Buffer.from(bytes);
  const [at, count] = [below(stream, bytes.length), 1 + below(stream, 24)];
  const kind = below(stream, 10);
  if (kind === 0) return copy.subarray(0, at);
  if (kind === 1) return Buffer.concat([copy.subarray(0, at), copy.subarray(at + count)]);
  if (kind === 2) return Buffer.concat([copy.subarray(0, at + count), copy.subarray(at)]);
  if (kind <= 4) copy[at] ^= 1 << below(stream, 8);
  else if (kind <= 6) copy[at] = pick(stream, EDGE_NUMBERS);
  else if (kind === 7) copy.copyWithin(at, below(stream, bytes.length), at + count);
  else if (at + 4 <= copy.length) copy[kind === 8 ? 'writeInt32LE' : 'writeInt32BE'](pick(stream, EDGE_NUMBERS), at);
  return copy;
});

/** Swaps, drops, adds and repeats words and marks, some of them from `vocabulary`. */
export function mutateWords(vocabulary: readonly string[]): Mutation<string> {
  const words = [...vocabulary, ...EDGE_NUMBERS.map(String), '1e999', '-', '.', ',', '\0', '\u2212', '\ud800', '%'];
  return repeated((text, stream) => {
    const parts: string[] = text.match(/[\w.]+|[^\w.]/g) ?? [];
    const at = below(stream, parts.length);
    const added = pick(stream, [
      [],
      [pick(stream, words)],
      [pick(stream, words)],
      [parts[below(stream, parts.length)]],
      Array(below(stream, 99)).fill(parts[at]),
    ]);
    return parts.toSpliced(at, below(stream, 2), ...added).join('');
  });
}

const mutateValue = repeated<unknown>((root, stream) => {
  const places: [holder: Record<string, unknown>, key: string][] = [];
  const top = { root };
  const gather = (holder: unknown): void => {
    if (typeof holder !== 'object' || holder === null) return;
    // A long list would draw nearly all the changes.
    for (const key of Object.keys(holder).slice(0, Array.isArray(holder) ? 3 : undefined)) {
      places.push([holder as Record<string, unknown>, key]);
      gather((holder as Record<string, unknown>)[key]);
    }
  };
  gather(top);
  const [[holder, key], [other, otherKey]] = [pick(stream, places), pick(stream, places)];
  const [value, kind] = [holder[key], below(stream, 6)];
  if (kind === 0 && holder !== top) Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key];
  else if (kind === 1) holder[key] = structuredClone(other[otherKey]);
  else if (kind <= 3 && typeof value === 'number') holder[key] = value + pick(stream, [-32, -1, 1, 32]);
  else if (kind <= 3 && Array.isArray(value)) holder[key] = value.concat(value);
  else holder[key] = structuredClone(pick(stream, ODD_VALUES));
  return top.root;
});

const mutateJsonText = mutateWords(['{', '}', '[', ']', '"', ':', 'null', '\\']);

/** Mostly it stays JSON, so that cases get past the parser to the checks behind it. */
export const mutateJson: Mutation<string> = (text, stream) =>
  below(stream, 10) === 0 ? mutateJsonText(text, stream) : JSON.stringify(mutateValue(JSON.parse(text), stream));
