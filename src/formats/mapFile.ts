import { Deflate, deflateSync, strFromU8, strToU8 } from 'fflate';
import type { InputError } from '../core/inputError.ts';
import type { BattleMap } from '../protocol/setup.ts';
import { CHUNK_COLUMNS, CHUNK_SIZE, type Chunk, isSharedWith, shareChunk } from '../voxel/chunk.ts';
import type { WorldData } from '../voxel/world.ts';
import { joinBytes } from './bytes.ts';
import { decodeColumns, encodeColumns } from './columnRuns.ts';
import { inflatedParts } from './inflate.ts';
import { decodeHeader, encodeHeader } from './mapHeader.ts';
import { damagedFile, type SealedFormat, seal, unseal } from './sealedFile.ts';

/** The lengths are the header's and the runs'. One deflate stream holds both. */
const FORMAT: SealedFormat = { noun: 'map', signature: 'OBMP', version: 1, lengthCount: 2 };
const MAX_HEADER_BYTES = 1 << 18;

/** Ends on a byte and leaves the stream open, so that such pieces can be joined in any order. */
function deflatePiece(bytes: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  const deflate = new Deflate({ level: 3 }, (part) => parts.push(part));
  deflate.push(bytes);
  deflate.flush(true);
  return joinBytes(parts);
}

/** A row of stacks across the map. */
interface PackedStrip {
  readonly chunks: readonly Chunk[];
  readonly runsLength: number;
  readonly piece: Uint8Array;
}

/** Encodes one map time after time, and packs again only the strips that have changed. */
export class MapEncoder {
  private strips: PackedStrip[] = [];

  encode(map: BattleMap): Uint8Array {
    const { size } = map.world;
    const header = strToU8(encodeHeader(map));
    this.strips = Array.from({ length: size.z / CHUNK_SIZE }, (_, index) => this.pack(map.world, index));
    const pieces = this.strips.map(({ piece }) => piece);
    const stream = [deflatePiece(header), ...pieces, deflateSync(new Uint8Array())];
    const runsLength = this.strips.reduce((sum, strip) => sum + strip.runsLength, 0);
    return joinBytes(seal(FORMAT, [header.length, runsLength], stream));
  }

  private pack(world: WorldData, index: number): PackedStrip {
    const count = (world.size.x * world.size.y) / CHUNK_COLUMNS;
    const chunks = world.chunks.slice(index * count, (index + 1) * count).map(shareChunk);
    const before = this.strips.at(index);
    if (before?.chunks.every((chunk, at) => isSharedWith(chunk, chunks[at]))) return before;
    const runs = encodeColumns({ ...world, size: { ...world.size, z: CHUNK_SIZE }, chunks });
    return { chunks, runsLength: runs.length, piece: deflatePiece(runs) };
  }
}

/** A map as bytes that owe nothing to how it lies in memory. docs/formats.md has the layout. */
export function encodeMap(map: BattleMap): Uint8Array {
  return new MapEncoder().encode(map);
}

/** Throws an InputError that calls the file `name`. Each size is checked before anything that large is made. */
export function decodeMap(name: string, file: Uint8Array): BattleMap {
  const { lengths, body: stream } = unseal(FORMAT, name, file);
  const [headerLength, runsLength] = lengths;
  if (headerLength > MAX_HEADER_BYTES) throw damagedFile(name, 'it is larger than any map');

  const body = new BodyReader(stream, () => damagedFile(name, 'it can’t be unpacked'));
  const map = decodeHeader(name, strFromU8(body.bytes(headerLength)));
  const { size } = map.world;
  if (runsLength > 2 * size.x * size.y * size.z) throw damagedFile(name, 'it is larger than any map of its size');
  const strip = { ...map.world, size: { ...size, z: CHUNK_SIZE } };
  const misfit = (): InputError => damagedFile(name, 'its voxels don’t fit its size and palette');
  const chunks: Chunk[] = [];
  let readLength = 0;
  for (let z = 0; z < size.z; z += CHUNK_SIZE) {
    const runs = body.runs(size.x * size.y * CHUNK_SIZE);
    const decoded = decodeColumns(strip, runs);
    readLength += runs.length;
    if (!decoded || readLength > runsLength) throw misfit();
    chunks.push(...decoded.chunks);
  }
  if (readLength !== runsLength || body.bytes(1).length > 0) throw misfit();
  return { ...map, world: { ...map.world, chunks } };
}

/** Unpacks no more of the stream than is asked for, so a map is never whole in memory and a bomb is found at its start. */
class BodyReader {
  private readonly parts: Generator<Uint8Array | null>;
  private rest: Uint8Array = new Uint8Array();

  constructor(
    stream: Uint8Array,
    private readonly fault: () => InputError,
  ) {
    this.parts = inflatedParts(stream);
  }

  /** Fewer if the stream ends. */
  bytes(length: number): Uint8Array {
    let left = length;
    return this.take((part) => {
      left -= part.length;
      return left > 0 ? null : part.length + left;
    });
  }

  /** As many runs as hold `voxels`. A run of none ends them. */
  runs(voxels: number): Uint8Array {
    let left = voxels;
    let firstCount = 1;
    return this.take((part) => {
      let at = firstCount;
      for (; at < part.length; at += 2) {
        left -= part[at];
        if (left <= 0 || part[at] === 0) return at + 1;
      }
      firstCount = at - part.length;
      return null;
    });
  }

  /** `endIn` is shown each part in turn, until it says where in one to stop. */
  private take(endIn: (part: Uint8Array) => number | null): Uint8Array {
    const taken: Uint8Array[] = [];
    for (;;) {
      const end = endIn(this.rest);
      taken.push(this.rest.subarray(0, end ?? undefined));
      this.rest = this.rest.subarray(end ?? this.rest.length);
      if (end !== null) return joinBytes(taken);
      const next = this.parts.next();
      if (next.done) return joinBytes(taken);
      if (!next.value) throw this.fault();
      this.rest = next.value;
    }
  }
}
