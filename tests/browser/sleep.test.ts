import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, expect, inject, it } from 'vitest';
import { fromRoot } from '../../scripts/root.js';
import { serveFolder } from '../../src/cli/server.ts';
import { GamePage } from './gamePage.ts';
import { browser } from './sharedBrowser.ts';
import { stageLaptop } from './stageLaptop.ts';

const RANGE = '?map=range&seed=1&bots=1';

let game: GamePage;

afterEach(async () => expect(await game.close()).toEqual([]));

const until = (condition, argument?) => game.page.waitForFunction(condition, argument, { polling: 50 });
const saved = () => game.page.getByText('Saved. You can continue').waitFor();
const moment = ({ tick, terrainHash, player }) => ({ tick, terrainHash, at: player.position, health: player.health });

/** A headless tab is never hidden for real. */
function hide() {
  return game.page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
}

function savedTick() {
  return game.page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('overburden.suspended.single'));
    const text = await result(database.transaction('parts').objectStore('parts').get('save'));
    database.close();
    return JSON.parse(text).data.outline.tick;
  });
}

/** The newest first, so that a spare one is already dead when it is needed. */
async function kill(kind) {
  const workers = game.page.workers().filter((each) => each.url().includes(`/${kind}-`));
  for (const worker of workers.toReversed()) {
    await worker
      .evaluate('new Promise((done) => setTimeout(() => { done(); throw new Error("Out of memory"); }))')
      .catch(() => {});
  }
}

it('follows the charger; hidden, it stops, falls silent and lets go of keys; and it wakes with no jump', async () => {
  const prepare = (page) => page.addInitScript(stageLaptop);
  game = await GamePage.open(browser, inject('gameUrl') + RANGE, { prepare, isBlind: true });
  const { page } = game;
  const widthPx = () => page.locator('#stage > canvas').evaluate(({ width }) => width);
  expect((await game.onScreen('battle')).quality).toBe('balanced');
  const pluggedPx = await widthPx();
  await page.evaluate(() => laptop.plug(false));
  expect(await game.state()).toMatchObject({ screen: 'battle', quality: 'saver' });
  expect((await widthPx()) / pluggedPx).toBe(2 / 3);

  await page.keyboard.down('KeyW');
  await until(() => overburden.state().player.speed > 3 && laptop.sounds[0]?.state === 'running');
  expect(await page.evaluate(() => laptop.locks)).toBe(1);
  await hide();
  await saved();
  await until(() => laptop.sounds[0].state === 'suspended' && laptop.locks === 0);
  const look = () => page.evaluate(() => ({ ...overburden.state(), frameRequests: laptop.frameRequests }));
  await page.waitForTimeout(100);
  const paused = await look();
  await page.waitForTimeout(700);
  expect(paused.screen).toBe('paused');
  expect(await look()).toEqual(paused);

  // The picture may be any way behind the match on a slow machine, so the match's own tick is read from its saves.
  const tickBefore = await savedTick();
  await page.evaluate(() => {
    document.querySelector('.primary').click();
    dispatchEvent(new Event('blur'));
  });
  await saved();
  expect((await savedTick()) - tickBefore).toBeLessThan(10);
  await game.press('Resume');
  await until((tick) => overburden.state().tick > tick + 30 && overburden.state().player.speed < 0.5, paused.tick);

  await page.keyboard.press('F3');
  expect(await page.getByLabel('Debug overlay').innerText()).toMatch(/Colliders[\s\S]*Navmesh/);
  await page.keyboard.press('Escape');
  await page.getByRole('group', { name: 'Power saving' }).getByRole('button', { name: 'On' }).click();
  await page.evaluate(() => laptop.plug(true));
  expect((await game.state()).quality).toBe('saver');
  // In so small a window the overlay's buttons lie among the menu's, and the arrows must pass them by.
  await page.getByRole('button', { name: 'Resume' }).focus();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  expect(await game.state()).toMatchObject({ screen: 'menu', player: null });
});

