import { expect, inject, it } from 'vitest';
import { GamePage } from './gamePage.ts';
import { menuFaults } from './screenAudit.ts';
import { browser } from './sharedBrowser.ts';

it('the benchmark times a battle, and its result can be copied', async () => {
  const game = await GamePage.open(browser, `${inject('gameUrl')}?benchmark=1&quality=saver&clock=manual`, {
    isBlind: true,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const { page } = game;
  await game.onScreen('results');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  const frameMs = text
    .match(/Frame ms: p50 (.+), p95 (.+), p99 (.+), max (.+)/)
    .slice(1)
    .map(Number);
  expect(frameMs[0]).toBeGreaterThan(1);
  expect(frameMs).toEqual(frameMs.toSorted((a, b) => a - b));
  expect(text).toMatch(/GPU: .*SwiftShader/);
  expect(text).toMatch(/Picture: Saver, 320 × 200\nA frame: \d\d draws, \d\d+k triangles/);
  expect(await menuFaults(page)).toEqual([]);

  await game.press('Quit');
  await game.press('Settings');
  await game.press('Benchmark');
  await page.getByRole('button', { name: 'Cancel' }).waitFor();
  expect(game.errors).toEqual([]);
});
