import { Unzlib } from 'fflate';
import { joinBytes, viewOf } from '../bytes.ts';
import { crc32 } from '../crc32.ts';
import { hasTextAt } from '../fileKind.ts';
import { inflatedParts, MAX_DEFLATE_RATIO } from '../inflate.ts';
import { checkSampleCount, damaged, truncated } from './limits.ts';
import type { Pixels } from './pixels.ts';
import { type PngLayout, PngScanlines } from './pngScanlines.ts';
import type { Progress } from './source.ts';

const SIGNATURE_BYTES = 8;
/** A chunk's length, type and checksum. */
const CHUNK_FRAME_BYTES = 12;
const HEADER_END = SIGNATURE_BYTES + CHUNK_FRAME_BYTES + 13;
/** Twice the deepest pixel, unpacked. */
const MAX_BYTES_PER_PIXEL = 16;
const SLACK_BYTES = 4096;

const COLOUR_TYPES: Record<number, { name: string; samples: number; depths: number[] } | undefined> = {
  0: { name: 'grey', samples: 1, depths: [1, 2, 4, 8, 16] },
  2: { name: 'RGB', samples: 3, depths: [8, 16] },
  3: { name: 'palette', samples: 1, depths: [1, 2, 4, 8] },
  4: { name: 'grey and alpha', samples: 2, depths: [8, 16] },
  6: { name: 'RGBA', samples: 4, depths: [8, 16] },
};

/** Rows are unpacked straight into their place, so that a large file needs little memory, and a bomb is cut off. */
export function readPng(name: string, bytes: Uint8Array, onProgress?: Progress): Pixels {
  const { kind, ...layout } = readHeader(name, bytes);
  const { stream, palette } = readChunks(name, bytes);
  const { width, height, bits, samples } = layout;
  if ((width * height * bits * samples) / 8 > stream.length * MAX_DEFLATE_RATIO) {
    throw damaged(name, `it holds too little data for ${width} × ${height} pixels`);
  }
  if (stream.length > width * height * MAX_BYTES_PER_PIXEL + SLACK_BYTES)
    throw damaged(name, 'it holds more data than pixels');
  const scanlines = new PngScanlines(layout);
  for (const part of inflatedParts(stream, Unzlib)) {
    const fault = part ? scanlines.take(part) : 'its pixels can’t be unpacked';
    if (fault) throw damaged(name, fault);
    onProgress?.(scanlines.share);
  }
  if (!scanlines.isFull) throw damaged(name, 'some of its rows are missing');
  const picture = { format: `${bits}-bit ${kind} PNG`, width, height };
  if (kind === 'palette') return { ...picture, channels: 3, white: 0xff, data: lookUp(name, scanlines.data, palette) };
  return { ...picture, channels: scanlines.channels, white: (1 << bits) - 1, data: scanlines.data };
}

function readHeader(name: string, bytes: Uint8Array): PngLayout & { kind: string } {
  if (bytes.length < HEADER_END) throw truncated(name);
  if (!hasTextAt(bytes, SIGNATURE_BYTES, '\0\0\0\x0dIHDR')) throw damaged(name, 'it has no header');
  const [width, height] = [viewOf(bytes).getUint32(16), viewOf(bytes).getUint32(20)];
  const [bits, colourType, compression, filtering, interlacing] = bytes.subarray(24, 29);
  checkSampleCount(name, width, height);
  const type = COLOUR_TYPES[colourType];
  if (!type?.depths.includes(bits) || compression !== 0 || filtering !== 0 || interlacing > 1) {
    throw damaged(name, 'its header is of no kind of PNG');
  }
  return { kind: type.name, width, height, bits, samples: type.samples, isInterlaced: interlacing === 1 };
}

function readChunks(name: string, bytes: Uint8Array): { stream: Uint8Array; palette: Uint8Array } {
  const view = viewOf(bytes);
  const pieces: Uint8Array[] = [];
  let palette: Uint8Array = new Uint8Array();
  for (let start = SIGNATURE_BYTES; start + CHUNK_FRAME_BYTES <= bytes.length; ) {
    const type = String.fromCharCode(...bytes.subarray(start + 4, start + 8));
    if (!/^[A-Za-z]{4}$/.test(type)) throw damaged(name, `byte ${start} starts no valid chunk`);
    const dataEnd = start + 8 + view.getUint32(start);
    if (dataEnd + 4 > bytes.length) break;
    // Chunks with a small first letter hold no pixels, and some programs get their checksums wrong.
    if (type < 'a' && view.getUint32(dataEnd) !== crc32(bytes.subarray(start + 4, dataEnd))) {
      throw damaged(name, `the checksum of its ${type} chunk is wrong`);
    }
    if (type === 'PLTE') palette = bytes.subarray(start + 8, dataEnd);
    if (type === 'IDAT' && dataEnd > start + 8) pieces.push(bytes.subarray(start + 8, dataEnd));
    if (type === 'IEND') return { stream: joinBytes(pieces), palette };
    start = dataEnd + 4;
  }
  throw truncated(name);
}

function lookUp(name: string, indices: Uint8Array | Uint16Array, palette: Uint8Array): Uint8Array {
  const colours = new Uint8Array(3 * indices.length);
  for (let pixel = 0; pixel < indices.length; pixel++) {
    const entry = 3 * indices[pixel];
    if (entry + 3 > palette.length) throw damaged(name, 'it uses a colour that its palette lacks');
    for (let channel = 0; channel < 3; channel++) colours[3 * pixel + channel] = palette[entry + channel];
  }
  return colours;
}
