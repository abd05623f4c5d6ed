import { beforeAll, describe, expect, inject, it } from 'vitest';
import { Driver, flatGap } from './driver.ts';
import { GamePage } from './gamePage.ts';
import { browser } from './sharedBrowser.ts';

describe('earthworks by the keyboard alone', () => {
  let game: GamePage;
  let driver: Driver;

  beforeAll(async () => {
    game = await GamePage.open(
      browser,
      `${inject('gameUrl')}?map=town&seed=1&bots=0&kit=sapper&clock=manual&quality=saver`,
      { isBlind: true },
    );
    driver = new Driver(game, { x: 0, y: 0 }, await game.step(20));
  });

  const hint = () => game.page.evaluate(() => document.querySelector<HTMLElement>('.hint')?.dataset.kind);

  async function holdUntil(wanted: string, keys: string[], ticks: number) {
    for (let tries = 0; tries < 20 && (await hint()) !== wanted; tries++) await driver.hold(keys, ticks);
    expect(await hint()).toBe(wanted);
  }

  it('builds nothing when the game is paused with Build held', async () => {
    const { terrainHash, player } = driver.state;
    const { keyboard } = game.page;
    expect(player).toMatchObject({ tool: 'thumper', build: { refusal: null } });
    await keyboard.down('KeyE');
    await game.step(6);
    await keyboard.press('KeyP');
    await keyboard.up('KeyE');
    await keyboard.press('KeyP');
    expect(await game.step(12)).toMatchObject({ screen: 'battle', terrainHash, player: { stock: player.stock } });
  });

  it("follows the hints to destroy a sentry from below within 20 s, and the page's terrain stays the match's", async () => {
    const gapM = ({ position }) => flatGap(position, driver.player.position);
    const [sentry] = driver.state.sentries.toSorted((a, b) => gapM(a) - gapM(b));
    for (let tries = 0; tries < 30 && gapM(sentry) > 46; tries++) await driver.driveToward(sentry.position, 40);
    const startTick = driver.state.tick;

    const drill = ['ShiftLeft', 'KeyW'];
    await driver.hold([...drill, 'ArrowDown'], 120);
    await holdUntil('levelOut', drill, 30);
    await driver.hold([...drill, 'ArrowUp'], 180);
    await holdUntil('takeCharge', drill, 30);
    await driver.hold([...drill, 'Digit3'], 45);
    await driver.hold(['ArrowUp'], 24);
    expect(await hint()).toBe('placeCharge');
    await driver.hold(['Space'], 30);
    expect(await hint()).toBe('backOff');
    await holdUntil('setOff', ['KeyS'], 45);
    await driver.hold(['Space'], 6);
    expect(driver.player).toMatchObject({ score: 1, charge: 'none' });
    expect(driver.state.tick - startTick).toBeLessThan(20 * 60);
    expect(await game.page.getByLabel('Kills').innerText()).toMatch(/You\s+Charge\s+Sentry/);

    const { terrainHash } = await game.step(300);
    expect(terrainHash).toBe(await game.page.evaluate(() => window.overburden.matchTerrainHash()));
    expect(game.errors).toEqual([]);
  });
});
