import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject, it } from 'vitest';
import { REFIT_OPENING_TICKS } from '../../src/content/modes.ts';
import { wrapAngle } from '../../src/core/angle.ts';
import { launchChromium } from './chromium.ts';
import { GamePage } from './gamePage.ts';

let browser: Browser;
let game: GamePage;

beforeAll(async () => {
  browser = await launchChromium();
});
afterEach(async () => {
  await game.page.close();
  expect(game.errors).toEqual([]);
});
afterAll(() => browser.close());

async function openBattle(query, options = {}) {
  game = await GamePage.open(browser, `${inject('gameUrl')}?seed=1&quality=saver&${query}`, options);
  return game.onScreen('battle');
}

it('runs on the real clock; hiding the tab pauses it, stops the drawing and lets go of the keys', async () => {
  const start = await openBattle('bots=1');
  const { page } = game;
  const until = (condition, argument?) => page.waitForFunction(condition, argument, { polling: 50 });
  await page.keyboard.down('KeyW');
  await until(() => window.overburden.state().player.speed > 3);

  // A headless tab is never hidden for real.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  const paused = await game.state();
  expect(paused.screen).toBe('paused');
  expect(paused.frames).toBeGreaterThan(start.frames);
  await page.evaluate(async () => {
    delete document.hidden;
    for (let count = 0; count < 20; count++) await new Promise(requestAnimationFrame);
  });
  expect(await game.state()).toEqual(paused);

  await page.keyboard.press('Escape');
  await until((tick) => window.overburden.state().tick > tick + 30, paused.tick);
  await until(() => window.overburden.state().player.speed < 0.5);

  await page.keyboard.press('F3');
  expect(await page.getByLabel('Debug overlay').innerText()).toMatch(/Colliders[\s\S]*Navmesh[\s\S]*patrol/);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Resume' }).waitFor();
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  expect(await game.state()).toMatchObject({ screen: 'menu', player: null });
});

it('aims at the cursor and fires when pointer lock is refused', async () => {
  const refuseLock = `Element.prototype.requestPointerLock = () => Promise.reject(new DOMException('No', 'SecurityError'))`;
  await openBattle('map=range&bots=0&clock=manual', { prepare: (page) => page.addInitScript(refuseLock) });
  const { mouse, keyboard } = game.page;
  await mouse.move(340, 170);
  // Until then the kit picker takes clicks over much of so small a window.
  const right = await game.step(REFIT_OPENING_TICKS);
  await mouse.move(140, 170);
  const left = await game.step(45);
  expect(right.player.turretYaw).toBeLessThan(-0.2);
  expect(left.player.turretYaw).toBeGreaterThan(0.2);

  await mouse.click(140, 170);
  const fired = await game.step(45);
  expect(fired).toMatchObject({ screen: 'battle', mouseCaptured: false });
  expect(fired.terrainHash).not.toBe(left.terrainHash);

  await mouse.move(2, 150);
  expect(wrapAngle((await game.step(30)).player.look.yaw - fired.player.look.yaw)).toBeGreaterThan(0.5);

  await keyboard.press('Digit2');
  expect((await game.step(1)).player.weapon).toBe('mortar');
});
