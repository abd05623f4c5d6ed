import { Inflate, type Unzlib } from 'fflate';
import { joinBytes } from './bytes.ts';

/** No deflate stream unpacks to more than this many times its length... */
export const MAX_DEFLATE_RATIO = 1032;
/** ...so a bomb is found out within 17 MB. */
const SLICE_BYTES = 16 * 1024;
/** Longer than any stored block. Past its end fflate would hoard a stream's tail, at a cost that grows as its square. */
const MAX_BARREN_BYTES = 256 * 1024;

/** Unpacks a raw deflate stream, or with `Unzlib` a zlib one, only as far as it is read. A broken one ends with null. */
export function* inflatedParts(
  stream: Uint8Array,
  Format: typeof Inflate | typeof Unzlib = Inflate,
): Generator<Uint8Array | null> {
  const parts: Uint8Array[] = [];
  const inflate = new Format((part) => part.length > 0 && parts.push(part));
  for (let at = 0, lastFruitAt = 0; at < stream.length && at - lastFruitAt < MAX_BARREN_BYTES; at += SLICE_BYTES) {
    try {
      inflate.push(stream.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= stream.length);
    } catch {
      yield null;
      return;
    }
    if (parts.length > 0) lastFruitAt = at;
    yield* parts.splice(0);
  }
}

/** Unpacks a raw deflate stream. null unless it is whole and makes exactly `length` bytes. */
export function inflateExactly(stream: Uint8Array, length: number): Uint8Array | null {
  const parts: Uint8Array[] = [];
  let made = 0;
  for (const part of inflatedParts(stream)) {
    made += part?.length ?? 0;
    if (!part || made > length) return null;
    parts.push(part);
  }
  return made === length ? joinBytes(parts) : null;
}