it('over plain HTTP, keeps a battle through a reload, dead workers and graphics that never come back', async () => {
  const url = `${inject('lanUrl')}${RANGE}&clock=manual&quality=saver`;
  game = await GamePage.open(browser, url, { isBlind: true });
  const { page } = game;
  const fresh = await game.onScreen('battle');
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await kill('mesher');
  await game.holding(['KeyW'], 30);
  await game.holding(['KeyE'], 6);
  const scarred = await game.step(60);
  expect(scarred.terrainHash).not.toBe(fresh.terrainHash);
  await hide();
  await saved();
  await game.press('Resume');
  const onward = await game.step(15);

  await page.reload();
  await game.press('Continue battle');
  const continued = await game.onScreen('battle');
  // The reload pauses and saves once more, if the page lives long enough.
  expect([moment(scarred), moment(onward)]).toContainEqual(moment(continued));
  expect(await page.evaluate(() => overburden.matchTerrainHash())).toBe(continued.terrainHash);

  await hide();
  await saved();
  await page.evaluate(() =>
    document.querySelector('#stage > canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
  );
  await game.press('Resume');
  await page.getByText('was replaced').waitFor();
  expect(moment(await game.state())).toEqual(moment(continued));

  await saved();
  await game.press('Resume');
  await kill('match');
  await page.getByText('was replaced').waitFor();
  expect(moment(await game.state())).toEqual(moment(continued));
  await game.press('Resume');
  const playing = await game.holding(['KeyS'], 30);
  expect(playing.tick).toBe(continued.tick + 30);
  expect(playing.triangles).toBeGreaterThan(1000);

  await kill('match');
  await game.onScreen('error');
  expect(await page.getByRole('alert').innerText()).toContain('Out of memory');
  expect(game.errors.splice(0)).toEqual([expect.stringContaining('Out of memory')]);
});

it('fetches under 3 MB, ignores an update in mid-battle, and continues a round offline from a sub-path', async () => {
  const root = mkdtempSync(join(tmpdir(), 'overburden-'));
  const folder = join(root, 'games/tanks');
  cpSync(fromRoot('dist'), folder, { recursive: true });
  const server = await serveFolder(root, '127.0.0.1', 0);
  try {
    const home = `${server.url}games/tanks/`;
    const fetched = new Set<string>();
    const note = (request) => request.serviceWorker() || fetched.add(new URL(request.url()).pathname);
    const prepare = async (page) => page.context().on('request', note);
    game = await GamePage.open(browser, `${home}?clock=manual&quality=saver`, {
      prepare,
      isBlind: true,
      serviceWorkers: 'allow',
    });
    const { page } = game;
    expect((await game.step(1)).triangles).toBeGreaterThan(1000);
    await game.press(/^Play/);
    await game.onScreen('battle');
    const files = [...fetched]
      .filter((path) => path.startsWith('/games/'))
      .map((path) => path.replace(/\/$/, '/index.html'));
    const bytes = files.reduce((sum, path) => sum + gzipSync(readFileSync(join(root, path))).length, 0);
    expect(files.join()).toMatch(/valley-[^,]*png/);
    expect(files.join()).toMatch(/match-/);
    expect(bytes).toBeLessThan(3_000_000);

    await until(() => navigator.serviceWorker.controller);
    const edit = (name, change) => writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')));
    edit('index.html', (text) => text.replace('<title>Overburden', '<title>Rebuilt'));
    edit('sw.js', (text) => `${text}\n// rebuilt`);
    await page.evaluate(async () => {
      window.registration = await (await navigator.serviceWorker.ready).update();
    });
    await until(() => registration.waiting);
    expect((await game.step(3)).screen).toBe('battle');
    expect(await page.title()).toBe('Overburden');

    await page.goto(`${home}?map=range&mode=tournament&bots=1&seed=3&clock=manual&quality=saver`);
    expect(await page.title()).toBe('Rebuilt');
    server.close();
    await game.press('To battle');
    await game.onScreen('battle');
    await game.holding(['KeyE'], 6);
    const left = await game.holding(['KeyS'], 45);
    await hide();
    await saved();

    await page.reload();
    expect(await page.title()).toBe('Overburden');
    await game.press('Continue');
    const continued = await game.onScreen('battle');
    expect(continued.mode).toBe('tournament');
    expect(moment(continued)).toEqual(moment(left));
    const manifest = await page.evaluate(async () => {
      const { href } = document.querySelector('link[rel=manifest]');
      const { start_url, icons } = await (await fetch(href)).json();
      return { start: new URL(start_url, href).href, hasIcon: (await fetch(new URL(icons.at(-1).src, href))).ok };
    });
    expect(manifest).toEqual({ start: home, hasIcon: true });
  } finally {
    server.close();
    rmSync(root, { recursive: true });
  }
});
