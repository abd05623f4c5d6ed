import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, inject, it } from 'vitest';
import { fromRoot } from '../../scripts/root.js';
import { decodeReplay } from '../../src/formats/replayFile.ts';
import { GamePage } from './gamePage.ts';
import { proveInFirefox } from './inFirefox.ts';
import { menuFaults } from './screenAudit.ts';
import { browser } from './sharedBrowser.ts';

const folder = mkdtempSync(join(tmpdir(), 'overburden-replay-'));
/** The first test makes it, with one terrain worker at the lowest quality. */
const path = join(folder, 'taken.obreplay');

afterAll(() => rmSync(folder, { recursive: true }));

function open(query, cores) {
  const prepare = (page) =>
    page.addInitScript(`Object.defineProperty(navigator, 'hardwareConcurrency', { value: ${cores} })`);
  return GamePage.open(browser, `${inject('gameUrl')}?${query}`, { isBlind: true, prepare, reducedMotion: 'reduce' });
}

it('keeps a battle, shows it again, lets a bot’s tank be taken over, and exports that', async () => {
  const game = await open('map=range&bots=1&seed=1&quality=saver&clock=manual', 1);
  const { keyboard } = game.page;
  const quit = async () => {
    await keyboard.press('Escape');
    await game.press('Quit');
  };
  await game.onScreen('battle');
  const early = await game.holding(['KeyW', 'Space'], 120);
  const late = await game.holding(['KeyW', 'ShiftLeft', 'Space'], 120);
  expect(late.terrainHash).not.toBe(early.terrainHash);
  await quit();
  await game.press('Replays');
  await game.onScreen('replays');
  expect(await menuFaults(game.page)).toEqual([]);
  await game.press('Unfinished');
  await game.onScreen('replay');
  expect(await menuFaults(game.page)).toEqual([]);

  await keyboard.press('ArrowRight');
  expect(await game.step(0)).toMatchObject({ tick: 240, terrainHash: late.terrainHash });
  await game.page.getByRole('slider').fill('4');
  expect(await game.step(0)).toMatchObject({ tick: 120, terrainHash: early.terrainHash });
  await game.press('Next tank');
  await game.press('Take over');
  const taken = await game.onScreen('battle');
  expect([taken.tick, taken.player.position]).toEqual([120, early.enemies.find(({ id }) => id === 1).position]);
  await game.holding(['KeyS', 'Space'], 180);
  await quit();
  await game.onScreen('replays');
  const download = game.page.waitForEvent('download');
  await game.page.locator('li', { hasText: 'taken over' }).getByRole('button', { name: 'Export' }).click();
  await (await download).saveAs(path);
  expect(readFileSync(path).length).toBeLessThan(4000);
  expect(game.errors).toEqual([]);
});

it('reaches the same hash in Node and in Firefox', async () => {
  const file = readFileSync(path);
  const [{ hash, handovers }] = decodeReplay('It', file, '').battles;
  expect(handovers).toEqual([{ tick: 120, tank: 1 }]);
  const recorded = { hash, ticks: 300, matches: true, sameRules: true };
  const node = spawnSync(process.execPath, [fromRoot('scripts/overburden.js'), 'replay', path, '--json']);
  expect(JSON.parse(node.stdout.toString())).toEqual(recorded);
  expect(await proveInFirefox([file], 200_000)).toEqual([recorded]);
});

it('does so with six workers at the highest quality, opens it by a drop, and draws nothing while it is paused', async () => {
  const game = await open('quality=high', 8);
  const { page } = game;
  await game.onScreen('menu');
  const prove = (bytes) => window.overburden.replay(Uint8Array.from(bytes));
  expect(await page.evaluate(prove, [...readFileSync(path)])).toMatchObject({ ticks: 300, matches: true });
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'Shared.OBREPLAY'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [...readFileSync(path)],
  );
  await game.onScreen('replay');
  await page.waitForFunction(() => window.overburden.state().tick > 0);
  await page.keyboard.press('Space');
  const framesAtRest = () =>
    page.evaluate(async () => {
      for (let before = -1, tries = 0; tries < 100; tries++) {
        const { frames } = window.overburden.state();
        if (frames === before) return frames;
        before = frames;
        for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
      }
      throw new Error('It never stopped drawing.');
    });
  const rested = await framesAtRest();
  await page.mouse.move(240, 120);
  expect(await framesAtRest()).toBe(rested);
  await page.mouse.wheel(0, 100);
  await expect.poll(framesAtRest, { timeout: 60_000 }).toBeGreaterThan(rested);
  expect(game.errors).toEqual([]);
});
