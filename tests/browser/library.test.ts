import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { BrowserContext, Page } from 'playwright-core';
import { expect, inject, it } from 'vitest';
import { vec3 } from '../../src/core/vec3.ts';
import { encodeBackup } from '../../src/formats/backupFile.ts';
import { decodeMap, encodeMap } from '../../src/formats/mapFile.ts';
import { VoxelWorld } from '../../src/voxel/world.ts';
import { flatWorld, GROUND_M } from '../scenes/worlds.ts';
import { GamePage } from './gamePage.ts';
import { menuFaults } from './screenAudit.ts';
import { browser } from './sharedBrowser.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const starts = [10, 54].flatMap((x) => [10, 54].map((z) => ({ position: vec3(x, GROUND_M, z), yaw: 0 })));
const mapFile = encodeMap({ name: MARKUP, starts, world: flatWorld({ size: vec3(128, 64, 128) }).snapshot() });

function openTab(profile: BrowserContext, query = '') {
  return GamePage.openIn(profile, `${inject('gameUrl')}?clock=manual&quality=saver${query}`, { isBlind: true });
}

function newProfile() {
  return browser.newContext({
    viewport: { width: 844, height: 390 },
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
  });
}

async function pick(game: GamePage, button: string, name: string, bytes: Uint8Array) {
  const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), game.press(button)]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
}

async function downloaded(game: GamePage, button: string) {
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.press(button)]);
  return { name: download.suggestedFilename(), bytes: new Uint8Array(await buffer(await download.createReadStream())) };
}

function pressExactly(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** Gives the terrain's hash after it. */
async function dab(game: GamePage, x: number) {
  const before = await game.step(0);
  await game.page.mouse.click(x, 230);
  const { terrainHash } = await game.step(1);
  expect(terrainHash).not.toBe(before.terrainHash);
  return terrainHash;
}

const saved = ({ page }: GamePage) => page.locator('.save-mark.saved').waitFor();

it('loses nothing to a full disk, a second tab or a killed one, and exports what it kept', async () => {
  const profile = await newProfile();
  const first = await openTab(profile);
  const devtools = await profile.newCDPSession(first.page);
  const { origin } = new URL(inject('gameUrl'));
  // Before the first write: after one, Chromium trusts for a while that there is room.
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await pick(first, 'Open a map or heightmap', 'gift.obmap', mapFile);
  await pressExactly(first.page, 'Edit');
  expect(await first.page.getByRole('alert').innerText()).toContain('no room left');
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await first.press('Try again');
  await saved(first);

  const second = await openTab(profile, '&editor');
  await second.onScreen('editor');
  await first.page.bringToFront();
  const firstHash = await dab(first, 440);
  await saved(first);
  await first.page.close();

  const secondHash = await dab(second, 500);
  expect(await second.page.getByRole('alert').innerText()).toContain(`this one is now “${MARKUP} (2)”`);
  for (const name of ['Menu', 'maps']) await second.press(name);
  await second.onScreen('library');
  for (const [name, hash, fileName] of [
    [MARKUP, firstHash, '_img src=x onerror=alert(1)_.obmap'],
    [`${MARKUP} (2)`, secondHash, '_img src=x onerror=alert(1)_ (2).obmap'],
  ]) {
    await pressExactly(second.page, `More for ${name}`);
    await second.press('Export');
    const file = await downloaded(second, 'Map file');
    expect([file.name, new VoxelWorld(decodeMap('map', file.bytes).world).hash()]).toEqual([fileName, hash]);
    await second.page.keyboard.press('Escape');
  }
  await pressExactly(second.page, `More for ${MARKUP}`);
  await second.press('Delete');
  await second.page.getByRole('button', { name: 'Undo' }).waitFor();
  expect(await second.page.locator('.map-tile').count()).toBe(1);
  expect(await menuFaults(second.page)).toEqual([]);
  await second.press('Undo');
  await second.page.locator('.map-tile img.diorama').nth(1).waitFor();
  expect([...first.errors, ...second.errors]).toEqual([]);
  await profile.close();
});

it('restores a backup, keeps a player’s name as text, and holds a tournament on a map that is then deleted', async () => {
  const save = JSON.parse(readFileSync(new URL('../formats/fixtures/tournament-1.json', import.meta.url), 'utf8'));
  save.data.tournament.contestants[0].name = `${MARKUP} Ada`;
  const card = readFileSync(new URL('../library/fixtures/card-1.json', import.meta.url), 'utf8');
  const places = new Map([
    ['overburden.maps', new Map(Object.entries({ 'home/card': card, 'home/file': mapFile }))],
    ['overburden.tournament', new Map(Object.entries({ save: JSON.stringify(save), ground: mapFile, scars: mapFile }))],
  ]);
  const profile = await newProfile();
  const game = await openTab(profile);
  const { page } = game;
  for (const name of ['Settings', 'Backup']) await game.press(name);
  await pick(game, 'Restore from a backup', 'old.obbackup', Buffer.concat(encodeBackup({ madeAt: 0, places })));
  await pressExactly(page, 'Restore');
  await Promise.all([page.waitForEvent('load'), game.press('Continue')]);
  await game.press('Continue');
  await page.getByText(`${MARKUP} Ada`).waitFor();
  expect(await page.locator('img[src=x]').count()).toBe(0);
  await game.press('Quit');

  for (const name of ['Set-up', 'Tournament', 'Home valley', 'Start Tournament', 'Start a new one'])
    await game.press(name);
  await saved(game);
  await page.keyboard.press('Escape');
  for (const name of ['Editor', 'More for Home valley', 'Delete', 'Erase', 'Erase for good']) await game.press(name);
  await page.getByText('Set aside').waitFor({ state: 'detached' });
  await page.goto(`${inject('gameUrl')}?clock=manual&quality=saver`);
  for (const name of ['Continue', 'To battle']) await game.press(name);
  const { terrainHash } = await game.onScreen('battle');
  expect(terrainHash).toBe(new VoxelWorld(decodeMap('map', mapFile).world).hash());
  expect(game.errors).toEqual([]);
  await profile.close();
});
