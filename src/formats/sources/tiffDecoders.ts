import { Unzlib } from 'fflate';
import { addDecoder, BaseDecoder } from 'geotiff';
import { inflatedParts, MAX_DEFLATE_RATIO } from '../inflate.ts';

/** Fills `block`, or throws an `Overflow`. */
type Unpack = (packed: Uint8Array, block: Uint8Array) => number;

export class Overflow extends RangeError {}

const LZW = { clear: 256, end: 257, first: 258, leastBits: 9, mostBits: 12 } as const;

/** Each code stands for bytes that are in the block already, so the dictionary is only where they lie. */
const unpackLzw: Unpack = (packed, block) => {
  const starts = new Int32Array(1 << LZW.mostBits);
  const lengths = new Int32Array(1 << LZW.mostBits);
  let [next, width, filled, lastLength] = [LZW.first as number, LZW.leastBits as number, 0, 0];
  for (let bit = 0; bit + width <= 8 * packed.length && filled < block.length; ) {
    const at = Math.floor(bit / 8);
    const code =
      (((packed[at] << 16) | (packed[at + 1] << 8) | packed[at + 2]) >> (24 - width - (bit & 7))) & ((1 << width) - 1);
    bit += width;
    if (code === LZW.end) break;
    if (code === LZW.clear) {
      [next, width, lastLength] = [LZW.first, LZW.leastBits, 0];
      continue;
    }
    if (lastLength > 0 && next < starts.length) {
      starts[next] = filled - lastLength;
      lengths[next++] = lastLength + 1;
      if (next + 1 >= 1 << width && width < LZW.mostBits) width++;
    }
    if (code >= next) throw new RangeError(`Code ${code} is not in the dictionary.`);
    lastLength = code < LZW.clear ? 1 : lengths[code];
    if (filled + lastLength > block.length) throw new Overflow();
    if (code < LZW.clear) block[filled] = code;
    else for (let n = 0, from = starts[code]; n < lastLength; n++) block[filled + n] = block[from + n];
    filled += lastLength;
  }
  return filled;
};

const unpackBits: Unpack = (packed, block) => {
  let filled = 0;
  for (let at = 0; at + 1 < packed.length && filled < block.length; ) {
    const header = packed[at++];
    if (header === 128) continue;
    const count = header < 128 ? header + 1 : 257 - header;
    if (filled + count > block.length) throw new Overflow();
    if (header < 128) block.set(packed.subarray(at, at + count), filled);
    else block.fill(packed[at], filled, filled + count);
    at += header < 128 ? count : 1;
    filled += count;
  }
  return filled;
};

const unpackDeflate: Unpack = (packed, block) => {
  let filled = 0;
  for (const part of inflatedParts(packed, Unzlib)) {
    if (!part) throw new RangeError('The stream is broken.');
    if (filled + part.length > block.length) throw new Overflow();
    block.set(part, filled);
    filled += part.length;
  }
  return filled;
};

/** By TIFF's numbers for them. `mostRatio` is how many times its length a block can unpack to. */
export const COMPRESSIONS: Record<number, { unpack?: Unpack; mostRatio: number } | undefined> = {
  1: { mostRatio: 1 },
  5: { unpack: unpackLzw, mostRatio: 2800 },
  8: { unpack: unpackDeflate, mostRatio: MAX_DEFLATE_RATIO },
  32773: { unpack: unpackBits, mostRatio: 64 },
  32946: { unpack: unpackDeflate, mostRatio: MAX_DEFLATE_RATIO },
};

/** geotiff's own decoders unpack all that they are given, however much it is, and a damaged LZW block can hang one. */
export function capDecoders(): void {
  for (const [number, compression] of Object.entries(COMPRESSIONS)) {
    const unpack = compression?.unpack;
    if (!unpack) continue;
    class Capped extends BaseDecoder {
      override decodeBlock(buffer: ArrayBufferLike): ArrayBufferLike {
        const { tileWidth, tileHeight, bitsPerSample, planarConfiguration } = this.parameters;
        const bits = typeof bitsPerSample === 'number' ? [bitsPerSample] : [...(bitsPerSample as Iterable<number>)];
        const pixelBits = planarConfiguration === 2 ? bits[0] : bits.reduce((sum, each) => sum + each);
        const room = Math.ceil((tileWidth * pixelBits) / 8) * tileHeight;
        const block = new Uint8Array(Math.min(room, buffer.byteLength * (compression?.mostRatio ?? 1)));
        const filled = unpack?.(new Uint8Array(buffer), block);
        return filled === block.length ? block.buffer : block.buffer.slice(0, filled);
      }
    }
    addDecoder(
      Number(number),
      async () => Capped,
      async (directory) => {
        const isTiled = !directory.hasTag('StripOffsets');
        const rows = directory.getValue('ImageLength') ?? 0;
        return {
          tileWidth: directory.getValue(isTiled ? 'TileWidth' : 'ImageWidth') ?? 0,
          // A file of one strip may give it four thousand million rows.
          tileHeight: isTiled
            ? (directory.getValue('TileLength') ?? 0)
            : Math.min(rows, directory.getValue('RowsPerStrip') || rows),
          planarConfiguration: directory.getValue('PlanarConfiguration') ?? 1,
          bitsPerSample: directory.getValue('BitsPerSample') ?? 1,
          predictor: (await directory.loadValue('Predictor')) || 1,
        };
      },
    );
  }
}
