import { readFile } from 'node:fs/promises';
import { expose } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import { loadMap } from '../../src/app/loadMap.ts';
import { WorkerPool } from '../../src/app/workerPool.ts';
import { loadMap as loadMapInNode } from '../../src/cli/loadMap.ts';
import { WORKER_PATIENCE_S } from '../../src/content/power.ts';
import { meshLevels } from '../../src/meshing/chunkLevels.ts';
import { meshJobFor } from '../../src/meshing/meshJob.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { flatWorld } from '../scenes/worlds.ts';
import '../../workers/mesher.ts';

// The worker's real tasks are served over message channels, so everything is cloned and transferred as in a browser.
const served = vi.hoisted(() => ({ tasks: null }));
vi.mock('comlink', async (original) => {
  const comlink = await original();
  const exposeOrKeep = (tasks, port) => (port ? comlink.expose(tasks, port) : Object.assign(served, { tasks }));
  return { ...comlink, expose: exposeOrKeep };
});

let pool: WorkerPool;
let workers = [];

function startPool(cores, { areAnswering = true, mostWorkers = undefined } = {}) {
  workers = [];
  vi.stubGlobal('navigator', { hardwareConcurrency: cores });
  vi.stubGlobal('Worker', function Worker() {
    const { port1, port2 } = new MessageChannel();
    if (areAnswering) expose(served.tasks, port2);
    vi.spyOn(port1, 'postMessage');
    workers.push(Object.assign(port1, { terminate: () => port1.close() }));
    return port1;
  });
  pool = new WorkerPool(mostWorkers);
}

function kill(worker) {
  worker.dispatchEvent(Object.assign(new Event('error'), { message: 'out of memory' }));
}

afterEach(() => {
  pool.dispose();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test.each([
  [1, 1],
  [2, 1],
  [4, 2],
  [8, 6],
  [64, 6],
])('%i cores get %i workers', (cores, count) => {
  startPool(cores);
  expect([pool.workerCount, workers.length]).toEqual([count, count]);
});

test('the pool makes the same drawn map as the command line, though it is smaller than the standard', async () => {
  startPool(4);
  vi.stubGlobal('fetch', async (url) => new Response(await readFile(url)));
  const maps = [await loadMap(pool, { kind: 'shipped', id: 'range' }, 1, () => {}), await loadMapInNode('range', 1)];
  expect(new VoxelWorld(maps[0].world).hash()).toBe(new VoxelWorld(maps[1].world).hash());
});

test('the pool makes the same map as the command line, and reports progress up to 1', async () => {
  startPool(5);
  const shares = [];
  const map = await loadMap(pool, { kind: 'shipped', id: 'random' }, 3, (share) => shares.push(share));
  const expected = await loadMapInNode('random', 3);
  expect(new VoxelWorld(map.world).hash()).toBe(new VoxelWorld(expected.world).hash());
  expect(map.starts).toEqual(expected.starts);
  expect(shares).toEqual(shares.toSorted());
  expect(shares.at(-1)).toBe(1);
  const airChunks = map.world.chunks.filter((chunk) => chunk.patternVoxels.every((voxel) => voxel === 0));
  expect(new Set(airChunks.map((chunk) => chunk.patternVoxels)).size).toBe(1);
});

test('meshes come back in the order of their jobs', async () => {
  startPool(4);
  const world = flatWorld({ size: { x: 64, y: 64, z: 32 } });
  const jobs = () => [2, 0].map((index) => meshJobFor(world, index));
  expect(await pool.mesh(jobs())).toEqual(jobs().map(meshLevels));
});

test('each call goes to the least busy worker', async () => {
  startPool(5);
  await Promise.all(Array.from({ length: 6 }, () => pool.mesh([])));
  expect(workers.map((worker) => worker.postMessage.mock.calls.length)).toEqual([2, 2, 2]);
});

test('a dead worker is replaced, and its task is done; a task that kills two is reported', async () => {
  startPool(4);
  const job = meshJobFor(flatWorld({ size: { x: 64, y: 64, z: 32 } }), 0);
  const retried = pool.mesh([job]);
  kill(workers[0]);
  expect(await retried).toEqual([meshLevels(job)]);
  expect(workers).toHaveLength(3);
  const deadly = pool.mesh([]);
  kill(workers[1]);
  kill(workers[3]);
  await expect(deadly).rejects.toThrow(/out of memory/);
  expect(await pool.mesh([])).toEqual([]);
});

test('a hung worker is replaced once, and then reported', async () => {
  vi.useFakeTimers();
  startPool(2, { areAnswering: false });
  const refused = expect(pool.mesh([])).rejects.toThrow(/stopped answering/);
  vi.advanceTimersByTime(2 * WORKER_PATIENCE_S.terrain * 1000);
  await refused;
  expect(workers).toHaveLength(2);
});

test('it lets workers go when it is allowed fewer', async () => {
  let allowed = 6;
  startPool(8, { mostWorkers: () => allowed });
  allowed = 2;
  await Promise.all(Array.from({ length: 6 }, () => pool.mesh([])));
  expect(workers.filter((worker) => worker.postMessage.mock.calls.length > 0)).toHaveLength(2);
});

test('disposing rejects what is unanswered', async () => {
  startPool(2, { areAnswering: false });
  const unanswered = pool.mesh([]);
  pool.dispose();
  await expect(unanswered).rejects.toThrow(/shut down/);
});
