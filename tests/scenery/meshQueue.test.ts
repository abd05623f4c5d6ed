import { expect, onTestFinished, test, vi } from 'vitest';
import { MeshQueue } from '../../src/render/scenery/terrain/meshQueue.ts';

const microtasks = () => new Promise((resolve) => setImmediate(resolve));

/** Workers that answer when told to. A mesh is one quad that names the world's version when its job was made. */
function rig() {
  const world = { version: 1 };
  const calls = [];
  const shown = new Map();
  const service = {
    workerCount: 1,
    mesh: (jobs) =>
      new Promise((resolve, reject) => {
        const meshes = jobs.map(({ version }) => ({ shaded: { quads: Uint32Array.of(version, 0) } }));
        const answer = () => {
          resolve(meshes);
          return microtasks();
        };
        calls.push({ chunks: jobs.map(({ chunk }) => chunk), answer, reject });
      }),
  };
  const queue = new MeshQueue(service, {
    jobFor: (chunk) => (chunk < 0 ? null : { chunk, version: world.version }),
    meshQuickly: ({ version }) => ({ shaded: { quads: Uint32Array.of(-version >>> 0, 0) } }),
    install: (chunk, mesh) => shown.set(chunk, mesh?.shaded.quads[0] ?? null),
  });
  const edit = (...chunks) => {
    world.version++;
    queue.remesh(chunks);
    return microtasks();
  };
  return { queue, calls, shown, edit };
}

const MANY_CHUNKS = [...Array(200).keys()];

test('loading goes in the order given, and its progress rises to 1', async () => {
  const { queue, calls, shown } = rig();
  const progress = [];
  const loading = queue.load(MANY_CHUNKS, (share) => progress.push(share));
  expect(queue.pending).toBe(200);
  for (const call of calls) await call.answer();
  await loading;
  expect([...shown.keys()]).toEqual(MANY_CHUNKS);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
  expect(queue.pending).toBe(0);
});

test('unhurried loading rests between batches, but not while it is waited for', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { queue, calls, shown } = rig();
  queue.load(MANY_CHUNKS, () => {}, false);
  for (const call of calls) await call.answer();
  expect(shown.size).toBeLessThan(MANY_CHUNKS.length);
  const settled = queue.settled();
  await vi.runOnlyPendingTimersAsync();
  for (const call of calls) await call.answer();
  await settled;
  expect(shown.size).toBe(MANY_CHUNKS.length);
});

test('an edit jumps the queue, and the older mesh that arrives after it is dropped', async () => {
  const { queue, calls, shown, edit } = rig();
  queue.load(MANY_CHUNKS, () => {});
  await edit(0, 199);
  expect(calls.at(-1).chunks).toEqual([0, 199]);
  await calls.at(-1).answer();
  queue.installReady(1);
  await calls[0].answer();
  expect([shown.get(0), shown.get(1), shown.get(199)]).toEqual([2, 1, 2]);
});

test('the chunks of one edit appear together, emptied ones too, however small the budget', async () => {
  const { queue, calls, shown, edit } = rig();
  await edit(-1, 4, 5);
  queue.installReady(1);
  expect(shown.size).toBe(0);
  await calls[0].answer();
  await edit(6);
  await calls[1].answer();
  queue.installReady(1);
  expect(Object.fromEntries(shown)).toEqual({ '-1': null, 4: 2, 5: 2 });
  expect(queue.pending).toBe(1);
  queue.installReady(1);
  expect(shown.get(6)).toBe(3);
});

test('a chunk that is edited faster than it is meshed still changes, and ends up to date', async () => {
  const { queue, calls, shown, edit } = rig();
  for (let tick = 0; tick < 5; tick++) await edit(7);
  await calls[0].answer();
  queue.installReady(1);
  expect(shown.get(7)).toBe(2);
  const settled = queue.settled();
  await calls[1].answer();
  await settled;
  expect([shown.get(7), calls.length, queue.pending]).toEqual([6, 2, 0]);
});

test('a frame shows its own few edits, and the workers add their levels once they are left alone', async () => {
  const { queue, calls, shown, edit } = rig();
  for (let frame = 0; frame < 40; frame++) {
    const sent = edit(7);
    queue.installReady(1);
    expect(shown.get(7)).toBe(-(frame + 2) >>> 0);
    await sent;
  }
  expect([calls.length, queue.pending]).toEqual([0, 0]);
  for (let frame = 0; frame < 40; frame++) queue.installReady(1);
  await calls[0].answer();
  expect([shown.get(7), calls.length, queue.pending]).toEqual([41, 1, 0]);
});

test('a large edit goes to the workers, and a small one after it waits its turn', async () => {
  const { queue, calls, shown, edit } = rig();
  const sent = edit(...MANY_CHUNKS);
  queue.installReady(1);
  await sent;
  edit(7);
  queue.installReady(1);
  expect([shown.size, calls.length]).toEqual([0, 1]);
});

test('an edit of a whole map goes in parts, and whoever waits has each installed as it comes', async () => {
  const { queue, calls, shown, edit } = rig();
  await edit(...Array(1000).keys());
  const settled = queue.settled();
  await calls[0].answer();
  expect(shown.size).toBe(calls[0].chunks.length);
  for (const call of calls) await call.answer();
  await settled;
  expect(Math.max(...calls.map(({ chunks }) => chunks.length))).toBeLessThan(300);
  expect([shown.size, queue.pending]).toEqual([1000, 0]);
});

test("a worker's failure reaches whoever waits", async () => {
  const { queue, calls, edit } = rig();
  await edit(1);
  const settled = queue.settled();
  calls[0].reject(new Error('out of memory'));
  await expect(settled).rejects.toThrow('out of memory');
});

test('a stopped queue sends and installs nothing more', async () => {
  const { queue, calls, shown, edit } = rig();
  const loading = queue.load(MANY_CHUNKS, () => {});
  await edit(1);
  await edit(2);
  const sentCount = calls.length;
  queue.stop();
  for (const call of calls) await call.answer();
  await loading;
  await queue.settled();
  expect([calls.length, shown.size]).toEqual([sentCount, 0]);
});
