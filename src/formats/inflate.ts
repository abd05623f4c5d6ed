import { Inflate } from 'fflate';

/** Deflate grows about a thousandfold at most, so a bomb is found out within 16 MB. */
const SLICE_BYTES = 16 * 1024;

/** Unpacks a raw deflate stream only as far as it is read. It ends with null unless it is whole. */
export function* inflatedParts(stream: Uint8Array): Generator<Uint8Array | null> {
  const parts: Uint8Array[] = [];
  const inflate = new Inflate((part) => parts.push(part));
  for (let at = 0; at < stream.length; at += SLICE_BYTES) {
    try {
      inflate.push(stream.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= stream.length);
    } catch {
      yield null;
      return;
    }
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

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const all = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all;
}
