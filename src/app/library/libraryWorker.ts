import type { Remote } from 'comlink';
import { LIBRARY } from '../../content/library.ts';
import type { BattleMap } from '../../protocol/setup.ts';
import { CHUNK_SIZE, type Chunk, isSharedWith } from '../../voxel/chunk.ts';
import type { WorldData } from '../../voxel/world.ts';
import { workerPerJob } from '../jobWorker.ts';
import type { LibraryTasks, Stack } from './libraryTasks.ts';

export function spawnLibraryWorker(): Worker {
  return new Worker(new URL('../../../workers/library.ts', import.meta.url), { type: 'module' });
}

export const inLibraryWorker = workerPerJob<LibraryTasks>(spawnLibraryWorker);

function* changedStacks({ size, chunks }: WorldData, sent: readonly Chunk[] | null): Generator<Stack[]> {
  const height = size.y / CHUNK_SIZE;
  let stacks: Stack[] = [];
  for (let bottom = 0; bottom < chunks.length; bottom += height) {
    const stack = chunks.slice(bottom, bottom + height);
    if (sent && stack.every((chunk, level) => isSharedWith(chunk, sent[bottom + level]))) continue;
    if (stacks.push([bottom, stack]) * height < LIBRARY.chunksPerHandover) continue;
    yield stacks;
    stacks = [];
  }
  yield stacks;
}

/** Gives a worker a map, a little at a time. `sent` are the chunks that it has already. */
export async function handOver(
  tasks: Remote<LibraryTasks>,
  map: BattleMap,
  sent: readonly Chunk[] | null,
): Promise<void> {
  for (const stacks of changedStacks(map.world, sent)) await tasks.takeStacks(stacks);
  await tasks.takeRest({ ...map, world: { ...map.world, chunks: [] } });
}
