import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { LibraryTasks } from '../../src/app/library/libraryTasks.ts';
import { MapAutosave } from '../../src/app/library/mapAutosave.ts';
import { MapKeeper } from '../../src/app/library/mapKeeper.ts';
import { LIBRARY } from '../../src/content/library.ts';
import { AIR, VOXEL } from '../../src/content/palette.ts';
import { vec3 } from '../../src/core/vec3.ts';
import { EditorDocument } from '../../src/editor/document.ts';
import { putParts, STORE, withDatabase, writeTo } from '../../src/platform/database.ts';
import { changeCard, duplicateMap, eraseMap, listMaps } from '../../src/platform/mapStore.ts';
import { lookAtMaps, ownMaps } from '../../src/platform/ownMaps.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { fillDisk } from '../scenes/fullDisk.ts';
import { flatWorld } from '../scenes/worlds.ts';

// Node has no web workers, so the same tasks run in place.
vi.mock('../../src/app/jobWorker.ts', async () => {
  const { LibraryTasks } = await import('../../src/app/library/libraryTasks.ts');
  class JobWorker {
    tasks = new LibraryTasks();
    ask = async (job) => job(this.tasks);
    stop() {}
  }
  return { JobWorker, workerPerJob: () => (job) => new JobWorker().ask(job) };
});

const field = { name: 'Field', starts: [], world: flatWorld({ size: vec3(96, 64, 64) }).snapshot() };
const hashOf = ({ world }) => new VoxelWorld(world).hash();
const stored = async (id) => (await new LibraryTasks().open(id)).map;
const names = async () => (await listMaps()).map(({ card }) => card.name).sort();

/** A tab with a map open in the editor. */
function tabOn(map, from?) {
  const tasks = new LibraryTasks();
  const autosave = new MapAutosave(async (job) => job(tasks), map, from);
  const doc = new EditorDocument(map);
  doc.onChange(() => autosave.changed(() => doc.toMap()));
  const dig = (x, z = 0, voxel = AIR) => doc.transact('Dig', () => doc.write(x, z, 10, 40, voxel));
  return { tasks, autosave, doc, dig };
}

async function savedTab() {
  const tab = tabOn(field);
  await tab.autosave.flush();
  return tab;
}

async function secondTab(id) {
  const { map, stamp } = await new LibraryTasks().open(id);
  return tabOn(map, { id, stamp });
}

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  // The store runs on setImmediate.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

it('says "saved" only once the write has committed', async () => {
  const { autosave, dig } = await savedTab();
  const events = [];
  const { transaction } = IDBDatabase.prototype;
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(function (...options) {
    const begun = transaction.apply(this, options);
    begun.addEventListener('complete', () => events.push(`${begun.durability} commit`));
    return begun;
  });
  autosave.state.subscribe((state) => events.push(state));
  dig(1);
  await autosave.flush();
  expect(events).toEqual(['saved', 'saving', 'strict commit', 'saved']);
});

it('does not say "saved" of a change that came during the write', async () => {
  const { autosave, tasks, dig } = await savedTab();
  vi.spyOn(tasks, 'takeRest').mockImplementationOnce(function (map) {
    dig(2);
    LibraryTasks.prototype.takeRest.call(this, map);
  });
  dig(1);
  await autosave.flush();
  expect(autosave.state.value).toBe('saving');
});

it('keeps the map through a killed tab, even one that was never left alone', async () => {
  const { autosave, doc, dig } = await savedTab();
  for (let step = 0; step < 4; step++) {
    dig(step);
    vi.advanceTimersByTime(LIBRARY.autosaveAfterMs / 4);
  }
  await new Promise((saved) => autosave.state.subscribe((state) => state === 'saved' && saved(null)));
  expect(hashOf(await stored(autosave.id))).toBe(doc.world.hash());
});

it('sends the worker only the stack that changed', async () => {
  const { autosave, tasks, dig } = await savedTab();
  const taking = vi.spyOn(tasks, 'takeStacks');
  dig(40, 40);
  await autosave.flush();
  expect(taking.mock.calls.flatMap(([stacks]) => stacks.map(([bottom]) => bottom))).toEqual([8]);
});

it('stores what the editor holds after any strokes, undos and saves', async () => {
  const stroke = fc.tuple(fc.nat(95), fc.nat(63), fc.constantFrom(AIR, VOXEL.rock, VOXEL.steel));
  const steps = fc.array(fc.oneof(stroke, fc.constantFrom('undo', 'redo', 'save')), { minLength: 8, maxLength: 16 });
  const holds = fc.asyncProperty(steps, async (taken) => {
    const { autosave, doc, dig } = await savedTab();
    for (const step of taken) {
      if (step === 'save') await autosave.flush();
      else if (typeof step === 'string') doc[step]();
      else dig(...step);
    }
    doc.update({ hour: 7 });
    await autosave.flush();
    const map = await stored(autosave.id);
    expect([hashOf(map), map.hour]).toEqual([doc.world.hash(), 7]);
  });
  await fc.assert(holds, { seed: 8, numRuns: 5, endOnFailure: true });
});

