import { expect, inject, it } from 'vitest';
import { PAD_BUTTON } from '../../src/input/bindings.ts';
import { flatGap } from './driver.ts';
import { GamePage } from './gamePage.ts';
import { browser } from './sharedBrowser.ts';

/** Runs in the page. */
function plugInPad() {
  window.rumbles = 0;
  window.pad = {
    index: 0,
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
    vibrationActuator: { playEffect: async () => window.rumbles++ },
  };
  navigator.getGamepads = () => [window.pad];
}

it('lets two players on one keyboard and a third on a gamepad drive and fire at once, each in a pane', async () => {
  const query = 'map=valley&bots=0&seed=1&quality=saver&clock=manual&devices=leftKeys,rightKeys,pad0';
  const game = await GamePage.open(browser, `${inject('gameUrl')}?${query}`, {
    isBlind: true,
    prepare: (page) => page.addInitScript(plugInPad),
  });
  const { page } = game;
  const start = await game.onScreen('battle');
  const setButton = (button, value) =>
    page.evaluate(([index, to]) => Object.assign(window.pad.buttons[index], { value: to }), [button, value]);
  const moved = (from, to) =>
    to.players.map(({ position }, player) => flatGap(position, from.players[player].position) > 1.5);
  const reloading = ({ players }) => players.map(({ reloadTicks }) => reloadTicks > 0);

  const panes = await Promise.all((await page.locator('.pane').all()).map((pane) => pane.boundingBox()));
  expect(panes).toEqual([
    { x: 0, y: 0, width: 240, height: 300 },
    { x: 240, y: 0, width: 240, height: 150 },
    { x: 240, y: 150, width: 240, height: 150 },
  ]);
  expect(await page.locator('[data-button="build"] > kbd').allTextContents()).toEqual(['E', '.', 'LB']);

  // One drives while another fires, and the third does nothing.
  const apart = await game.holding(['KeyW', 'Enter'], 66);
  expect([moved(start, apart), reloading(apart)]).toEqual([
    [true, false, false],
    [false, true, false],
  ]);

  await page.evaluate(() => window.pad.axes.splice(1, 1, -1));
  await setButton(PAD_BUTTON.rt, 1);
  const together = await game.holding(['KeyW', 'Space', 'ArrowUp', 'Enter'], 66);
  expect([moved(apart, together), reloading(together)]).toEqual([
    [true, true, true],
    [true, true, true],
  ]);
  expect(await page.evaluate(() => window.rumbles)).toBeGreaterThan(0);

  // The gamepad pauses, goes to the settings, and backs out to the battle. Unplugging it pauses again.
  const tap = async (button) => {
    await page.evaluate(async (index) => {
      for (const value of [1, 0]) {
        window.pad.buttons[index].value = value;
        await new Promise(requestAnimationFrame);
      }
    }, button);
  };
  const isOnSettings = () => page.evaluate(() => document.activeElement.textContent.includes('Settings'));
  await page.evaluate(() => window.pad.axes.fill(0));
  await tap(PAD_BUTTON.start);
  await game.onScreen('paused');
  for (let step = 0; step < 4 && !(await isOnSettings()); step++) await tap(PAD_BUTTON.down);
  await tap(PAD_BUTTON.a);
  await game.onScreen('settings');
  const slider = page.getByRole('slider').first();
  const volume = Number(await slider.inputValue());
  await slider.focus();
  await tap(PAD_BUTTON.left);
  expect(Number(await slider.inputValue())).toBeLessThan(volume);
  await tap(PAD_BUTTON.b);
  await game.onScreen('paused');
  await tap(PAD_BUTTON.start);
  await game.onScreen('battle');
  await page.evaluate(() =>
    window.dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad: window.pad })),
  );
  expect((await game.state()).screen).toBe('paused');
  expect(game.errors).toEqual([]);
});
