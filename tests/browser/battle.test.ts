import { beforeAll, describe, expect, inject, it } from 'vitest';
import { MODES } from '../../src/content/modes.ts';
import { DEGREE } from '../../src/core/angle.ts';
import { Driver, flatGap } from './driver.ts';
import { GamePage } from './gamePage.ts';
import { browser } from './sharedBrowser.ts';

/** The title picks its seed by chance; this makes every run the same battle. */
const FIXED_CHANCE = 'crypto.getRandomValues = (numbers) => numbers.fill(1)';
/** The very first Play is a sortie on the range. */
const HAS_PLAYED = `localStorage.setItem('overburden.training', '{"version":1,"data":{"isInitiated":true}}')`;

describe('a whole battle, from the title, by mouse and keyboard', () => {
  let game: GamePage;
  let driver: Driver;

  beforeAll(async () => {
    game = await GamePage.open(browser, `${inject('gameUrl')}?clock=manual&quality=saver`, {
      isBlind: true,
      prepare: (page) => page.addInitScript(`${FIXED_CHANCE}; ${HAS_PLAYED}`),
    });
  });

  it('starts in one click, against three bots, with the goal and the controls', async () => {
    expect(await game.state()).toMatchObject({ screen: 'menu', frames: 0 });
    const button = await game.page.getByRole('button', { name: /^Play/ }).boundingBox();
    const mouse = { x: Math.round(button.x + button.width / 2), y: Math.round(button.y + button.height / 2) };
    await game.page.mouse.click(mouse.x, mouse.y);
    const { frames } = await game.onScreen('battle');
    driver = new Driver(game, mouse, await game.step(20));
    expect(driver.state).toMatchObject({ tick: 20, frames: frames + 1, quality: 'saver', mouseCaptured: true });
    expect(driver.state.enemies).toHaveLength(3);
    expect(driver.state.triangles).toBeGreaterThan(1000);
    expect(await game.page.locator('.goal').innerText()).toContain('First to 10');
    expect(await game.page.getByLabel('Controls').innerText()).toContain('Dig');
  });

  it('craters the ground under the crosshair', async () => {
    await driver.look(driver.player.heading - 60 * DEGREE, -18 * DEGREE);
    await driver.hold([], 60);
    expect(driver.player.turretYaw).toBeCloseTo(-60 * DEGREE, 0);
    const before = driver.state;
    await driver.click();
    await driver.hold([], 60);
    expect(driver.state.terrainHash).not.toBe(before.terrainHash);
    // The same line of sight now reaches deeper.
    expect(driver.player.aim.point[1]).toBeLessThan(before.player.aim.point[1] - 0.2);
  });

  it('drives to the river, lays the bridge that it is offered, and crosses it', async () => {
    const start = driver.player.position;
    await driver.look(driver.player.heading);
    await driver.hold([], 10);
    for (let tries = 0; tries < 30 && driver.player.build.kind !== 'bridge'; tries++) await driver.hold(['KeyW'], 20);
    await driver.hold([], 45);
    expect(flatGap(driver.player.position, start)).toBeGreaterThan(3);
    expect(await game.page.locator('.hint').innerText()).toContain('Bridge');

    const { stock, build } = driver.player;
    await driver.hold(['KeyE'], 6);
    await driver.hold([], 240);
    expect(driver.player.stock).toBeLessThan(stock - build.cost / 2);

    const spanM = flatGap(build.from, build.to);
    const beyond = build.to.map((end, axis) => end + (end - build.from[axis]) / 2);
    const heightsOverDeckM = [];
    for (let tries = 0; tries < 60 && flatGap(driver.player.position, beyond) > spanM / 2; tries++) {
      await driver.driveToward(beyond, 24);
      const share = 1 - flatGap(driver.player.position, build.to) / spanM;
      const deckM = build.from[1] + (build.to[1] - build.from[1]) * share;
      if (share > 0.2 && share < 0.8) heightsOverDeckM.push(driver.player.position[1] - deckM);
    }
    expect(heightsOverDeckM.length).toBeGreaterThan(1);
    expect(Math.max(...heightsOverDeckM.map(Math.abs))).toBeLessThan(1);
    expect(flatGap(driver.player.position, build.to)).toBeLessThan(6);
  });

  it('drills in until there is a roof overhead, and gains earth to build with', async () => {
    const before = driver.player;
    await driver.look(before.heading, -15 * DEGREE);
    await driver.hold(['KeyW', 'ShiftLeft'], 330);
    expect(await game.page.locator('.slope').innerText()).toMatch(/down/i);
    expect(driver.player.stock).toBeGreaterThan(before.stock);
    expect(driver.player.underground).toBe(true);

    await driver.look(before.heading, 25 * DEGREE);
    for (let tries = 0; tries < 12 && driver.player.underground; tries++) await driver.hold(['KeyW', 'ShiftLeft'], 120);
    expect(driver.player.underground).toBe(false);
  });

  it('pauses when the mouse is lost, and stands still until it is resumed', async () => {
    await game.page.evaluate(() => document.exitPointerLock());
    const paused = await game.onScreen('paused');
    expect(await game.step(30)).toEqual(paused);
    await game.page.keyboard.press('Enter');
    await game.page.waitForFunction(() => window.overburden.state().mouseCaptured, null, { polling: 50 });
    await driver.hold([], 1);
    expect(driver.state).toMatchObject({ screen: 'battle', tick: paused.tick + 1 });
  });

  it('destroys a bot, and names it', async () => {
    const byCannon = /You\s+Cannon\s+\w+/;
    let feed = '';
    // A sentry or a fall may finish off a tank that the player has hit.
    while (!byCannon.test(feed) && driver.state.screen === 'battle') {
      const { kills } = driver.player;
      await driver.fightOn();
      if (driver.player.kills > kills) feed = await game.page.getByLabel('Kills').innerText();
    }
    expect(feed).toMatch(byCannon);
  });

  it("reaches the results, with the page's terrain the same as the match's", async () => {
    const end = await game.step(MODES.skirmish.timeLimitTicks);
    expect(end.screen).toBe('results');
    expect(await game.page.locator('.standings tbody tr').count()).toBe(4);
    expect(end.terrainHash).toBe(await game.page.evaluate(() => window.overburden.matchTerrainHash()));
  });

  it('plays again from the keyboard, and has logged no errors', async () => {
    const end = await game.state();
    await game.page.keyboard.press('Enter');
    const fresh = await game.step(1);
    expect(fresh).toMatchObject({ screen: 'battle', tick: 1, player: { kills: 0, health: 100 } });
    expect(fresh.terrainHash).not.toBe(end.terrainHash);
    expect(game.errors).toEqual([]);
  });
});
