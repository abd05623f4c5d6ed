import { Unzlib } from 'fflate';

/** No deflate stream unpacks to more than this many times its length. */
export const MAX_DEFLATE_RATIO = 1032;
/** One piece can unpack to 34 MB at most, which bounds what a bomb costs before `onData` sees it. */
const PIECE_BYTES = 1 << 15;
/** Longer than any stored block. Past its end fflate would hoard a stream's tail, at a cost that grows as its square. */
const MAX_BARREN_BYTES = 1 << 18;

/** Unpacks a zlib stream a piece at a time. `onData` stops it by throwing; so does a broken stream. */
export function inflateInPieces(stream: Uint8Array, onData: (piece: Uint8Array) => void): void {
  let barrenBytes = 0;
  const inflater = new Unzlib((piece) => {
    if (piece.length === 0) return;
    barrenBytes = 0;
    onData(piece);
  });
  for (let at = 0; at < stream.length && barrenBytes < MAX_BARREN_BYTES; at += PIECE_BYTES) {
    barrenBytes += PIECE_BYTES;
    inflater.push(stream.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= stream.length);
  }
}
