import { beforeAll, describe, expect, inject, it } from 'vitest';
import { COURSES, TEACHING } from '../../src/content/training.ts';
import { Driver } from './driver.ts';
import { GamePage } from './gamePage.ts';
import { browser } from './sharedBrowser.ts';

const STRIDE_TICKS = 42;
const MOST_MOVES = 220;

describe('a newcomer, by mouse and keyboard', () => {
  let game: GamePage;

  beforeAll(async () => {
    game = await GamePage.open(browser, `${inject('gameUrl')}?clock=manual&quality=saver`, { isBlind: true });
  });

  it('is taken by the first Play to a gorge with a recruit beyond it, and only once', async () => {
    await game.press(/^Play/);
    await game.onScreen('battle');
    expect(await game.step(6)).toMatchObject({
      mode: 'debut',
      enemies: [{ health: 100, seen: true }],
      player: { prompt: { text: 'Shoot the bunker' }, build: { kind: 'bridge', refusal: null } },
    });
    await game.page.keyboard.press('KeyP');
    await game.press('Quit');
    expect(await game.page.getByRole('button', { name: /^Play/ }).innerText()).toMatch(/skirmish/i);
  });

  it('follows the prompts of the training from start to end, and goes on to a skirmish', async () => {
    const button = game.page.getByRole('button', { name: 'Training' });
    await button.scrollIntoViewIfNeeded();
    const { x, y } = await button.boundingBox();
    const mouse = { x: Math.round(x + 20), y: Math.round(y + 20) };
    await game.page.mouse.click(mouse.x, mouse.y);
    await game.onScreen('battle');
    const driver = new Driver(game, mouse, await game.step(6));
    expect(await game.page.locator('.hint').innerText()).toMatch(/W\s*A\s*S\s*D\s*Drive to the mark/);

    const said = [];
    while (said.length < MOST_MOVES && driver.player.prompt?.text !== 'Well done') {
      said.push(driver.player.prompt?.text);
      await driver.obeyPrompt(COURSES.training.loadout.weapons, STRIDE_TICKS);
    }
    const end = await game.step(TEACHING.triumphTicks);
    expect(end.screen, said.join(' | ')).toBe('results');
    expect(await game.page.locator('.lessons > [data-state="done"]').count()).toBe(6);
    expect(end.terrainHash).toBe(await game.page.evaluate(() => window.overburden.matchTerrainHash()));

    await game.page.keyboard.press('Enter');
    expect(await game.page.locator('.screen').innerText()).toMatch(/First to 10/);
    expect(game.errors).toEqual([]);
  });
});
