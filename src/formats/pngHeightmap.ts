import { InputError } from '../core/inputError.ts';
import { type Grid, gridOf } from '../terrain/grid.ts';
import { guessFileKind, hasTextAt } from './fileKind.ts';
import { checkFileSize } from './sources/limits.ts';

const MAX_HEIGHTMAP_SIDE = 4097;

const SIGNATURE = '\x89PNG\r\n\x1a\n';
/** A chunk's length, type and checksum. */
const CHUNK_FRAME_BYTES = 12;
const HEADER_END = SIGNATURE.length + CHUNK_FRAME_BYTES + 13;
/** Twice the deepest pixel, unpacked. pngjs would inflate all of an interlaced file's data, however much it is. */
const MAX_DATA_BYTES_PER_PIXEL = 16;
const DATA_SLACK_BYTES = 4096;
const PIXEL_CHUNKS = ['PLTE', 'IDAT', 'IEND'];

/** Each pixel's brightness in the file's own units, top row first. Gamma and transparency mean nothing to heights. */
export async function readPngHeightmap(name: string, bytes: Uint8Array): Promise<Grid> {
  checkFileSize(name, bytes.length);
  checkSignature(name, bytes);
  const file = keepPixelChunks(name, bytes, readPixelCount(name, bytes));
  // Loaded on demand: it is large, and only one worker of the pool ever needs it.
  const { PNG } = (await import('pngjs/browser.js')).default;
  // pngjs reads only its own kind of Buffer, and hands the class out only by way of an image.
  const buffer = new PNG({ width: 1, height: 1 }).data.constructor.from(file);
  let image: ReturnType<typeof PNG.sync.read>;
  try {
    image = PNG.sync.read(buffer, { skipRescale: true });
  } catch (cause) {
    throw new InputError(`${name} is a damaged PNG: its pixels can't be unpacked. Export it again.`, { cause });
  }
  const { width, height, data } = image;
  return gridOf(width, height, (x, y) => {
    const red = (y * width + x) * 4;
    return (data[red] + data[red + 1] + data[red + 2]) / 3;
  });
}

function checkSignature(name: string, bytes: Uint8Array): void {
  if (hasTextAt(bytes, 0, SIGNATURE.slice(0, bytes.length))) return;
  const kind = guessFileKind(bytes);
  const likeness = kind ? `: it looks like ${kind}` : '';
  throw new InputError(`${name} is not a PNG${likeness}. Save the heightmap as an 8- or 16-bit PNG.`);
}

function readPixelCount(name: string, bytes: Uint8Array): number {
  if (bytes.length < HEADER_END) throw truncated(name);
  if (!hasTextAt(bytes, 12, 'IHDR')) throw new InputError(`${name} is a damaged PNG: it has no header.`);
  const width = wordAt(bytes, 16);
  const height = wordAt(bytes, 20);
  if (width === 0 || height === 0) throw new InputError(`${name} is a damaged PNG: its header gives it no pixels.`);
  if (width * height > MAX_HEIGHTMAP_SIDE * MAX_HEIGHTMAP_SIDE) {
    throw new InputError(
      `${name} is too large: it has ${width} × ${height} pixels, and the limit is as many as ` +
        `${MAX_HEIGHTMAP_SIDE} × ${MAX_HEIGHTMAP_SIDE}. Scale it down.`,
    );
  }
  return width * height;
}

/** The file without what pngjs would trip on: it blackens a transparent colour, and refuses bytes after the end. */
function keepPixelChunks(name: string, bytes: Uint8Array, pixelCount: number): Uint8Array {
  const kept = new Uint8Array(bytes.length);
  kept.set(bytes.subarray(0, HEADER_END));
  let keptLength = HEADER_END;
  let spareDataBytes = pixelCount * MAX_DATA_BYTES_PER_PIXEL + DATA_SLACK_BYTES;
  for (let start = HEADER_END; start + CHUNK_FRAME_BYTES <= bytes.length; ) {
    const type = String.fromCharCode(...bytes.subarray(start + 4, start + 8));
    if (type === 'IHDR' || !/^[A-Za-z]{4}$/.test(type)) {
      throw new InputError(`${name} is a damaged PNG: byte ${start} starts no valid chunk. Export it again.`);
    }
    const end = start + CHUNK_FRAME_BYTES + wordAt(bytes, start);
    if (end > bytes.length) break;
    if (type === 'IDAT') spareDataBytes -= wordAt(bytes, start);
    if (spareDataBytes < 0) throw new InputError(`${name} is a damaged PNG: it holds far more data than pixels.`);
    if (PIXEL_CHUNKS.includes(type)) {
      kept.set(bytes.subarray(start, end), keptLength);
      keptLength += end - start;
    }
    if (type === 'IEND') return kept.subarray(0, keptLength);
    start = end;
  }
  throw truncated(name);
}

function truncated(name: string): InputError {
  return new InputError(`${name} is truncated: the PNG stops before its end. Download or export it again.`);
}

function wordAt(bytes: Uint8Array, offset: number): number {
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(offset);
}
