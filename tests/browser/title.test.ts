import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, inject, it } from 'vitest';
import { pngFile } from '../scenes/pngFiles.ts';
import { GamePage } from './gamePage.ts';
import { browser } from './sharedBrowser.ts';

const folder = mkdtempSync(join(tmpdir(), 'overburden-'));
let game: GamePage;

afterEach(() => game.page.close());
afterAll(() => rmSync(folder, { recursive: true }));

async function open(query, prepare?) {
  game = await GamePage.open(browser, inject('gameUrl') + query, { prepare, isBlind: true });
}

function alertText() {
  return game.page.getByRole('alert').innerText();
}

async function drop(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  const devtools = await game.page.context().newCDPSession(game.page);
  const data = { items: [], files: [join(folder, name)], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 240, y: 150, data });
  }
}

it("says why a dropped file can't be read, and fights on one that can", async () => {
  await open('?clock=manual&quality=saver');
  await drop('<b>notes.png', 'These are words, not a picture.');
  expect(await alertText()).toMatch(/<b>notes\.png.*PNG/);
  expect((await game.state()).screen).toBe('menu');

  const hills = (x, y) => Math.round(30_000 + 20_000 * Math.sin(x / 20) * Math.cos(y / 25));
  await drop('hills.png', pngFile({ width: 128, height: 128, bits: 16 }, hills));
  await game.onScreen('import');
  await game.press('Play');
  await game.onScreen('battle');
  expect((await game.step(60)).player.health).toBe(100);
  await game.page.keyboard.press('Escape');
  expect(await game.page.locator('.sheet .caption').innerText()).toMatch(/hills/i);
  expect(game.errors).toEqual([]);
});

it('says what is wrong with a link, keeps settings and set-up through a reload, and starts the chosen mode', async () => {
  await open('?bots=many', (page) => page.emulateMedia({ reducedMotion: 'reduce' }));
  const { page } = game;
  expect(await alertText()).toContain('bots must be a whole number');
  expect((await game.state()).screen).toBe('menu');
  for (const name of ['Settings', 'Saver']) await game.press(name);
  await page.getByRole('slider', { name: 'Engines' }).press('ArrowLeft');
  await page.keyboard.press('Escape');
  for (const name of ['Set-up', 'Siege', 'Fewer bots', 'Fewer bots']) await game.press(name);
  expect(await game.state()).toMatchObject({ screen: 'setup', frames: 0 });

  await page.goto(`${inject('gameUrl')}?clock=manual`);
  for (const name of ['Set-up', 'Start Siege']) await game.press(name);
  const battle = await game.onScreen('battle');
  expect(battle).toMatchObject({ mode: 'siege', quality: 'saver' });
  expect(battle.enemies).toHaveLength(2);

  await page.keyboard.press('KeyP');
  await game.press('Settings');
  expect(await page.getByRole('slider', { name: 'Engines' }).getAttribute('aria-valuetext')).toBe('75%');
  await page.keyboard.press('Escape');
  expect((await game.state()).screen).toBe('paused');
  expect(game.errors).toEqual([]);
});

it('explains a missing WebGL 2', async () => {
  await open('?map=range', (page) => page.addInitScript('HTMLCanvasElement.prototype.getContext = () => null'));
  await game.onScreen('error');
  expect(await alertText()).toContain('WebGL 2');
});
