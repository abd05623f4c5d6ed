import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import pngjs from 'pngjs';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/core/inputError.ts';
import { checkFileSize } from '../../src/formats/sources/limits.ts';
import { readSource } from '../../src/formats/sources/readSource.ts';
import { COLOUR_TYPE, pngChunk, pngFile, pngOfScanlines } from '../scenes/pngFiles.ts';

const SIZE = { width: 13, height: 9 };
const levelAt = (x, y, bits) => (x * 4099 + y * 257) % 2 ** bits;
const levels = (bits) => Array.from({ length: 13 * 9 }, (_, i) => levelAt(i % 13, Math.floor(i / 13), bits));
const GOOD = pngFile(SIZE, (x, y) => levelAt(x, y, 8));

async function heightsOf(bytes) {
  return [...(await readSource('hills.png', bytes)).values];
}

async function refusalOf(bytes) {
  const error = await readSource('hills.png', bytes).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain('hills.png');
  return error.message;
}

describe.each([false, true])('interlaced: %s', (interlaced) => {
  test.each([
    ...[1, 2, 4, 8, 16].map((bits) => ['grey', bits, (v) => v]),
    ...[8, 16].flatMap((bits) => [
      ['greyAlpha', bits, (v) => [v, 7]],
      ['rgb', bits, (v) => [v, v, v]],
      ['rgba', bits, (v) => [v, v, v, 0]],
    ]),
  ])('%s of %i bits is read in its own units', async (kind, bits, samplesOf) => {
    const format = { ...SIZE, bits, interlaced, colourType: COLOUR_TYPE[kind] };
    const heightmap = await readSource(
      'a.png',
      pngFile(format, (x, y) => samplesOf(levelAt(x, y, bits))),
    );
    expect(heightmap).toMatchObject(SIZE);
    expect([...heightmap.values]).toEqual(levels(bits));
  });

  test.each([1, 2, 4, 8])('a palette of %i bits gives its colours, not its indices', async (bits) => {
    const palette = Array.from({ length: 3 * 2 ** bits }, (_, i) => 255 - Math.floor(i / 3));
    const format = { ...SIZE, bits, interlaced, colourType: COLOUR_TYPE.palette, chunks: [pngChunk('PLTE', palette)] };
    const heights = await heightsOf(pngFile(format, (x, y) => levelAt(x, y, bits)));
    expect(heights).toEqual(levels(bits).map((index) => 255 - index));
  });

  test('a file with too few rows is damaged', async () => {
    const file = pngOfScanlines({ width: 64, height: 64, interlaced }, Buffer.alloc(65 * 20));
    expect(await refusalOf(file)).toMatch(/damaged/);
  });

  test('data out of all proportion to the pixels is not inflated', async () => {
    expect(await refusalOf(pngOfScanlines({ ...SIZE, interlaced }, randomBytes(20_000)))).toMatch(/more data than/);
  });
});

test('gamma, a transparent colour and bytes after the end change no height', async () => {
  const chunks = [pngChunk('gAMA', [0, 0, 0xb1, 0x8f]), pngChunk('tRNS', [0, levelAt(1, 0, 8)])];
  const file = pngFile({ ...SIZE, chunks }, (x, y) => levelAt(x, y, 8));
  expect(await heightsOf(Buffer.concat([file, Buffer.from('trailer')]))).toEqual(levels(8));
});

test.each([
  ['', /is empty/],
  ['\xff\xd8\xff\xe0\0\x10JFIF', /truncated/],
  ['II*\0\x08\0\0\0', /damaged: it is cut short/],
  ['RIFF\0\0\0\0WEBP', /not a heightmap or a map: it looks like a WebP.*Save it as a PNG/],
  ['OBRP\x01\0\0\0', /it looks like an Overburden replay\. Open it under Replays/],
  ['<!doctype html><title>Not found</title>', /not a heightmap or a map: it looks like a web page/],
  ['\x01\x02\x03\xfe', /not a heightmap or a map\. Heightmaps can be PNG/],
])('%j is refused for what it is', async (content, reason) => {
  expect(await refusalOf(Buffer.from(content, 'latin1'))).toMatch(reason);
});

test('a file cut short anywhere is called truncated', async () => {
  for (let length = 1; length < GOOD.length; length++) {
    expect(await refusalOf(GOOD.subarray(0, length))).toMatch(/truncated/);
  }
});

test('a file with any one byte spoiled is refused', async () => {
  const spoiling = [fc.nat(GOOD.length - 1), fc.integer({ min: 1, max: 255 })];
  const isRefused = fc.asyncProperty(...spoiling, async (offset, flips) => {
    const file = Buffer.from(GOOD);
    file[offset] ^= flips;
    await refusalOf(file);
  });
  await fc.assert(isRefused, { seed: 1, numRuns: 300 });
});

test('size is judged from the header, and the limits are stated', async () => {
  const claiming = (width, height) => pngOfScanlines({ width, height }, Buffer.alloc(1));
  expect(await refusalOf(claiming(60_000, 60_000))).toMatch(/too large.*60000 × 60000.*8192 × 8192/);
  expect(await refusalOf(claiming(0, 5))).toMatch(/no pixels/);
  expect(() => checkFileSize('huge.png', 1900e6)).toThrow(/huge.png is too large.*1900 MB.*1000 MB/);
});

test.each([0, 1, 2, 3, 4])('filter %i is undone, as another encoder writes it', async (filterType) => {
  const data = Buffer.from(Array.from({ length: 13 * 9 * 4 }, (_, i) => (i * i * 31) % 251));
  const file = pngjs.PNG.sync.write({ ...SIZE, data }, { filterType });
  const means = levels(8).map((_, i) => Math.fround((data[4 * i] + data[4 * i + 1] + data[4 * i + 2]) / 3));
  expect(await heightsOf(file)).toEqual(means);
});

test('a header that promises more than its data could hold is refused before room is made', async () => {
  expect(await refusalOf(pngOfScanlines({ width: 8192, height: 8192 }, Buffer.alloc(9)))).toMatch(/too little data/);
});
