import { CHUNK_VOXELS } from '../chunk.ts';
import type { PartGraph, PartRef } from './partGraph.ts';

/** Searches of one unchanged world for what no longer joins its floor. They share what they have learnt. */
export class LooseSearch {
  private readonly verdicts = new Map<number, 'borne' | 'loose'>();

  /** `mayRead` is asked before each chunk is looked into, and stops the search by saying no. */
  constructor(
    private readonly graph: PartGraph,
    private readonly mayRead: (chunk: number) => boolean,
  ) {}

  /**
   * The loose groups, not yet reported, that have a part in this chunk or beside it: all that a change to the
   * chunk can have cut off. `isComplete` is false if the search was stopped.
   */
  around(chunk: number): { groups: PartRef[][]; isComplete: boolean } {
    const groups: PartRef[][] = [];
    for (const near of [chunk, ...this.graph.neighboursOf(chunk).map((neighbour) => neighbour.chunk)]) {
      if (!this.mayRead(near)) return { groups, isComplete: false };
      for (let part = 0; part < this.graph.partsOf(near).count; part++) {
        const group = this.looseWith({ chunk: near, part });
        if (!group) return { groups, isComplete: false };
        if (group.length > 0) groups.push(group);
      }
    }
    return { groups, isComplete: true };
  }

  /** Depth first and downward first, so ground that is borne is settled within a few chunks. */
  private looseWith(start: PartRef): PartRef[] | null {
    if (this.verdicts.has(keyOf(start))) return [];
    const found = new Map([[keyOf(start), start]]);
    const settle = (verdict: 'borne' | 'loose'): PartRef[] => {
      for (const key of found.keys()) this.verdicts.set(key, verdict);
      return verdict === 'loose' ? [...found.values()] : [];
    };
    const stack = [start];
    for (let here = stack.pop(); here; here = stack.pop()) {
      if (this.graph.standsOnFloor(here)) return settle('borne');
      for (const { side, chunk } of this.graph.neighboursOf(here.chunk)) {
        if (!this.mayRead(chunk)) return null;
        for (const part of this.graph.touched(here, side, chunk)) {
          const next = { chunk, part };
          if (this.verdicts.get(keyOf(next)) === 'borne') return settle('borne');
          if (found.has(keyOf(next))) continue;
          found.set(keyOf(next), next);
          stack.push(next);
        }
      }
    }
    return settle('loose');
  }
}

function keyOf({ chunk, part }: PartRef): number {
  return chunk * CHUNK_VOXELS + part;
}
