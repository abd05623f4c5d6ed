import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { encode } from 'jpeg-js';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/core/inputError.ts';
import { readColourImage, readSource } from '../../src/formats/sources/readSource.ts';
import { COLOUR_TYPE, pngFile, pngOfScanlines } from '../scenes/pngFiles.ts';
import { bmpFile, hills, rawFile, samplesOf, TIFF_PACKERS, tiffFile, vox } from '../scenes/sourceFiles.ts';

async function heightsOf(name, bytes, options?) {
  return [...(await readSource(name, Buffer.from(bytes), options)).values];
}

async function refusalOf(name, bytes, options?) {
  const error = await readSource(name, Buffer.from(bytes), options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(name);
  return error.message;
}

describe('RAW', () => {
  test('a square of 16 bits is read in either byte order', async () => {
    const isRead = fc.asyncProperty(fc.integer({ min: 8, max: 70 }), fc.boolean(), async (side, isBigEndian) => {
      const samples = samplesOf(side, side, hills);
      expect(await heightsOf('a.raw', rawFile(samples, 16, isBigEndian))).toEqual(samples);
    });
    await fc.assert(isRead, { seed: 1, numRuns: 30 });
  });

  test.each([
    ['8 bits', 8, (x, y) => hills(x, y) >> 8],
    ['8 bits widened to 16', 16, (x, y) => (hills(x, y) >> 8) * 257],
    ['floats', 32, (x, y) => Math.fround(hills(x, y) / 65_535)],
    ['heights that start as a BMP does', 16, (x, y) => 0x4d42 + 3 * x + 5 * y],
  ])('%s are told from the samples', async (_, bits, sampleAt) => {
    expect(await heightsOf('a.raw', rawFile(samplesOf(32, 32, sampleAt), bits))).toEqual(samplesOf(32, 32, sampleAt));
  });

  test.each([
    [60, 36],
    [64, 16],
    [64, 32],
  ])(
    '%i × %i asks for its size, though its bytes may make a square, and offers the right one first',
    async (width, height) => {
      const samples = samplesOf(width, height, hills);
      const asked = await readSource('a.raw', rawFile(samples, 16));
      expect(asked.kind).toBe('needsSize');
      expect(asked.choices[0]).toEqual({ width, height, bits: 16, byteOrder: 'little' });
      expect(await heightsOf('a.raw', rawFile(samples, 16), { raw: { width } })).toEqual(samples);
      expect(await readSource(`a_${width}x${height}.raw`, rawFile(samples, 16))).toMatchObject({ width, height });
    },
  );

  test('a size that doesn’t fit is refused', async () => {
    expect(await refusalOf('a.raw', Buffer.alloc(50, 1), { raw: { width: 7 } })).toMatch(/50 bytes.*7 × any height/);
  });
});

test('an SRTM tile has signed metres, voids, and the shape of its latitude', async () => {
  const file = rawFile([-6, 163, -32_768, 0], 16, true);
  expect(await readSource('N59E011.hgt', file)).toMatchObject({
    min: -6,
    max: 163,
    voids: 1,
    aspect: expect.closeTo(0.5075, 3),
  });
  expect(await refusalOf('N59E011.hgt', file.subarray(2))).toMatch(/truncated/);
});

describe('.asc', () => {
  const HEAD = 'ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 30\nNODATA_value -1\n';
  const CLEAN = `${HEAD}1.5 2 -1\n400 5.25 -6\n`;

  test.each([
    ['as it is', CLEAN],
    ['in capitals, with a mark and Windows line ends', `\ufeff${CLEAN.toUpperCase().replaceAll('\n', '\r\n')}`],
    ['under a title, with blank rows and tabs', `My valley\n\n${CLEAN.replaceAll('\n', '\n\n').replaceAll(' ', '\t')}`],
    ['with commas between', CLEAN.replaceAll(' ', ',')],
    ['with decimal commas', CLEAN.replaceAll('.', ',')],
    ['with a typographer’s minus', CLEAN.replaceAll('-', '\u2212')],
    ['from a spreadsheet', CLEAN.replaceAll('.', ',').replaceAll(' ', ';').replaceAll('\n', ';;\n')],
    ['rewrapped, with exponents and a word for the void', `${HEAD}15e-1 +2\nnan 4.0D+02\n5.25 -6`],
  ])('reads the same %s', async (_, text) => {
    expect(await heightsOf('grid.txt', text)).toEqual([1.5, 2, NaN, 400, 5.25, -6]);
  });

  test('every number is read to the last bit', async () => {
    const numbers = fc.array(fc.tuple(fc.double({ min: -9000, max: 9000, noNaN: true }), fc.nat(18)), { minLength: 1 });
    const isExact = fc.asyncProperty(numbers, async (pairs) => {
      const words = pairs.map(([value, places]) => value.toFixed(places));
      expect(await heightsOf('a.asc', `ncols ${words.length}\nnrows 1\n${words.join(' ')}`)).toEqual(words.map(Number));
    });
    await fc.assert(isExact, { seed: 1, numRuns: 100 });
  });

  test.each([
    [CLEAN.slice(0, -4), /truncated.*6 heights.*holds 5/],
    [`${CLEAN}7`, /too many/],
    [CLEAN.replace('400', '4OO'), /line 8: "4OO" is not a number/],
    [`${HEAD}998 1,002 1,010\n997 999 1,004`, /line 7: "1,002".*thousands/],
    [CLEAN.replace('nrows 2\n', ''), /no nrows/],
    ['ncols 9000\nnrows 9000\n1', /too large.*8192/],
    [`${HEAD}-1 -1 -1 -1 -1 -1`, /no heights/],
  ])('a faulty grid is refused with the cause (%#)', async (text, cause) => {
    expect(await refusalOf('a.asc', text)).toMatch(cause);
  });
});

describe('TIFF', () => {
  const samples = samplesOf(20, 12, hills);

  test.each(Object.keys(TIFF_PACKERS))('compression %i is read, and refused when it falls short', async (method) => {
    const fileOf = (bytes) => tiffFile(20, 12, TIFF_PACKERS[method](bytes), { 259: Number(method) });
    expect(await heightsOf('a.png', fileOf(rawFile(samples, 32)))).toEqual(samples);
    expect(await refusalOf('a.tif', fileOf(rawFile(samples.slice(9), 32)))).toMatch(/damaged/);
  });

  test('LZW’s dictionary is used, also for the code that is being defined', async () => {
    // TIFF 6.0's own example.
    const bits = [256, 7, 258, 8, 8, 258, 6, 6, 257].map((code) => code.toString(2).padStart(9, '0')).join('');
    const strip = Buffer.from(
      bits
        .padEnd(88, '0')
        .match(/.{8}/g)
        .map((byte) => Number.parseInt(byte, 2)),
    );
    expect(await heightsOf('a.tif', tiffFile(9, 1, strip, { 258: 8, 259: 5, 339: 1 }))).toEqual([
      7, 7, 7, 8, 8, 7, 7, 6, 6,
    ]);
    expect(await refusalOf('a.tif', tiffFile(2, 1, strip, { 258: 8, 259: 5, 339: 1 }))).toMatch(
      /more data than pixels/,
    );
  });

  test('voids are those declared, as a float holds them, or else the customary ones', async () => {
    expect(await heightsOf('a.tif', tiffFile(2, 1, rawFile([-0.1, -9999], 32), { 42113: '-0.1' }))).toEqual([
      NaN,
      -9999,
    ]);
    expect(await heightsOf('a.tif', tiffFile(3, 1, rawFile([-32_768, 4, -3.4e38], 32)))).toEqual([NaN, 4, NaN]);
  });

  test.each([
    [tiffFile(9000, 9000, Buffer.alloc(4)), /too large/],
    [tiffFile(8192, 8192, Buffer.alloc(40), { 259: 8 }), /too little data/],
    [tiffFile(2, 2, Buffer.alloc(16), { 279: 9999 }), /truncated/],
    [tiffFile(2, 2, deflateSync(Buffer.alloc(4e6)), { 259: 8 }), /more data than pixels/],
    [tiffFile(2, 2, Buffer.alloc(16), { 259: 50_000 }), /ZSTD.*Deflate/],
  ])('a faulty file is refused with the cause (%#)', async (file, cause) => {
    expect(await refusalOf('a.tif', file)).toMatch(cause);
  });
});

describe('pictures', () => {
  const jpeg = encode({ width: 16, height: 8, data: samplesOf(64, 8, (x) => 40 + 8 * (x >> 2)) }, 95).data;
  const rgb = (samplesAt) => pngFile({ width: 24, height: 24, colourType: COLOUR_TYPE.rgb }, samplesAt);
  const metres = (x, y) => 180 * x - 7.5 * y - 300;

  test('a JPEG is read, and one that is cut off or claims a size that it can’t hold is not', async () => {
    expect((await heightsOf('a.jpg', jpeg)).slice(0, 16)).toEqual(
      samplesOf(16, 1, (x) => expect.closeTo(40 + 8 * x, -0.7)),
    );
    expect(await refusalOf('a.jpg', jpeg.subarray(0, -12))).toMatch(/truncated/);
    const bomb = Buffer.from(jpeg);
    bomb.writeUInt32BE(0x2000_2000, bomb.indexOf('ffc0', 0, 'hex') + 5);
    expect(await refusalOf('a.jpg', bomb)).toMatch(/too little data/);
  });

  test('a BMP is read bottom row first, plain or in runs, and runs too few for its size are refused', async () => {
    const runs = [4, 9, 0, 0, 0, 4, 1, 2, 3, 4, 0, 1];
    expect(await heightsOf('a.bmp', bmpFile(4, 2, [9, 9, 9, 9, 1, 2, 3, 4], false))).toEqual([1, 2, 3, 4, 9, 9, 9, 9]);
    expect(await heightsOf('a.bmp', bmpFile(4, 2, runs, true))).toEqual([1, 2, 3, 4, 9, 9, 9, 9]);
    expect(await refusalOf('a.bmp', bmpFile(4, 2, runs, true).subarray(0, -3))).toMatch(/truncated/);
    expect(await refusalOf('a.bmp', bmpFile(8192, 8192, runs, true))).toMatch(/damaged/);
  });

  test('an interlaced PNG that inflates past its size is refused', async () => {
    const bomb = pngOfScanlines({ width: 64, height: 64, interlaced: true }, Buffer.alloc(8e6));
    expect(await refusalOf('a.png', bomb)).toMatch(/more data than pixels/);
  });

  test.each([
    ['terrain-rgb', (heightM) => (heightM + 10_000) * 10],
    ['terrarium', (heightM) => (heightM + 32_768) * 256],
  ])('a %s tile is told by its colours, and read in metres', async (encoding, codeOf) => {
    const tile = rgb((x, y) => [16, 8, 0].map((shift) => (codeOf(metres(x, y)) >> shift) & 0xff));
    expect(await readSource('7.png', tile)).toMatchObject({ encoding, isSurvey: true });
    expect(await heightsOf('7.png', tile)).toEqual(samplesOf(24, 24, metres));
    expect((await readSource('7.png', tile, { encoding: 'brightness' })).max).toBeLessThan(256);
  });

  test('a painting with a tile’s reds is brightness, and keeps its colours as a drape', async () => {
    const painting = rgb((x, y) => [110 + x, 90 + x, 3 * y]);
    expect((await readSource('a.png', painting)).encoding).toBe('brightness');
    expect((await readColourImage('a.png', painting)).colours[25]).toBe(0x6f_5b03);
  });
});

describe('.vox', () => {
  const bar = vox.model(
    [4, 1, 1],
    [0, 1, 2, 3].map((x) => [x, 0, 0, 1 + x]),
  );
  const scene = (...parts) =>
    vox.file(
      bar,
      vox.shape(99, 0),
      vox.transform(0, 1),
      vox.group(
        1,
        parts.map((_, n) => 2 + n),
      ),
      ...parts.map((part, n) => vox.transform(2 + n, 99, ...part)),
      vox.layer(1, { _hidden: 1 }),
    );

  /** As "x y z: colour" in the game's axes. */
  async function cellsOf(file) {
    const { size, columnStarts, cells } = await readSource('a.vox', file);
    return [...cells].map((cell, at) => {
      const column = columnStarts.findLastIndex((start) => start <= at);
      return `${column % size.x} ${cell >> 8} ${Math.floor(column / size.x)}: ${cell & 0xff}`;
    });
  }

  test('parts lie at their offsets, turned about their middles', async () => {
    // 17 is a quarter turn about z, which takes x to y. The second bar covers x = 9 and y = -2 to 1, three voxels up.
    expect(await cellsOf(scene([], [{ _t: '10 0 3', _r: 17 }]))).toEqual([
      '11 3 0: 4',
      ...['0 0 1: 1', '1 0 1: 2', '2 0 1: 3', '3 0 1: 4', '11 3 1: 3'],
      '11 3 2: 2',
      '11 3 3: 1',
    ]);
  });

  test('a group’s turn moves its parts’ offsets', async () => {
    const nested = [
      vox.transform(0, 1, { _r: 17 }),
      vox.group(1, [2, 3]),
      vox.transform(2, 9),
      vox.transform(3, 9, { _t: '6 0 0' }),
    ];
    expect((await readSource('a.vox', vox.file(bar, vox.shape(9, 0), ...nested))).size).toEqual({ x: 1, y: 1, z: 10 });
  });

  test('hidden parts and layers are left out, and where parts overlap the later shows', async () => {
    const file = scene([], [{ _t: '0 9 0' }, { _hidden: 1 }], [{ _t: '0 0 9' }, {}, 1], [{ _t: '3 0 0' }]);
    expect((await cellsOf(file)).map((cell) => cell.at(-1)).join('')).toBe('1231234');
  });

  const doubling = Array.from({ length: 40 }, (_, id) => vox.group(id, [id + 1, id + 1]));
  test.each([
    [vox.file(bar, vox.transform(0, 1), vox.group(1, [0])), /loops/],
    [vox.file(bar, ...doubling, vox.shape(40, 0)), /too large/],
    [scene([], [{ _t: '5000 0 0' }]), /too large.*5004 × 1 × 1.*2048/],
    [scene([]).subarray(0, -5), /truncated/],
    [scene([{}, { _hidden: 1 }]), /no visible voxels/],
  ])('a faulty scene is refused with the cause (%#)', async (file, cause) => {
    expect(await refusalOf('a.vox', file)).toMatch(cause);
  });
});
