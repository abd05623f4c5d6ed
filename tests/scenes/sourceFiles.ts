import { deflateSync } from 'node:zlib';

// Writers of the files that map makers have, which share nothing with the readers under test.

type Sample = (x: number, y: number) => number;

export const hills: Sample = (x, y) =>
  30_000 + Math.round(9000 * Math.sin(x / 9 + 1) * Math.cos(y / 7) + 61 * x + 37 * y);

export function samplesOf(width: number, height: number, sampleAt: Sample): number[] {
  return Array.from({ length: width * height }, (_, i) => sampleAt(i % width, Math.floor(i / width)));
}

export function ints(...values: number[]): Buffer {
  return Buffer.from(Int32Array.from(values).buffer);
}

export function rawFile(samples: number[], bits: 8 | 16 | 32, isBigEndian = false): Buffer {
  const bytes = Buffer.from({ 8: Uint8Array, 16: Uint16Array, 32: Float32Array }[bits].from(samples).buffer);
  return isBigEndian && bits === 16 ? bytes.swap16() : bytes;
}

/** Eight bits a pixel, with a grey palette; the rows are given as they lie in the file. */
export function bmpFile(width: number, height: number, rows: number[], isRunCoded: boolean): Buffer {
  const start = 54 + 1024;
  const header = ints(
    start + rows.length,
    0,
    start,
    40,
    width,
    height,
    1 | (8 << 16),
    Number(isRunCoded),
    0,
    0,
    0,
    0,
    0,
  );
  return Buffer.concat([
    Buffer.from('BM'),
    header,
    ints(...samplesOf(256, 1, (grey) => grey * 0x1_0101)),
    Buffer.from(rows),
  ]);
}

/** Without ever using the dictionary, which is cleared before its codes grow. */
function lzwOf(bytes: Uint8Array): Buffer {
  const codes = [...[...bytes].flatMap((byte, at) => (at % 200 === 0 ? [256, byte] : [byte])), 257];
  const bits = codes.map((code) => code.toString(2).padStart(9, '0')).join('');
  return Buffer.from([...bits.matchAll(/.{1,8}/g)].map(([byte]) => Number.parseInt(byte.padEnd(8, '0'), 2)));
}

export const TIFF_PACKERS: Record<number, (bytes: Buffer) => Buffer> = {
  1: (bytes) => bytes,
  5: lzwOf,
  8: deflateSync,
  32773: (bytes) => Buffer.from([...bytes].flatMap((byte) => [0, byte])),
};

/** One strip of floats, unless `tags` say otherwise. A tag is a number, a text, or a list of doubles. */
export function tiffFile(
  width: number,
  height: number,
  strip: Buffer,
  tags: Record<number, number | string | number[]> = {},
): Buffer {
  const all = Object.entries({
    256: width,
    257: height,
    258: 32,
    259: 1,
    262: 1,
    273: 8,
    277: 1,
    279: strip.length,
    339: 3,
    ...tags,
  });
  let end = 8 + strip.length + 2 + 12 * all.length + 4;
  const extras: Buffer[] = [];
  const entries = all.map(([tag, value]) => {
    if (typeof value === 'number') return ints(Number(tag) | (4 << 16), 1, value);
    const isText = typeof value === 'string';
    const extra = isText ? Buffer.from(`${String(value).padEnd(4)}\0`) : Buffer.from(Float64Array.from(value).buffer);
    extras.push(extra);
    end += extra.length;
    return ints(Number(tag) | ((isText ? 2 : 12) << 16), extra.length / (isText ? 1 : 8), end - extra.length);
  });
  return Buffer.concat([
    Buffer.from('II*\0'),
    ints(8 + strip.length),
    strip,
    Buffer.from([all.length, 0]),
    ...entries,
    ints(0),
    ...extras,
  ]);
}

function voxChunk(type: string, ...parts: Buffer[]): Buffer {
  return Buffer.concat([Buffer.from(type), ints(Buffer.concat(parts).length, 0), ...parts]);
}

function attributes(entries: Record<string, string | number> = {}): Buffer {
  const texts = Object.entries(entries).flat().map(String);
  return Buffer.concat([ints(texts.length / 2), ...texts.flatMap((text) => [ints(text.length), Buffer.from(text)])]);
}

export const vox = {
  file: (...chunks: Buffer[]): Buffer =>
    Buffer.concat([
      Buffer.from('VOX '),
      ints(150),
      Buffer.from('MAIN'),
      ints(0, Buffer.concat(chunks).length),
      ...chunks,
    ]),
  model: (size: number[], voxels: number[][]): Buffer =>
    Buffer.concat([voxChunk('SIZE', ints(...size)), voxChunk('XYZI', ints(voxels.length), Buffer.from(voxels.flat()))]),
  transform: (id: number, child: number, frame = {}, own = {}, layer = 0): Buffer =>
    voxChunk('nTRN', ints(id), attributes(own), ints(child, -1, layer, 1), attributes(frame)),
  group: (id: number, children: number[]): Buffer => voxChunk('nGRP', ints(id, 0, children.length, ...children)),
  shape: (id: number, model: number): Buffer => voxChunk('nSHP', ints(id, 0, 1, model, 0)),
  layer: (id: number, own = {}): Buffer => voxChunk('LAYR', ints(id), attributes(own), ints(-1)),
};
