import { bitRange, lowestBit, runLength } from '../../core/bits.ts';
import { CHUNK_COLUMNS, CHUNK_MASK, CHUNK_SIZE, CHUNK_VOXELS, type Chunk, solidOf } from '../chunk.ts';

/** A chunk's solid voxels, sorted into parts that hold together face to face within the chunk. */
export interface ChunkParts {
  readonly count: number;
  /** Column c has runs `firstRun[c]` to `firstRun[c + 1] - 1`, lowest first. */
  readonly firstRun: Uint16Array;
  /** Each run's bits in its column. */
  readonly runBits: Int32Array;
  readonly runPart: Uint16Array;
}

/** A column has at most 16 runs. */
const MAX_RUNS = CHUNK_VOXELS / 2;
const bits = new Int32Array(MAX_RUNS);
const parent = new Uint16Array(MAX_RUNS);

function rootOf(run: number): number {
  let root = run;
  while (parent[root] !== root) {
    parent[root] = parent[parent[root]];
    root = parent[root];
  }
  return root;
}

/** The lower root wins, so each part's root is its first run. */
function joinTouching(run: number, from: number, to: number): void {
  for (let other = from; other < to; other++) {
    if ((bits[run] & bits[other]) === 0 || parent[run] === parent[other]) continue;
    const one = rootOf(run);
    const two = rootOf(other);
    parent[Math.max(one, two)] = Math.min(one, two);
  }
}

/** Union-find over upright runs, of which a chunk has some thirty times fewer than voxels. */
export function findParts(chunk: Chunk): ChunkParts {
  const firstRun = new Uint16Array(CHUNK_COLUMNS + 1);
  let runCount = 0;
  for (let column = 0; column < CHUNK_COLUMNS; column++) {
    for (let word = solidOf(chunk, column); word !== 0; runCount++) {
      const start = lowestBit(word);
      bits[runCount] = bitRange(start, start + runLength(word, start));
      word &= ~bits[runCount];
      parent[runCount] = runCount;
      if (column & CHUNK_MASK) joinTouching(runCount, firstRun[column - 1], firstRun[column]);
      if (column >= CHUNK_SIZE)
        joinTouching(runCount, firstRun[column - CHUNK_SIZE], firstRun[column - CHUNK_SIZE + 1]);
    }
    firstRun[column + 1] = runCount;
  }
  const runPart = new Uint16Array(runCount);
  let count = 0;
  for (let run = 0; run < runCount; run++) {
    const root = rootOf(run);
    runPart[run] = root === run ? count++ : runPart[root];
  }
  return { count, firstRun, runBits: bits.slice(0, runCount), runPart };
}

/** One of a chunk's six sides. */
interface ChunkSide {
  readonly step: readonly [number, number, number];
  /** The columns on this side: the first, how many, and how far apart. */
  readonly columns: readonly [number, number, number];
  /** From each of them to the column that it meets in the next chunk. */
  readonly across: number;
}

const LAST_ROW = CHUNK_COLUMNS - CHUNK_SIZE;

/** Down comes last, so a search that keeps a stack tries it first. */
export const CHUNK_SIDES: readonly ChunkSide[] = [
  { step: [0, 1, 0], columns: [0, CHUNK_COLUMNS, 1], across: 0 },
  { step: [1, 0, 0], columns: [CHUNK_MASK, CHUNK_SIZE, CHUNK_SIZE], across: -CHUNK_MASK },
  { step: [-1, 0, 0], columns: [0, CHUNK_SIZE, CHUNK_SIZE], across: CHUNK_MASK },
  { step: [0, 0, 1], columns: [LAST_ROW, CHUNK_SIZE, 1], across: -LAST_ROW },
  { step: [0, 0, -1], columns: [0, CHUNK_SIZE, 1], across: LAST_ROW },
  { step: [0, -1, 0], columns: [0, CHUNK_COLUMNS, 1], across: 0 },
];

/** For each part of `own`, the parts of the chunk on that side which it touches. */
export function touchingParts(own: ChunkParts, other: ChunkParts, side: ChunkSide): number[][] {
  const touched: number[][] = [];
  while (touched.length < own.count) touched.push([]);
  const [first, count, stride] = side.columns;
  const rise = side.step[1];
  // Mostly each chunk is one part, and the first column settles it.
  let pairsLeft = own.count * other.count;
  for (let column = first; pairsLeft > 0 && column < first + count * stride; column += stride) {
    const facing = column + side.across;
    for (let run = own.firstRun[column]; run < own.firstRun[column + 1]; run++) {
      // Going up, only bit 31 matters and it meets bit 0; going down, the reverse.
      const reach = rise === 0 ? own.runBits[run] : rise > 0 ? own.runBits[run] >>> 31 : own.runBits[run] << 31;
      const list = touched[own.runPart[run]];
      for (let next = other.firstRun[facing]; next < other.firstRun[facing + 1]; next++) {
        if ((reach & other.runBits[next]) === 0 || list.includes(other.runPart[next])) continue;
        list.push(other.runPart[next]);
        pairsLeft--;
      }
    }
  }
  return touched;
}
