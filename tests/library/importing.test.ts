import { MessageChannel } from 'node:worker_threads';
import { expose } from 'comlink';
import { expect, it, onTestFinished, vi } from 'vitest';
import { JobWorker } from '../../src/app/jobWorker.ts';
import { InputError } from '../../src/core/inputError.ts';
import { defaultImport } from '../../src/formats/import/defaultImport.ts';
import { NO_CROP } from '../../src/formats/import/importJob.ts';
import { dragFrom } from '../../src/ui/library/import/cropping.tsx';
import { draftOf, rebased } from '../../src/ui/library/import/draft.ts';

const tasks = {
  answer: () => 42,
  hang: () => new Promise(() => {}),
  refuse() {
    throw new InputError('cat.png is a GIF.');
  },
};

function jobWorker() {
  const spawned = [];
  const worker = new JobWorker(() => {
    const { port1, port2 } = new MessageChannel();
    expose(tasks, port2);
    spawned.push(Object.assign(port1, { terminate: vi.fn(() => port1.close()) }));
    return port1;
  });
  onTestFinished(() => worker.stop());
  return { worker, spawned };
}

it('ends the worker on a cancel, and gives the next job a new one', async () => {
  const { worker, spawned } = jobWorker();
  const cancelling = new AbortController();
  const hanging = worker.ask((api) => api.hang(), cancelling.signal);
  cancelling.abort();
  await expect(hanging).rejects.toMatchObject({ name: 'AbortError' });
  expect(await worker.ask((api) => api.answer())).toBe(42);
  expect(spawned.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
});

it('keeps a refusal an InputError as it crosses from the worker', async () => {
  const error = await jobWorker()
    .worker.ask((api) => api.refuse())
    .catch((thrown) => thrown);
  expect([error instanceof InputError, error.message]).toEqual([true, 'cat.png is a GIF.']);
});

it('keeps the options that the player changed when the source changes, and no others', () => {
  const [flat, seed] = [{ kind: 'flat' }, { kind: 'seed', seed: 5 }].map((source) => ({
    defaults: defaultImport(source),
  }));
  const draft = { ...draftOf(flat), options: { ...flat.defaults, size: 256 } };
  expect(rebased(draft, seed).options).toEqual({ ...seed.defaults, size: 256 });
});

const box = { left: 0.25, top: 0.25, width: 0.5, height: 0.5 };
it.each([
  ['draws a box', NO_CROP, [0.75, 0.75], [0.25, 0.25], box],
  ['pulls a corner', box, [0.76, 0.24], [1, 0], { left: 0.25, top: 0, width: 0.75, height: 0.75 }],
  ['moves the box, as far as the edge', box, [0.5, 0.5], [1, 0.5], { ...box, left: 0.5 }],
])('crops by a drag that %s', (_, crop, from, to, expected) => {
  const point = ([x, y]) => ({ x, y });
  expect(dragFrom(crop, point(from), point([0.05, 0.05]))(point(to))).toEqual(expected);
});
