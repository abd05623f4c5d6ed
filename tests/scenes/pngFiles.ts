import { deflateSync } from 'node:zlib';

// A PNG writer that shares nothing with the reader under test, and can write what pngjs can't.

export const COLOUR_TYPE = { grey: 0, rgb: 2, palette: 3, greyAlpha: 4, rgba: 6 };
const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
/** Adam7's passes: first x and y, then the steps along them. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

function checksum(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

function word(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

export function pngChunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  return Buffer.concat([word(data.length), body, word(checksum(body))]);
}

/** A file whose header and scanlines need not agree. */
export function pngOfScanlines(
  { width, height, bits = 8, colourType = 0, interlaced = false, chunks = [] },
  scanlines,
) {
  const header = [...word(width), ...word(height), bits, colourType, 0, 0, Number(interlaced)];
  const parts = [pngChunk('IHDR', header), ...chunks, pngChunk('IDAT', deflateSync(scanlines)), pngChunk('IEND', [])];
  return Buffer.concat([SIGNATURE, ...parts]);
}

function packRow(samples, bits) {
  const row = Buffer.alloc(1 + Math.ceil((samples.length * bits) / 8));
  samples.forEach((sample, index) => {
    if (bits === 16) row.writeUInt16BE(sample, 1 + 2 * index);
    else row[1 + ((index * bits) >> 3)] |= sample << (8 - bits - ((index * bits) & 7));
  });
  return row;
}

/** `samplesAt(x, y)` gives a pixel's one sample, or an array of them. */
export function pngFile(format, samplesAt) {
  const rows = [];
  for (const [firstX, firstY, stepX, stepY] of format.interlaced ? PASSES : [[0, 0, 1, 1]]) {
    for (let y = firstY; y < format.height && firstX < format.width; y += stepY) {
      const pixels = [];
      for (let x = firstX; x < format.width; x += stepX) pixels.push(samplesAt(x, y));
      rows.push(packRow(pixels.flat(), format.bits ?? 8));
    }
  }
  return pngOfScanlines(format, Buffer.concat(rows));
}
