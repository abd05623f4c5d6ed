import { afterEach, expect, inject, it } from 'vitest';
import { REFIT_OPENING_TICKS } from '../../src/content/modes.ts';
import { wrapAngle } from '../../src/core/angle.ts';
import { GamePage } from './gamePage.ts';
import { browser } from './sharedBrowser.ts';

let game: GamePage;

afterEach(async () => expect(await game.close()).toEqual([]));

async function openBattle(query, options = {}) {
  game = await GamePage.open(browser, `${inject('gameUrl')}?seed=1&quality=saver&${query}`, {
    isBlind: true,
    ...options,
  });
  return game.onScreen('battle');
}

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
