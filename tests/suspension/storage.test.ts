import { readFileSync } from 'node:fs';
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { BattleKeeper } from '../../src/app/suspension/battleKeeper.ts';
import { BattleShelf } from '../../src/app/suspension/battleShelf.ts';
import { readBattle, writeBattle } from '../../src/platform/battleStore.ts';

vi.mock('../../src/app/mapFiles.ts', async () => {
  const { decodeMap, encodeMap } = await import('../../src/formats/mapFile.ts');
  return { packMap: async (map) => encodeMap(map), unpackMap: async (name, file) => decodeMap(name, file) };
});

const fixture = (name) => new Uint8Array(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));
const PARTS = {
  id: 'first',
  save: new TextDecoder().decode(fixture('battle-1.json')),
  scars: fixture('battle-1.scars'),
  ground: fixture('battle-1.obmap'),
  exact: null,
};
const stored = async (name) => (await readBattle('single', [name]))[0];

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('location', { search: '' });
});
afterEach(() => vi.unstubAllGlobals());

function keeperOn(shelf, save) {
  const session = {
    setup: { map: { name: 'Field' }, mode: 'skirmish', seed: 1, roster: [] },
    view: { tick: 0 },
    client: { keepAs: async () => {}, outlive: (work) => work, save },
  };
  const plan = { hour: 12, stations: ['any'], recalled: { id: 'second', ground: PARTS.ground } };
  return { session, keeper: new BattleKeeper(session, plan, { kind: 'single' }, shelf) };
}

it('keeps a battle’s own ground when two tabs write in turn, and clears only the battle that ended', async () => {
  const shelf = new BattleShelf('single');
  await writeBattle('single', { ...PARTS, exact: { build: 'old' } });
  await writeBattle('single', { ...PARTS, id: 'second', ground: new Uint8Array(3) });
  await writeBattle('single', PARTS);
  await shelf.clear('second');
  expect((await shelf.recall()).plan).toMatchObject({ mode: 'capture', recalled: { id: 'first', exact: undefined } });
  await shelf.clear('first');
  expect(await shelf.recall()).toBeNull();
});

it.each([
  [{ save: '{"version":2,"data":{}}' }, /suspended battle is from a newer/],
  [{ save: '{"version":1' }, /suspended battle is damaged/],
  [{ ground: PARTS.ground.subarray(0, 99) }, /suspended battle’s map is damaged/],
])('refuses a spoilt save by name, and leaves it until the player saves over it', async (fault, message) => {
  const shelf = new BattleShelf('single');
  await writeBattle('single', { ...PARTS, ...fault });
  expect(await shelf.recall()).toBeNull();
  const { keeper } = keeperOn(shelf, () => writeBattle('single', { ...PARTS, id: 'second' }));
  keeper.suspend();
  await keeper.settled;
  expect([keeper.state.value, keeper.refusal.value]).toEqual(['barred', expect.stringMatching(message)]);
  expect(await stored('id')).toBe('first');
  keeper.replace();
  await vi.waitUntil(() => keeper.state.value === 'saved', 10_000);
  expect(await stored('id')).toBe('second');
});

it('saves now and then in play, and says "saved" only of a write that has committed', async () => {
  const writes = [];
  const save = (isExact) => new Promise((resolve, reject) => writes.push({ isExact, resolve, reject }));
  const { session, keeper } = keeperOn(new BattleShelf('single'), save);
  for (; session.view.tick < 600; session.view.tick++) keeper.keepUp();
  keeper.suspend();
  await vi.waitUntil(() => writes.length === 3, 10_000);
  expect(writes.map(({ isExact }) => isExact)).toEqual([false, false, true]);
  writes[0].resolve();
  await stored('id');
  expect(keeper.state.value).toBe('saving');
  writes[2].reject(new Error('Full'));
  await keeper.settled;
  expect(keeper.state.value).toBe('failed');
});
