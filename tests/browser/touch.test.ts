import { beforeAll, describe, expect, inject, it } from 'vitest';
import { COURSES, TEACHING } from '../../src/content/training.ts';
import { wrapAngle } from '../../src/core/angle.ts';
import { obey } from '../scenes/pupil.ts';
import { flatGap } from './driver.ts';
import { Fingers } from './fingers.ts';
import { GamePage } from './gamePage.ts';
import { faultsAtThisSize, menuFaults, TOUCH_SIZES } from './screenAudit.ts';
import { browser } from './sharedBrowser.ts';

const STRIDE_TICKS = 42;
const MOST_MOVES = 200;
const MOST_REPEATS = 30;
const FIRE = '[data-button=fire]';
const NO_LOCK = 'delete Element.prototype.requestPointerLock; delete Element.prototype.requestFullscreen';

describe('a tablet', () => {
  let game: GamePage;
  let fingers: Fingers;
  let movedFire: { x: number; y: number };

  const press = async (...names) => {
    for (const name of names) await game.page.getByRole('button', { name }).first().tap();
  };
  const check = async (screen) => expect.soft(await menuFaults(game.page), screen).toEqual([]);
  const resize = async (size) => {
    await fingers.drive(0);
    await game.page.setViewportSize(size);
    await fingers.step(3);
    expect.soft(await faultsAtThisSize(game.page)).toEqual([]);
  };

  beforeAll(async () => {
    game = await GamePage.open(browser, `${inject('gameUrl')}?clock=manual&quality=saver`, {
      isBlind: true,
      viewport: TOUCH_SIZES[2],
      hasTouch: true,
      deviceScaleFactor: 0.25,
      reducedMotion: 'reduce',
      prepare: (page) => page.addInitScript(NO_LOCK),
    });
    fingers = await Fingers.on(game);
  });

  it('has front menus that suit a finger and axe, and that scroll but never zoom', async () => {
    await check('title');
    await press('Set-up');
    await check('set-up');
    await press('Back', 'Settings');
    await check('settings');
    await fingers.swipe(fingers.at(0.12, 0.9), fingers.at(0.12, 0.6), fingers.at(0.12, 0.3));
    await expect.poll(() => game.page.locator('.page-body').evaluate((body) => body.scrollTop)).toBeGreaterThan(0);
    const refused = await game.page.evaluate(() => {
      const init = { bubbles: true, cancelable: true };
      const events = [new WheelEvent('wheel', { ...init, ctrlKey: true }), new MouseEvent('contextmenu', init)];
      return [...events, new WheelEvent('wheel', init)].map(
        (event) => !document.querySelector('h1').dispatchEvent(event),
      );
    });
    expect(refused).toEqual([true, true, false]);
    await press('Controls');
    await check('touch controls');
  });

  it('lets a key be rebound, and Fire be moved', async () => {
    await press('Keyboard', 'Build E');
    await game.page.keyboard.press('KeyF');
    expect(await game.page.getByRole('status').innerText()).toBe('Tool had that, and now has E.');
    await check('keys');
    await press('Touch', 'Edit the layout');
    await check('layout editor');
    movedFire = fingers.at(0.9, 0.45);
    await fingers.swipe(await fingers.middleOf(FIRE), fingers.at(0.9, 0.6), movedFire);
    await press('Done', 'Back', 'Back');
  });

  it('zooms the battle by a pinch, and never the page', async () => {
    await press('Training');
    await game.onScreen('battle');
    await resize(TOUCH_SIZES[0]);
    const pinch = async (from, to) => {
      await fingers.put('stick', fingers.at(0.45, 0.4));
      await fingers.swipe(fingers.at(0.45 + from, 0.4), fingers.at(0.45 + to, 0.4));
      await fingers.lift('stick');
      return (await fingers.step(30)).zoom;
    };
    expect([await pinch(0.1, 0.2), await pinch(0.2, 0.1)]).toEqual([expect.closeTo(2, 1), expect.closeTo(1, 1)]);
    expect(await game.page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  it('plays the training by touch alone, turning over as it goes, and taps the far bank for its bridge', async () => {
    const said = [];
    const turns = [
      [/hill/, TOUCH_SIZES[1]],
      [/Drive across/, TOUCH_SIZES[2]],
    ];
    const isStuck = () =>
      said.length >= MOST_MOVES || said.filter((text) => text === said.at(-1)).length > MOST_REPEATS;
    while (!isStuck() && fingers.player.prompt?.text !== 'Well done') {
      const text = fingers.player.prompt?.text ?? '';
      said.push(text);
      if (turns[0]?.[0].test(text)) await resize(turns.shift()[1]);
      else if (text === 'Bridge the gorge') await tapFarBank();
      else await fingers.obeyPrompt(COURSES.training.loadout.weapons, STRIDE_TICKS);
    }
    await fingers.drive(0);
    await fingers.step(TEACHING.triumphTicks);
    expect([fingers.state.screen, turns], said.join(' | ')).toEqual(['results', []]);
    expect(await game.page.locator('.lessons > [data-state="done"]').count()).toBe(6);
    expect(said).toEqual(expect.arrayContaining(['Tap the hidden target to track it', 'Bridge the gorge']));
    await check('the training’s end');
  });

  async function tapFarBank() {
    await fingers.drive(0);
    // The look is turned aside, so that only the tap can say where the bridge goes.
    const { yaw, pitch } = obey(fingers.player, 0).look;
    await fingers.look({ yaw: yaw + 0.25, pitch });
    const { stock } = await fingers.step(45);
    const bank = await fingers.underMark(35);
    await fingers.swipe(bank);
    const { build } = await fingers.step(6);
    expect(await game.page.locator('.hint').innerText()).toContain('Build this bridge');
    expect(Math.abs(build.to[0] - build.from[0])).toBeLessThan(3);
    expect(fingers.player.stock).toBeGreaterThanOrEqual(stock);
    await fingers.swipe(bank);
    expect((await fingers.step(12)).stock).toBeLessThan(stock - build.cost / 2);
    await fingers.step(STRIDE_TICKS);
  }

  it('shops, and then drives, aims and fires at once at each size, with Fire where it was put', async () => {
    await game.page.goto(`${inject('gameUrl')}?map=range&mode=tournament&bots=1&seed=3&quality=saver&clock=manual`);
    await game.onScreen('shop');
    await press('Tools');
    await game.page.locator('.ware').getByText('Scuttle', { exact: true }).tap();
    await check('garage');
    await press('Buy', 'To battle');
    await game.onScreen('battle');
    const fireAt = await fingers.middleOf(FIRE);
    expect([fireAt.x, fireAt.y]).toEqual([expect.closeTo(movedFire.x, -1), expect.closeTo(movedFire.y, -1)]);
    for (const [turn, size] of TOUCH_SIZES.entries()) {
      await resize(size);
      const before = fingers.player;
      const fire = await fingers.middleOf(FIRE);
      await fingers.drive(turn % 2 ? -1 : 1);
      await fingers.put('other', fire);
      await fingers.put('other', { ...fire, x: fire.x - 60 });
      const aiming = await fingers.step(111);
      expect(flatGap(aiming.position, before.position)).toBeGreaterThan(1);
      expect(wrapAngle(aiming.look.yaw - before.look.yaw)).toBeCloseTo(0.25, 1);
      expect(aiming.reloadTicks).toBe(0);
      await fingers.lift('other');
      expect((await fingers.step(6)).reloadTicks).toBeGreaterThan(0);
    }
    await fingers.drive(0);
  });

  it('changes device in mid-battle, with hints that follow it and the rebinding', async () => {
    const { page } = game;
    const shown = async () => {
      await fingers.step(1);
      return [fingers.state.device, ...(await page.locator('[data-button=build] > kbd').allTextContents())];
    };
    await page.mouse.move(400, 200);
    expect(await shown()).toEqual(['mouse', 'F']);
    await page.evaluate(() => {
      navigator.getGamepads = () => [{ index: 0, axes: [0, 0, 1, 0], buttons: [] }];
    });
    expect(await shown()).toEqual(['pad', 'LB']);
    await page.evaluate(() => delete navigator.getGamepads);
    await fingers.swipe(fingers.at(0.56, 0.45));
    expect(await shown()).toEqual(['touch']);
  });

  it('pauses, resumes and reaches the standings by touch', async () => {
    await fingers.tap('.pause-button');
    await game.onScreen('paused');
    await check('pause');
    await press('Resume');
    await fingers.tap('[data-button=tool]');
    await fingers.step(150);
    await game.onScreen('results');
    await check('standings');
    expect(game.errors).toEqual([]);
  });
});
