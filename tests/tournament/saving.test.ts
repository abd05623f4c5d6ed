import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Autosave } from '../../src/app/tournament/autosave.ts';
import { lookAtShelf, unshelve } from '../../src/app/tournament/progress.ts';
import { TournamentRun } from '../../src/app/tournament/tournamentRun.tsx';
import { decodeMap } from '../../src/formats/mapFile.ts';
import { decodeSave } from '../../src/formats/tournamentSave.ts';
import { readParts, writeParts } from '../../src/platform/tournamentStore.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { fillDisk } from '../scenes/fullDisk.ts';

// Node has no web workers, so the same codec runs in place.
vi.mock('../../src/app/mapFiles.ts', async () => {
  const { decodeMap, encodeMap } = await import('../../src/formats/mapFile.ts');
  return { packMap: async (map) => encodeMap(map), unpackMap: async (name, file) => decodeMap(name, file) };
});

const fixture = (name) => readFileSync(new URL(`../formats/fixtures/${name}`, import.meta.url));
const text = fixture('tournament-1.json').toString();
const mapFile = new Uint8Array(fixture('steps-1.obmap'));
const map = decodeMap('steps', mapFile);
const progress = { save: decodeSave(text), ground: map, scars: { ...map, name: 'Scarred' } };
const after = (played) => ({
  ...progress,
  save: { ...progress.save, tournament: { ...progress.save.tournament, played } },
});
const storedRound = async () => (await lookAtShelf()).save.tournament.played;

async function kept(autosave, next) {
  autosave.keep(next);
  await autosave.settled;
  return autosave.state.value;
}

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
});
afterEach(() => vi.restoreAllMocks());

it('opens a version 1 save', () => {
  expect(progress.save.tournament).toMatchObject({ seed: 7, rounds: 6, played: 1 });
  expect(progress.save.tournament.contestants[0]).toMatchObject({
    money: 1060,
    points: 5,
    loadout: { weapons: ['cannon', 'mortar'], plates: { front: 1 } },
  });
});

it('says saved only once it is, and gives back the player’s own map and its scars', async () => {
  const autosave = new Autosave(undefined, null);
  autosave.keep(progress);
  expect(autosave.state.value).toBe('saving');
  await autosave.settled;
  expect(autosave.state.value).toBe('saved');
  const { save, parts } = await lookAtShelf();
  const found = await unshelve(save, parts);
  expect(found.save).toEqual(progress.save);
  expect([found.ground.name, found.scars.name]).toEqual(['Steps', 'Scarred']);
  expect(new VoxelWorld(found.scars.world).hash()).toBe(new VoxelWorld(map.world).hash());
});

it('stores a round’s result as soon as it is decided, and says when the round’s own save may go', async () => {
  const autosave = new Autosave(undefined, null);
  await kept(autosave, progress);
  const host = { leave() {}, open: vi.fn() };
  new TournamentRun({ host, screen: {} }, null, progress, autosave).goOn({});
  await host.loading;
  const standings = progress.save.tournament.contestants.map((_, id) => ({ id, kills: 0, deaths: 0, damageDealt: 0 }));
  await host.open.mock.calls[0][1].decided({ view: { standings, winners: [1] }, world: new VoxelWorld(map.world) });
  expect([autosave.state.value, await storedRound()]).toEqual(['saved', 2]);
});

it('offers nothing once the tournament is over', async () => {
  await kept(new Autosave(undefined, null), after(6));
  expect(await lookAtShelf()).toMatchObject({ save: null, refusal: null });
});

it('keeps the last whole save when the disk fills in mid-write, and catches up later', async () => {
  const autosave = new Autosave(undefined, null);
  await kept(autosave, progress);
  const full = fillDisk(/scars/);
  expect(await kept(autosave, { ...after(2), scars: map })).toBe('full');
  expect(await storedRound()).toBe(1);
  full.mockRestore();
  autosave.insist();
  await autosave.settled;
  expect([autosave.state.value, await storedRound()]).toEqual(['saved', 2]);
});

it('says so when storage is denied', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
  expect(await lookAtShelf()).toMatchObject({ save: null, refusal: null });
  expect(await kept(new Autosave(undefined, null), progress)).toBe('denied');
});

it('leaves another tab’s save alone until the player insists', async () => {
  await kept(new Autosave(undefined, null), progress);
  const { stamp } = await readParts();
  const [first, second] = [new Autosave(stamp, progress), new Autosave(stamp, progress)];
  await kept(first, after(2));
  expect(await kept(second, after(4))).toBe('overtaken');
  expect(await storedRound()).toBe(2);
  second.insist();
  await second.settled;
  expect(await storedRound()).toBe(4);
  expect(await kept(first, after(3))).toBe('overtaken');
});

it.each([
  [JSON.stringify({ version: 2, data: {} }), 'from a newer Overburden'],
  [text.slice(0, 200), 'damaged'],
  [text.replaceAll('"mortar"', '"catapult"'), 'damaged'],
  [text.replace('"any"', '"joystick"'), 'damaged'],
  [text.replace('"ace"', 'null'), 'damaged'],
])('refuses a save by name, and leaves it as it is (%#)', async (save, words) => {
  const stamp = await writeParts(undefined, { save });
  expect((await lookAtShelf()).refusal).toContain(`Your saved tournament is ${words}`);
  expect(await kept(new Autosave(stamp, null, false), progress)).toBe('off');
  expect((await readParts()).save).toBe(save);
});

it('refuses a save whose battlefield is missing or damaged', async () => {
  await expect(unshelve(progress.save, { ground: mapFile })).rejects.toThrow('tournament is damaged');
  await expect(unshelve(progress.save, { ground: mapFile, scars: mapFile.slice(0, -1) })).rejects.toThrow(
    'battlefield is damaged',
  );
});
