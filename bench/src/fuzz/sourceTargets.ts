import { deflateSync, inflateSync } from 'node:zlib';
import { encode } from 'jpeg-js';
import { pick } from '../../../src/core/random.ts';
import { crc32 } from '../../../src/formats/crc32.ts';
import { parseFormula } from '../../../src/formats/import/formula.ts';
import { readSource } from '../../../src/formats/sources/readSource.ts';
import type { ReadOptions } from '../../../src/formats/sources/source.ts';
import { bmpFile, hills, rawFile, samplesOf, TIFF_PACKERS, tiffFile, vox } from '../../../tests/scenes/sourceFiles.ts';
import { below, type Mutation, mutateBytes, mutateWords } from './mutations.ts';
import { ensure, target } from './target.ts';

async function readChecked(name: string, bytes: Uint8Array, options?: ReadOptions): Promise<void> {
  const source = await readSource(name, bytes, options);
  if (source.kind === 'heightmap') {
    ensure(source.values.length === source.width * source.height, 'its samples fill it');
    ensure(Number.isFinite(source.min) && Number.isFinite(source.max), 'its heights are numbers');
  } else if (source.kind === 'vox') {
    ensure(source.columnStarts.at(-1) === source.cells.length, 'its columns hold its cells');
    ensure(
      source.cells.every((cell) => cell >> 8 < source.size.y && (cell & 0xff) > 0),
      'its cells lie in it',
    );
  }
}

const fileTarget = (name: string, files: () => Uint8Array[], mutate = mutateBytes) =>
  target(files, mutate, (bytes) => readChecked(name, bytes));

/** Changes one of the parts, or which parts there are. The file is put together afterwards, with true lengths. */
const mutateParts: Mutation<Uint8Array[]> = (parts, stream) => {
  const at = below(stream, parts.length);
  return parts.toSpliced(
    at,
    1,
    ...pick(stream, [[], [parts[at], pick(stream, parts)], ...Array(6).fill([mutateBytes(parts[at], stream)])]),
  );
};

const SCENE = [
  vox.model(
    [3, 2, 1],
    [
      [0, 0, 0, 1],
      [2, 1, 0, 9],
    ],
  ),
  vox.transform(0, 1),
  vox.group(1, [2, 4, 5]),
  vox.transform(2, 3, { _t: '4 -2 7', _r: 17 }),
  vox.shape(3, 0),
  vox.transform(4, 3, { _t: '0 1 0' }, { _hidden: 0 }),
  vox.transform(5, 3, { _r: 105 }, {}, 1),
  vox.layer(1, { _hidden: 1 }),
];

/** A header, a palette and the scanlines, packed and checksummed after they are changed. */
function pngOf([header, palette, scanlines = Buffer.alloc(0)]: Uint8Array[]): Buffer {
  const chunks = Object.entries({ IHDR: header, PLTE: palette ?? [], IDAT: deflateSync(scanlines), IEND: [] }).map(
    ([type, data]) => {
      const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
      chunk.writeUInt32BE(data.length);
      chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
      return chunk;
    },
  );
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]);
}

const pngParts = (bits: number, colourType: number, interlacing: number, scanlineBytes: number): Uint8Array[] => [
  Buffer.from([0, 0, 0, 2, 0, 0, 0, 2, bits, colourType, 0, 0, interlacing]),
  Buffer.alloc(12, 7),
  Buffer.alloc(scanlineBytes, 1),
];

const RAW_NAMES = ['a.raw', 'a.r16', 'a.r32', 'a-6x4.raw', 'a-0x0.r8', 'N57E011.hgt'];
const RAW_LAYOUTS: ReadOptions['raw'][] = [
  {},
  {},
  {},
  { width: 6 },
  { height: 3, bits: 8 },
  { width: 9000, height: 9000 },
  { byteOrder: 'big' },
];

export const SOURCE_TARGETS = {
  raw: target(
    () =>
      ([8, 16, 32] as const).map((bits) => ({
        name: 'a.raw',
        raw: RAW_LAYOUTS[0],
        bytes: rawFile(samplesOf(6, 6, hills), bits) as Uint8Array,
      })),
    ({ bytes }, stream) => ({
      name: pick(stream, RAW_NAMES),
      raw: pick(stream, RAW_LAYOUTS),
      bytes: mutateBytes(bytes, stream),
    }),
    ({ name, bytes, raw }) => readChecked(name, bytes, { raw }),
  ),
  asc: target(
    () => [
      'ncols 3\nnrows 2\nxllcorner 0\nyllcorner 45\ncellsize 0.001\nNODATA_value -9999\n1.5 2 -9999\n4e1 5.25 -6\n',
      'NCOLS;2\r\nNROWS;2\r\nDX;1,5\r\nDY;2\r\n1,5;2,125\r\n300;nan\r\n',
    ],
    mutateWords(['ncols', 'nrows', 'nodata_value', 'nan', 'inf', '1,000', ' ', '\n', '\r', ';', '"', '1D+02']),
    (text) => readChecked('a.asc', Buffer.from(text)),
  ),
  vox: target<Uint8Array[]>(
    () => [SCENE, SCENE.slice(0, 1)],
    mutateParts,
    (chunks) => readChecked('a.vox', vox.file(...chunks.map((chunk) => Buffer.from(chunk)))),
  ),
  png: target(
    () => [pngParts(16, 0, 0, 10), pngParts(2, 3, 1, 6), pngParts(8, 6, 0, 18)].map(pngOf) as Uint8Array[],
    (file, stream) => {
      const parts = [file.subarray(16, 29), file.subarray(41, 53), inflateSync(file.subarray(65, -16))];
      return below(stream, 4) === 0 ? mutateBytes(file, stream) : pngOf(mutateParts(parts, stream).concat(parts));
    },
    (bytes) => readChecked('a.png', bytes),
  ),
  tiff: fileTarget('a.tif', () =>
    Object.entries(TIFF_PACKERS).map(([method, pack]) =>
      tiffFile(3, 2, pack(rawFile(samplesOf(3, 2, hills), 32)), { 259: Number(method), 42113: '-1' }),
    ),
  ),
  bmp: fileTarget(
    'a.bmp',
    () => [bmpFile(4, 2, [1, 2, 3, 4, 5, 6, 7, 8], false), bmpFile(4, 2, [4, 9, 0, 0, 0, 4, 1, 2, 3, 4, 0, 1], true)],
    (file, stream) => {
      // The palette would draw nearly all the changes.
      const [header, rows] = [file.subarray(0, 54), file.subarray(54 + 1024)].map((part) =>
        below(stream, 2) ? mutateBytes(part, stream) : part,
      );
      return Buffer.concat([header, file.subarray(54, 54 + 1024), rows]);
    },
  ),
  jpeg: fileTarget('a.jpg', () => [
    encode({ width: 8, height: 8, data: samplesOf(32, 8, (x, y) => 6 * x + y) }, 50).data,
  ]),
  formula: target(
    () => ['a + 0.3 * b', 'x > 0.5 ? max(a, b, 0.2) : -(y ^ 2.5)', 'clamp(noise(8 * x, 8 * y), 0, 1) % sqrt(a) || !pi'],
    mutateWords([...'()[]?:+*/^!\'"; ', 'min', 'pow', 'this', 'true', 'constructor', '__proto__', 'a.b', '()', '>>>']),
    (text) =>
      ensure(typeof parseFormula(text, 2)(Float64Array.of(0.25, 0.75, 0.5, 1)) === 'number', 'it gives a number'),
  ),
};
