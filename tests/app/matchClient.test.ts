import { EventEmitter, once } from 'node:events';
import { expose } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import { MatchClient } from '../../src/app/matchClient.ts';
import { MatchFault } from '../../src/app/matchFault.ts';
import { rosterOf } from '../../src/match/roster.ts';
import { IDLE_INTENT } from '../../src/protocol/command.ts';
import { meadow } from '../scenes/workbench.ts';
import '../../workers/match.ts';

// The worker's real code is served over a message channel.
const served = vi.hoisted(() => ({ api: null }));
vi.mock('comlink', async (original) => {
  const comlink = await original();
  return { ...comlink, expose: (api, port) => (port ? comlink.expose(api, port) : Object.assign(served, { api })) };
});
vi.mock('../../src/match/rehearsal.ts', () => ({ rehearse: async () => {} }));

afterEach(() => vi.unstubAllGlobals());

/** Comlink would close a bare port once its proxy is collected, which it does not do to a worker. */
function workerEnd(port) {
  return {
    addEventListener: (...args) => port.addEventListener(...args),
    removeEventListener: (...args) => port.removeEventListener(...args),
    dispatchEvent: (event) => port.dispatchEvent(event),
    postMessage: (...args) => port.postMessage(...args),
    terminate: vi.fn(() => port.close()),
  };
}

async function start() {
  const { port1, port2 } = new MessageChannel();
  const worker = workerEnd(port1);
  expose(served.api, workerEnd(port2));
  vi.stubGlobal('Worker', function Worker() {
    return worker;
  });
  const map = meadow(() => 10, { starts: [[20, 20]] });
  const roster = rosterOf({ mode: 'sandbox', players: ['raider'], bots: 1, skills: ['recruit'] });
  const listener = { frames: vi.fn(), error: vi.fn() };
  const client = await MatchClient.start({ map, mode: 'sandbox', seed: 1, roster }, null, [0], listener);
  return { client, listener, worker };
}

test('a match that is disposed of keeps its worker until all its work is done', async () => {
  const { client, worker } = await start();
  const disk = new EventEmitter();
  void client.outlive(once(disk, 'written'));
  await client.outlive(client.debug());
  client.dispose();
  await new Promise((resolve) => setTimeout(resolve));
  expect(worker.terminate).not.toHaveBeenCalled();
  disk.emit('written');
  await vi.waitFor(() => expect(worker.terminate).toHaveBeenCalledOnce());
});

test('frames come once each and in order, whether the clock or a step made them, and show the latest intent', async () => {
  const { client, listener } = await start();
  client.run();
  await vi.waitFor(() => expect(listener.frames.mock.calls.length).toBeGreaterThan(2));
  client.pause();
  client.setIntents([[0, { ...IDLE_INTENT, dig: true }]]);
  await client.step(3);
  const frames = listener.frames.mock.calls.flat(2);
  expect(frames.map(({ tick }) => tick)).toEqual([...frames.keys()]);
  expect(frames.slice(-4).map(({ views }) => views[0].tanks[0].digging)).toEqual([false, true, true, true]);
  client.dispose();
});

test('a worker that dies is reported, and fails the work that waits on it', async () => {
  const { client, listener, worker } = await start();
  const saving = client.outlive(new Promise(() => {}));
  worker.dispatchEvent(new Event('error'));
  await expect(saving).rejects.toBeInstanceOf(MatchFault);
  expect(listener.error).toHaveBeenCalledExactlyOnceWith(expect.any(MatchFault));
  client.dispose();
});