it('keeps the last whole save when the disk fills, says so, and catches up', async () => {
  const { autosave, doc, dig } = await savedTab();
  const full = fillDisk(/file/);
  dig(1);
  await autosave.flush();
  dig(70);
  expect(autosave.state.value).toBe('full');
  expect(hashOf(await stored(autosave.id))).toBe(hashOf(field));
  full.mockRestore();
  await autosave.flush();
  expect(autosave.state.value).toBe('saved');
  expect(hashOf(await stored(autosave.id))).toBe(doc.world.hash());
});

it('writes nothing from a worker that has lost its copy, and then sends it the whole map', async () => {
  let tasks = new LibraryTasks();
  const autosave = new MapAutosave(async (job) => job(tasks), field);
  await autosave.flush();
  tasks = new LibraryTasks();
  autosave.changed(() => ({ ...field, hour: 5 }));
  await autosave.flush();
  expect(autosave.state.value).toBe('failed');
  await autosave.flush();
  const map = await stored(autosave.id);
  expect([autosave.state.value, map.hour, hashOf(map)]).toEqual(['saved', 5, hashOf(field)]);
});

it('keeps the work of both tabs on one map, and tells the later one', async () => {
  const first = await savedTab();
  const second = await secondTab(first.autosave.id);
  for (const x of [1, 2]) {
    first.dig(x);
    second.dig(x + 50);
    await Promise.all([first.autosave.flush(), second.autosave.flush()]);
  }
  expect([first.autosave.forkedAs.value, second.autosave.forkedAs.value].sort()).toEqual(['Field (2)', null]);
  expect(await names()).toEqual(['Field', 'Field (2)']);
  for (const { autosave, doc } of [first, second]) expect(hashOf(await stored(autosave.id))).toBe(doc.world.hash());
});

it('lets another tab’s new name stand, and outlives its deleting or erasing the map', async () => {
  const { autosave, doc, dig } = await savedTab();
  await changeCard(autosave.id, { name: 'Renamed', deletedAt: 1 });
  dig(1);
  await autosave.flush();
  expect((await listMaps()).map(({ card }) => card)).toMatchObject([{ name: 'Renamed', deletedAt: null }]);
  doc.update({ name: 'Mine' });
  await autosave.flush();
  expect(await names()).toEqual(['Mine']);
  await eraseMap(autosave.id);
  dig(2);
  await autosave.flush();
  expect(hashOf(await stored(autosave.id))).toBe(doc.world.hash());
});

it('duplicates a map apart from its original, and brings a deleted one back', async () => {
  const { autosave, dig } = await savedTab();
  await duplicateMap(autosave.id, 'Twin');
  dig(1);
  await autosave.flush();
  await changeCard(autosave.id, { deletedAt: Date.now() });
  await lookAtMaps();
  expect(ownMaps().map(({ card }) => card.name)).toEqual(['Twin']);
  const twin = await stored(ownMaps()[0].id);
  expect([twin.name, hashOf(twin)]).toEqual(['Twin', hashOf(field)]);
  await changeCard(autosave.id, { deletedAt: null });
  await lookAtMaps();
  expect(ownMaps()).toHaveLength(2);
});

it('holds on to a map that is left unsaved, and warns before the tab is closed', async () => {
  const page = new EventTarget();
  for (const name of ['window', 'document']) vi.stubGlobal(name, page);
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  const wouldClose = () => page.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  const keeper = new MapKeeper();
  const autosave = await keeper.add(field);
  await autosave.flush();
  const full = fillDisk();
  autosave.changed(() => ({ ...field, hour: 5 }));
  await keeper.release(autosave);
  expect([keeper.unsaved.value, wouldClose(), persist.mock.calls.length]).toEqual([[autosave], false, 1]);
  expect((await keeper.read(autosave.id)).hour).toBe(5);
  full.mockRestore();
  await keeper.flush();
  expect([keeper.unsaved.value, wouldClose(), (await stored(autosave.id)).hour]).toEqual([[], true, 5]);
});

const card = readFileSync(new URL('fixtures/card-1.json', import.meta.url), 'utf8');
const file = new Uint8Array(readFileSync(new URL('../formats/fixtures/steps-1.obmap', import.meta.url)));
const plant = (parts) => writeTo('overburden.maps', (transaction) => putParts(transaction, parts));

it('opens a version 1 entry', async () => {
  await plant({ 'a/card': card, 'a/file': file });
  expect(await listMaps()).toMatchObject([{ id: 'a', card: { name: 'Home valley', hour: 17.5 } }]);
  expect(await stored('a')).toMatchObject({ name: 'Home valley', climate: 'dusty' });
});

it.each([
  [{ 'a/card': '{"version":2,"data":{}}' }, /map in your library is from a newer/],
  [{ 'a/card': card.slice(0, 50) }, /map in your library is damaged/],
  [{ 'a/file': file.subarray(0, 90) }, /“Home valley” is damaged/],
  [{ 'a/file': file.with(4, 99) }, /“Home valley” is from a newer/],
])('refuses a spoilt entry by name, and leaves it as it is (%#)', async (fault, message) => {
  await plant({ 'a/card': card, 'a/file': file, ...fault });
  await expect(stored('a')).rejects.toThrow(message);
  const { autosave, dig } = tabOn(field, { id: 'a', stamp: 'older' });
  dig(1);
  await autosave.flush();
  const [[key, value]] = Object.entries(fault);
  expect(await withDatabase('overburden.maps', (database) => database.get(STORE, key))).toEqual(value);
});
