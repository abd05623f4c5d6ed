import { expect, inject, it } from 'vitest';
import { TOOLS } from '../../src/content/tools.ts';
import { TOURNAMENT } from '../../src/content/tournament.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { GamePage } from './gamePage.ts';
import { browser } from './sharedBrowser.ts';

it('plays three rounds, keeps scars and a purchase through reloads, and fights with the purchase', async () => {
  const link = '?map=range&mode=tournament&rounds=6&bots=1&seed=3&quality=saver&clock=manual';
  const game = await GamePage.open(browser, inject('gameUrl') + link, { isBlind: true });
  const { page } = game;
  const money = async () => Number((await page.getByLabel('Money').innerText()).replace(',', ''));
  const buy = async (name) => {
    await page.locator('.ware').getByText(name, { exact: true }).click();
    await game.press('Buy');
  };
  const reload = async (screen) => {
    await page.getByText('Saved', { exact: true }).waitFor();
    await page.reload();
    await game.onScreen(screen);
  };
  const begin = async (button) => {
    await game.press(button);
    return game.onScreen('battle');
  };
  const scuttle = async () => {
    await game.holding(['KeyF'], 150);
    return game.onScreen('results');
  };

  await game.onScreen('shop');
  await game.press('Tools');
  await buy('Scuttle');
  const saved = TOURNAMENT.startMoney - TOOLS.scuttle.price;
  expect(await money()).toBe(saved);

  const fresh = await begin('To battle');
  const scarred = await scuttle();
  expect(scarred.terrainHash).not.toBe(fresh.terrainHash);
  await reload('results');
  expect((await begin('Round 2')).terrainHash).toBe(scarred.terrainHash);
  await scuttle();
  await begin('Round 3');
  await scuttle();

  await game.press('Garage');
  const earned = await money();
  expect(earned).toBe(saved + 3 * TOURNAMENT.pay.round);
  await buy('Railgun');
  const left = await money();
  // The bot has won every round, so the railgun goes for less than its list price.
  expect(earned - left).toBeLessThan(WEAPONS.railgun.price);
  expect(left).toBeLessThan(earned);
  await reload('results');
  await game.press('Garage');
  expect(await money()).toBe(left);

  expect((await begin('To battle')).terrainHash).toBe(fresh.terrainHash);
  await page.keyboard.press('Digit2');
  await page.mouse.move(240, 150);
  await page.mouse.down();
  const { player } = await game.step(30);
  expect(player.weapon).toBe('railgun');
  expect(player.reloadTicks).toBeGreaterThan(0);
  expect(game.errors).toEqual([]);
});
