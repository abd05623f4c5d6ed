import { decode } from 'bmp-ts';
import { InputError } from '../../core/inputError.ts';
import { viewOf } from '../bytes.ts';
import { checkSampleCount, damaged, truncated } from './limits.ts';
import type { Pixels } from './pixels.ts';

const AT = { fileSize: 2, pixels: 10, headerSize: 14, width: 18, height: 22, bits: 28, compression: 30, colours: 46 };
const HEADERS_END = 54;
const RUN_LENGTH_CODED = [1, 2];
const UNPACKED = [0, 3, 6];

/** As much of Node's Buffer as bmp-ts uses. Browsers have none. */
class BufferStandIn {
  readonly length: number;
  private readonly view: DataView;

  constructor(bytes: Uint8Array) {
    this.length = bytes.length;
    this.view = viewOf(bytes);
  }

  static alloc(length: number): Uint8Array {
    return new Uint8Array(length);
  }

  /** It asks only for the signature, by which the file came here. */
  toString(): string {
    return 'BM';
  }

  readUInt8(at: number): number {
    return this.view.getUint8(at);
  }

  readUInt16LE(at: number): number {
    return this.view.getUint16(at, true);
  }

  readUInt32LE(at: number): number {
    return this.view.getUint32(at, true);
  }
}

export function readBmp(name: string, bytes: Uint8Array): Pixels {
  const bits = checkHeader(name, bytes);
  const globals = globalThis as { Buffer?: unknown };
  const hostBuffer = globals.Buffer;
  globals.Buffer = BufferStandIn;
  try {
    const { width, height, data } = decode(new BufferStandIn(bytes) as never, { toRGBA: true });
    return { format: `${bits}-bit BMP`, width, height, channels: 4, white: 0xff, data };
  } catch (cause) {
    throw damaged(name, 'its pixels don’t fit its header', cause);
  } finally {
    globals.Buffer = hostBuffer;
  }
}

/** Returns the bits a pixel. bmp-ts itself refuses runs that are too few to fill the picture. */
function checkHeader(name: string, bytes: Uint8Array): number {
  if (bytes.length < HEADERS_END) throw truncated(name);
  const view = viewOf(bytes);
  const word = (at: number): number => view.getInt32(at, true);
  const compression = word(AT.compression);
  if (word(AT.headerSize) < 40 || ![...UNPACKED, ...RUN_LENGTH_CODED].includes(compression)) {
    throw new InputError(`${name} is a kind of BMP that can’t be read. Save it as a PNG.`);
  }
  const [width, height, bits] = [word(AT.width), Math.abs(word(AT.height)), view.getUint16(AT.bits, true)];
  checkSampleCount(name, width, height);
  const unpackedEnd = word(AT.pixels) + Math.ceil((width * bits) / 32) * 4 * (height - 1) + (width * bits) / 8;
  if (bytes.length < (UNPACKED.includes(compression) ? unpackedEnd : word(AT.fileSize))) throw truncated(name);
  if (word(AT.colours) >>> 0 > 256) throw damaged(name, 'its palette has over 256 colours');
  return bits;
}
