import { decode } from 'jpeg-js';
import { InputError } from '../../core/inputError.ts';
import { viewOf } from '../bytes.ts';
import { checkSampleCount, damaged, truncated } from './limits.ts';
import type { Pixels } from './pixels.ts';

const MARKER = { firstFrame: 0xc0, lastReadable: 0xc2, lastFrame: 0xcf, end: 0xd9, scan: 0xda } as const;
/** Tables, whose markers lie among the frames'. */
const NOT_FRAMES = [0xc4, 0xc8, 0xcc];
/** Each scan is a pass over the whole picture, and can be a few bytes long. Encoders write about ten. */
const MAX_SCANS = 64;
/** Each block of 8 × 8 pixels takes a bit at the very least. */
const MAX_PIXELS_PER_BYTE = 8 * 64;
/** jpeg-js counts about this much for a pixel of four channels. */
const WORKING_BYTES_PER_PIXEL = 32;

export function readJpeg(name: string, bytes: Uint8Array): Pixels {
  const pixelCount = surveyMarkers(name, bytes);
  try {
    const maxMemoryUsageInMB = 16 + (pixelCount * WORKING_BYTES_PER_PIXEL) / 1e6;
    const { width, height, data } = decode(bytes, { useTArray: true, formatAsRGBA: false, maxMemoryUsageInMB });
    return { format: 'JPEG', width, height, channels: 3, white: 0xff, data, isLossy: true };
  } catch (cause) {
    throw damaged(name, 'its pixels can’t be unpacked', cause);
  }
}

/** Walks to the end of the picture without unpacking it, and returns its number of pixels. */
function surveyMarkers(name: string, bytes: Uint8Array): number {
  const view = viewOf(bytes);
  let [pixelCount, scans] = [0, 0];
  for (let at = bytes.indexOf(0xff, 2); at >= 0 && at + 1 < bytes.length; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1];
    if (marker === MARKER.end) {
      if (scans === 0 || pixelCount === 0) throw damaged(name, 'it holds no picture');
      if (pixelCount > at * MAX_PIXELS_PER_BYTE) throw damaged(name, 'it holds too little data for its size');
      return pixelCount;
    }
    // Padding, restarts and the escaped 0xff of a scan's data have no length.
    if (marker < MARKER.firstFrame || marker === 0xff || (marker >= 0xd0 && marker <= 0xd8)) continue;
    if (at + 9 > bytes.length) break;
    if (marker === MARKER.scan && ++scans > MAX_SCANS) throw damaged(name, `it has over ${MAX_SCANS} scans`);
    if (marker <= MARKER.lastFrame && !NOT_FRAMES.includes(marker)) {
      if (marker > MARKER.lastReadable || bytes[at + 4] !== 8) {
        throw new InputError(
          `${name} is a lossless, arithmetic or 12-bit JPEG, which can’t be read. Save it as a PNG.`,
        );
      }
      if (pixelCount > 0) throw damaged(name, 'it has two frames');
      const [height, width] = [view.getUint16(at + 5), view.getUint16(at + 7)];
      checkSampleCount(name, width, height);
      pixelCount = width * height;
    }
    at += 1 + view.getUint16(at + 2);
  }
  throw truncated(name);
}
