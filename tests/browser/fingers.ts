import type { CDPSession } from 'playwright-core';
import type { PageState } from '../../src/app/pageState.ts';
import { TOUCH } from '../../src/content/controls.ts';
import { wrapAngle } from '../../src/core/angle.ts';
import { obey } from '../scenes/pupil.ts';
import type { GamePage } from './gamePage.ts';

interface Point {
  x: number;
  y: number;
}

/** Two thumbs, which send the browser real touches. Having no third, a test can't need one. */
export class Fingers {
  state: PageState;
  private readonly touches = new Map<'stick' | 'other', Point>();

  private constructor(
    private readonly game: GamePage,
    private readonly devtools: CDPSession,
  ) {}

  static async on(game: GamePage): Promise<Fingers> {
    return new Fingers(game, await game.page.context().newCDPSession(game.page));
  }

  get player() {
    return this.state.player;
  }

  /** By shares of the screen. */
  at(x: number, y: number): Point {
    const { width, height } = this.game.page.viewportSize();
    return { x: x * width, y: y * height };
  }

  middleOf(selector: string): Promise<Point> {
    return this.game.page.evaluate((css) => {
      const { x, y, width, height } = document.querySelector(css).getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, selector);
  }

  /** A lesson's mark floats over what it means. */
  async underMark(belowPx: number): Promise<Point> {
    const { x, y } = await this.game.page.locator('.pin:has([data-kind=lesson])').boundingBox();
    return { x, y: y + belowPx };
  }

  async step(ticks: number): Promise<PageState['player']> {
    this.state = await this.game.step(ticks);
    return this.player;
  }

  /** Puts a thumb down, or moves it. */
  async put(thumb: 'stick' | 'other', point: Point): Promise<void> {
    const type = this.touches.has(thumb) ? 'touchMove' : 'touchStart';
    this.touches.set(thumb, point);
    await this.send(type, [...this.touches.keys()]);
  }

  async lift(thumb: 'stick' | 'other'): Promise<void> {
    if (this.touches.has(thumb)) await this.send('touchEnd', [thumb]);
    this.touches.delete(thumb);
  }

  async swipe(...path: Point[]): Promise<void> {
    for (const point of path) await this.put('other', point);
    await this.lift('other');
  }

  async tap(selector: string): Promise<void> {
    await this.swipe(await this.middleOf(selector));
  }

  /** 1 is forward, -1 back, and 0 lets go. */
  async drive(way: number): Promise<void> {
    if (way === 0) return this.lift('stick');
    const home = this.at(0.2, 0.6);
    const pushed = { x: home.x, y: home.y - way * TOUCH.stickRadiusPx };
    if (!this.touches.has('stick')) await this.put('stick', home);
    if (this.touches.get('stick').y !== pushed.y) await this.put('stick', pushed);
  }

  async look({ yaw, pitch }): Promise<void> {
    const from = this.at(0.56, 0.45);
    const x = from.x - wrapAngle(yaw - this.player.look.yaw) / TOUCH.turnPerPixel;
    const y = from.y - (pitch - this.player.look.pitch) / TOUCH.turnPerPixel;
    const lengthPx = Math.hypot(x - from.x, y - from.y);
    // A short drag would be a tap, so it goes a longer way round.
    const detour = lengthPx < 2 * TOUCH.tapSlopPx ? [{ x: from.x + 30, y: from.y }] : [];
    if (lengthPx > 2) await this.swipe(from, ...detour, { x, y });
  }

  /** One move of a lesson. The stick drives where the look points, so it does the steering. */
  async obeyPrompt(items: readonly string[], strideTicks: number): Promise<void> {
    const { look, held, item } = obey(this.player, strideTicks);
    const has = (...actions) => actions.some((action) => held.includes(action));
    await this.drive(has('forward', 'left', 'right') ? 1 : -Number(has('reverse')));
    await this.look(look);
    if (has('nextTarget')) {
      await this.step(3);
      await this.swipe(await this.underMark(15));
    }
    if (item) await this.tap(`[data-slot="${items.indexOf(item)}"]`);
    const isLatched = await this.game.page.evaluate(() => !!document.querySelector('[data-button=dig][data-lit=true]'));
    if (has('dig') !== isLatched) await this.tap('[data-button=dig]');
    const button = ['fire', 'build', 'tool'].find((name) => has(name));
    if (button) await this.put('other', await this.middleOf(`[data-button=${button}]`));
    if (this.player.weapon !== 'lance') await this.lift('other');
    await this.step(strideTicks);
    await this.lift('other');
  }

  private async send(type: 'touchStart' | 'touchMove' | 'touchEnd', thumbs: ('stick' | 'other')[]): Promise<void> {
    const touchPoints = thumbs.map((thumb) => ({ id: Number(thumb === 'other'), ...this.touches.get(thumb) }));
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}
