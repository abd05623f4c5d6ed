import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { encodeBackup } from '../../src/formats/backupFile.ts';
import { makeBackup, openBackup } from '../../src/platform/backup/backup.ts';
import { PLACES, readStoredData } from '../../src/platform/backup/storedData.ts';
import { takeUnfinishedRestore } from '../../src/platform/backup/unfinishedRestore.ts';
import { readBattle } from '../../src/platform/battleStore.ts';
import { putParts, writeTo } from '../../src/platform/database.ts';
import { changeCard, listMaps, readMap } from '../../src/platform/mapStore.ts';
import { stubStorage } from '../scenes/browserStorage.ts';
import { fillDisk } from '../scenes/fullDisk.ts';

const bytes = (path) => new Uint8Array(readFileSync(new URL(`../${path}`, import.meta.url)));
const text = (path) => new TextDecoder().decode(bytes(path));
const fixture = bytes('library/fixtures/backup-1.obbackup');
const tournament = text('formats/fixtures/tournament-1.json');
const laterTournament = tournament.replace('"played": 1', '"played": 4');
const plant = (place, parts) => writeTo(place, (transaction) => putParts(transaction, parts));
const open = (...pieces) => openBackup(new File(pieces, 'old.obbackup'));
const notes = ({ steps }) => Object.fromEntries(steps.map(({ name, note }) => [name, note]));
let records: Record<string, string>;

function eraseBrowser() {
  globalThis.indexedDB = new IDBFactory();
  records = stubStorage();
}

/** As the dialog does, unless the player agrees to more. */
async function restore(agreesToAll = false) {
  const restoration = await open(fixture);
  await restoration.take(restoration.steps.filter(({ replaces }) => agreesToAll || !replaces));
  return restoration;
}

/** A browser that has been played on since the backup. */
async function playOn() {
  await restore();
  await plant('overburden.maps', { 'home/file': bytes('suspension/fixtures/battle-1.obmap') });
  await plant('overburden.tournament', { save: laterTournament, stamp: 'later' });
  await plant('overburden.suspended.single', { id: 'later', exact: { build: 'this' } });
  records['overburden.settings'] = '{"version":1,"data":{}}';
}

beforeEach(eraseBrowser);
afterEach(() => vi.restoreAllMocks());

it('restores a version 1 backup, which has something of every kind', async () => {
  await restore();
  const stored = await readStoredData();
  expect(PLACES.filter((place) => stored.get(place).size === 0)).toEqual([]);
  expect(await readMap('home')).toMatchObject({
    card: { name: 'Home valley' },
    file: bytes('formats/fixtures/steps-1.obmap'),
  });
  expect(stored.get('overburden.tournament').get('save')).toBe(tournament);
  expect(records['overburden.controls']).toBe(text('platform/fixtures/controls-1.json'));
});

it('brings back all that a browser has erased, and nothing of other pages', async () => {
  await playOn();
  records['another.page'] = 'private';
  const before = await readStoredData();
  const file = await makeBackup();
  eraseBrowser();
  const restoration = await openBackup(file);
  await restoration.take(restoration.steps);
  expect(await readStoredData()).toEqual(before);
  expect(await file.text()).not.toContain('private');
});

it('replaces nothing unasked, and puts an older map beside the newer one only once', async () => {
  await playOn();
  const restoration = await restore();
  expect(notes(restoration).Tournament).toMatch(/Backup: .* 1 of 6 .* Here: .* 4 of 6/);
  expect((await readStoredData()).get('overburden.tournament').get('save')).toBe(laterTournament);
  expect(records['overburden.settings']).toBe('{"version":1,"data":{}}');
  expect((await readMap('home')).file).toEqual(bytes('suspension/fixtures/battle-1.obmap'));
  expect(notes(await restore())).toMatchObject({ Maps: '1 here already', Replays: '1 here already' });
  expect((await listMaps()).map(({ card }) => card.name).sort()).toEqual(['Home valley', 'Home valley (backup)']);
});

it('replaces what the player agrees to, with no part of the old left', async () => {
  await playOn();
  await restore(true);
  expect((await readStoredData()).get('overburden.tournament').get('save')).toBe(tournament);
  expect(await readBattle('single', ['id', 'exact'])).toEqual(['first', undefined]);
  expect(records['overburden.settings']).toBe(text('platform/fixtures/settings-1.json'));
});

it('brings back a map that has been deleted since', async () => {
  await restore();
  await changeCard('home', { deletedAt: 5 });
  await restore();
  expect(await listMaps()).toMatchObject([{ id: 'home', card: { deletedAt: null } }]);
});

it.each([
  ['a database', () => fillDisk(/scars/)],
  [
    'localStorage',
    () =>
      vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
        throw new DOMException('', 'QuotaExceededError');
      }),
  ],
])('restores nothing if %s fills part of the way through', async (_, fill) => {
  await playOn();
  const before = await readStoredData();
  fill();
  await expect(restore(true)).rejects.toMatchObject({ name: 'QuotaExceededError' });
  expect(await readStoredData()).toEqual(before);
});

it('tells the next visit, once, of a restore that was cut short, and of no other', async () => {
  const restoration = await open(fixture);
  const taking = restoration.take(restoration.steps);
  const leftByAKilledTab = { ...records };
  await taking;
  expect(takeUnfinishedRestore()).toBeNull();
  stubStorage(leftByAKilledTab);
  expect([takeUnfinishedRestore(), takeUnfinishedRestore()]).toEqual([
    expect.stringContaining('old.obbackup has not finished'),
    null,
  ]);
});

it('restores nothing over what another tab saves while the player thinks', async () => {
  const restoration = await open(fixture);
  await plant('overburden.tournament', { save: laterTournament });
  const before = await readStoredData();
  await expect(restoration.take(restoration.steps)).rejects.toThrow('Another tab has saved');
  expect(await readStoredData()).toEqual(before);
});

it('never offers a tournament that can’t be opened in place of one that can', async () => {
  await playOn();
  const places = new Map([['overburden.tournament', new Map([['save', '{"version":2,"data":{}}']])]]);
  const { steps } = await open(...encodeBackup({ madeAt: 0, places }));
  expect(steps).toMatchObject([{ name: 'Tournament', note: expect.stringContaining('Left out'), changes: [] }]);
});

it.each([
  [[fixture.subarray(0, -1)], 'old.obbackup is damaged'],
  [[fixture.with(-1, fixture.at(-1) ^ 1)], 'old.obbackup is damaged'],
  [[fixture.with(4, 2)], 'old.obbackup is from a newer Overburden'],
  [encodeBackup({ madeAt: 0, places: new Map([['overburden.future', new Map([['a', 'b']])]]) }), 'from a newer'],
  [[bytes('formats/fixtures/steps-1.obmap')], 'old.obbackup is not an Overburden backup'],
  [[], 'old.obbackup is empty'],
])('refuses a bad backup by name (%#)', async (pieces, message) => {
  await expect(open(...pieces)).rejects.toThrow(message);
});
