import { FIRST_SOLID } from '../../content/palette.ts';
import { highestBit, lowestBit } from '../../core/bits.ts';
import { CHUNK_COLUMNS, CHUNK_MASK, CHUNK_SHIFT, CHUNK_SIZE, CHUNK_VOXELS, uniformChunk } from '../chunk.ts';
import type { VoxelWorld } from '../world.ts';
import { CHUNK_SIDES, type ChunkParts, findParts, touchingParts } from './chunkParts.ts';

export interface PartRef {
  readonly chunk: number;
  readonly part: number;
}

interface Node {
  readonly version: number;
  readonly parts: ChunkParts;
  /** By side: which parts touch which, and the neighbour's parts for which that was worked out. */
  readonly links: { readonly neighbour: ChunkParts; readonly touched: number[][] }[];
}

/** Twice a standard map's chunks, or some rows of the largest. Each takes about 8 KB. */
const KEPT_CHUNKS = 2048;
const WHOLE_CHUNK = findParts(uniformChunk(FIRST_SOLID));

/**
 * Each chunk's connected parts and which parts of its neighbours they touch, made when asked for and kept until a
 * chunk changes. It is only a cache: every answer follows from the voxels alone.
 */
export class PartGraph {
  private readonly nodes = new Map<number, Node>();

  constructor(private readonly world: VoxelWorld) {}

  /** Forgets all but the latest chunks, once it has many more. A search that has yet to find its verdict needs them all. */
  trim(): void {
    if (this.nodes.size < 1.5 * KEPT_CHUNKS) return;
    for (const chunk of [...this.nodes.keys()].slice(0, -KEPT_CHUNKS)) this.nodes.delete(chunk);
  }

  partsOf(chunk: number): ChunkParts {
    return this.nodeOf(chunk).parts;
  }

  /** The chunks with ground in them that share a side with this one, each with its side's index. */
  neighboursOf(chunk: number): { side: number; chunk: number }[] {
    const { world } = this;
    const { x, y, z } = world.chunkCoordinates(chunk);
    const neighbours: { side: number; chunk: number }[] = [];
    CHUNK_SIDES.forEach(({ step }, side) => {
      const cornerX = (x + step[0]) << CHUNK_SHIFT;
      const cornerY = (y + step[1]) << CHUNK_SHIFT;
      const cornerZ = (z + step[2]) << CHUNK_SHIFT;
      if (!world.contains(cornerX, cornerY, cornerZ)) return;
      const next = world.chunkIndexAt(cornerX, cornerY, cornerZ);
      if (world.chunks[next].solidCount > 0) neighbours.push({ side, chunk: next });
    });
    return neighbours;
  }

  /** The parts of the neighbouring chunk on that side which a part touches. */
  touched({ chunk, part }: PartRef, side: number, neighbourChunk: number): number[] {
    const { parts, links } = this.nodeOf(chunk);
    const neighbour = this.partsOf(neighbourChunk);
    if (links[side]?.neighbour !== neighbour) {
      links[side] = { neighbour, touched: touchingParts(parts, neighbour, CHUNK_SIDES[side]) };
    }
    return links[side].touched[part];
  }

  standsOnFloor({ chunk, part }: PartRef): boolean {
    if (this.world.chunkCoordinates(chunk).y > 0) return false;
    const { runBits, runPart } = this.partsOf(chunk);
    return runBits.some((bits, run) => (bits & 1) === 1 && runPart[run] === part);
  }

  /** A part's voxels, as the runs of a `runs` edit. */
  runsOf({ chunk, part }: PartRef): number[] {
    const { firstRun, runBits, runPart } = this.partsOf(chunk);
    const at = this.world.chunkCoordinates(chunk);
    const floor = at.y * CHUNK_SIZE;
    const runs: number[] = [];
    for (let column = 0; column < CHUNK_COLUMNS; column++) {
      for (let run = firstRun[column]; run < firstRun[column + 1]; run++) {
        if (runPart[run] !== part) continue;
        const x = at.x * CHUNK_SIZE + (column & CHUNK_MASK);
        const z = at.z * CHUNK_SIZE + (column >> CHUNK_SHIFT);
        runs.push(x, z, floor + lowestBit(runBits[run]), floor + highestBit(runBits[run]) + 1);
      }
    }
    return runs;
  }

  private nodeOf(chunk: number): Node {
    const { version, solidCount } = this.world.chunks[chunk];
    let node = this.nodes.get(chunk);
    if (node?.version !== version) {
      node = {
        version,
        parts: solidCount === CHUNK_VOXELS ? WHOLE_CHUNK : findParts(this.world.chunks[chunk]),
        links: [],
      };
      this.nodes.set(chunk, node);
    }
    return node;
  }
}
