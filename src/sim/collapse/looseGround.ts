import { CHUNK_VOXELS } from '../../voxel/chunk.ts';
import { LooseSearch } from '../../voxel/structure/looseSearch.ts';
import type { Battlefield } from '../battlefield.ts';
import { breakOff, voxelCount } from './pieces.ts';

// A tick's work, in operations and not in time, so that it is the same on every machine.
const CHUNKS_SORTED = 24;
const CHUNKS_SEARCHED = 48;
const VOXELS_DETACHED = 12_000;
/** Each piece costs about as much as this many voxels more, for its body and the colliders around it. */
const PIECE_COST = 2000;
/** Changes wait this long to be searched together. A search that has begun goes on in every tick. */
const EVERY_TICKS = 8;

/** The battle's own changes never wait behind more than a tick's worth of a large map. */
export function sweepOn({ world, state: { collapse } }: Battlefield): void {
  const { changedChunks } = collapse;
  for (; collapse.sweptChunks < world.chunks.length && changedChunks.size < CHUNKS_SEARCHED; collapse.sweptChunks++) {
    const chunk = collapse.sweptChunks;
    if (world.chunks[chunk].solidCount > 0 && !changedChunks.has(chunk)) changedChunks.set(chunk, null);
  }
}

/**
 * Finds what changes have cut off from the world's floor, and lets it fall. A large thing leaves chunk by chunk:
 * what is left of it is still loose, and is found again through the chunks that just changed.
 */
export function dropLooseGround(field: Battlefield): void {
  const { world, state, graph } = field;
  const { collapse } = state;
  if (!collapse.isBusy && state.tick % EVERY_TICKS !== 0) return;

  // The budget goes by what the match has paid for, not by what the graph has cached: a restored graph is empty.
  let sorted = 0;
  const search = new LooseSearch(graph, (chunk) => {
    const { version, solidCount } = world.chunks[chunk];
    if (solidCount === CHUNK_VOXELS || collapse.sortedVersions[chunk] === version) return true;
    if (sorted++ >= CHUNKS_SORTED) return false;
    collapse.sortedVersions[chunk] = version;
    return true;
  });

  const falling: { runs: number[]; by: number | null }[] = [];
  let spent = 0;
  let searched = 0;
  const waiting = collapse.changedChunks.size;
  for (const [chunk, by] of collapse.changedChunks) {
    if (searched++ >= CHUNKS_SEARCHED) break;
    const { groups, isComplete } = search.around(chunk);
    for (const group of groups) {
      const runs: number[] = [];
      // Lowest first, so that nothing falls onto the rest of itself.
      for (const part of group.sort((a, b) => world.chunkCoordinates(a.chunk).y - world.chunkCoordinates(b.chunk).y)) {
        if (spent >= VOXELS_DETACHED) break;
        const partRuns = graph.runsOf(part);
        const voxels = voxelCount(partRuns);
        spent += voxels + Math.min(PIECE_COST, 20 * voxels);
        for (const value of partRuns) runs.push(value);
      }
      falling.push({ runs, by });
    }
    if (!isComplete || spent >= VOXELS_DETACHED) break;
    collapse.changedChunks.delete(chunk);
  }
  if (falling.length === 0 && collapse.changedChunks.size < waiting) graph.trim();
  for (const { runs, by } of falling) breakOff(field, runs, by);
  sweepOn(field);
  collapse.isBusy = collapse.changedChunks.size > 0;
}
