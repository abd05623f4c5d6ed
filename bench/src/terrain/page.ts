import { loadMap, type MapChoice } from '../../../src/app/loadMap.ts';
import { WorkerPool } from '../../../src/app/workerPool.ts';
import { meshShaded } from '../../../src/meshing/chunkLevels.ts';
import { meshJobFor } from '../../../src/meshing/meshJob.ts';
import { MeshQueue } from '../../../src/render/scenery/terrain/meshQueue.ts';
import { VoxelWorld } from '../../../src/voxel/world.ts';

const WARM_UP_ROUNDS = 3;
const ROUNDS = 5;

/** Milliseconds. `planMs` is the part that one worker does alone. */
interface TerrainTimes {
  readonly totalMs: number;
  readonly planMs: number;
}

/** It notes how long its last plan took. */
class TimedPool extends WorkerPool {
  planMs = 0;

  override async planMap(source: Parameters<WorkerPool['planMap']>[0]): ReturnType<WorkerPool['planMap']> {
    const startMs = performance.now();
    const plan = await super.planMap(source);
    this.planMs = performance.now() - startMs;
    return plan;
  }
}

async function makeAndMesh(pool: TimedPool, choice: MapChoice, seed: number): Promise<TerrainTimes> {
  const startMs = performance.now();
  const world = new VoxelWorld((await loadMap(pool, choice, seed, () => {})).world);
  const client = { jobFor: (chunk: number) => meshJobFor(world, chunk), meshQuickly: meshShaded, install() {} };
  await new MeshQueue(pool, client).load([...world.chunks.keys()], () => {});
  return { totalMs: performance.now() - startMs, planMs: pool.planMs };
}

/** The median round of a pool of one worker, and of a pool of two. They take turns. */
async function raceWorkers(choice: MapChoice, seed: number): Promise<TerrainTimes[]> {
  // The pool keeps cores free for a battle, which there is none of here.
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: 64, configurable: true });
  const sides = [1, 2].map((count) => ({ pool: new TimedPool(() => count), rounds: [] as TerrainTimes[] }));
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const { pool, rounds } of sides) rounds.push(await makeAndMesh(pool, choice, seed));
  }
  return sides.map(({ rounds }) => rounds.slice(WARM_UP_ROUNDS).sort((a, b) => a.totalMs - b.totalMs)[ROUNDS >> 1]);
}

declare global {
  interface Window {
    raceWorkers: typeof raceWorkers;
  }
}

window.raceWorkers = raceWorkers;
