import type { Browser, CDPSession, Locator, Page } from 'playwright-core';
import { foreignRequests, GamePage } from '../../tests/browser/gamePage.ts';
import { FILES } from './files.ts';

/** A button that takes longer to appear is taken not to be coming. */
const WAY_PATIENCE_MS = 15_000;
export const LOADING = '.screen.loading';

/** The way to a place was not as its entry says, perhaps because of what the monkey had changed. */
export class Lost extends Error {}

/** The game in a browser profile of its own, and what the monkey's hands hold. */
export class Tab {
  /** What a file picker is given. */
  nextFile = 'hills.png';
  readonly heldKeys = new Set<string>();
  readonly heldButtons = new Set<'left' | 'middle' | 'right'>();
  readonly fingers = new Map<number, { x: number; y: number }>();
  readonly page: Page;

  private constructor(
    readonly game: GamePage,
    readonly devtools: CDPSession,
  ) {
    this.page = game.page;
    this.page.on('popup', (popup) => popup.close());
    this.page.on('crash', () => game.errors.push('The tab crashed.'));
    // The game warns when it recovers from a fault, which the monkey then has caused.
    this.page.on('console', (message) => message.text().includes('brought back') && game.errors.push(message.text()));
    this.page.on('filechooser', (chooser) => {
      const file = { name: this.nextFile, mimeType: 'application/octet-stream', buffer: FILES[this.nextFile] };
      // The monkey may have left the picker's screen by now.
      chooser.setFiles(file).catch(() => {});
    });
  }

  static async open(browser: Browser, url: string): Promise<Tab> {
    const game = await GamePage.open(browser, url, {
      isBlind: true,
      hasTouch: true,
      viewport: { width: 844, height: 390 },
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    return new Tab(game, await game.page.context().newCDPSession(game.page));
  }

  /** Throws if anything has gone wrong. */
  async placeAmong(marks: readonly (readonly [name: string, selector: string])[]): Promise<string> {
    await this.page.waitForFunction(() => window.overburden, null, { polling: 50 });
    const [place, fault] = await this.despiteReload(
      () =>
        this.page.evaluate(
          (all) => [
            all.findLast(([, mark]) => document.querySelector(mark))?.[0],
            document.querySelector('.screen[aria-label="Error"]')?.textContent,
          ],
          marks,
        ),
      [],
    );
    const faults = [
      ...this.game.errors,
      ...foreignRequests.map((url) => `It asked for ${url}`),
      ...(fault ? [fault] : []),
    ];
    if (faults.length > 0) throw new Error(faults.join('\n'));
    return place ?? 'elsewhere';
  }

  /** The game reloads itself after a restore, and has links. */
  despiteReload<Result>(work: () => Promise<Result>, otherwise: Result): Promise<Result> {
    return work().catch((error) => {
      if (/context was destroyed|navigat/.test(error.message)) return otherwise;
      throw error;
    });
  }

  /** On the real clock the game moves by itself. */
  step(ticks: number, draw = true): Promise<void> {
    return this.page.evaluate(
      (asked) => (location.search.includes('clock=manual') ? window.overburden?.step(asked.ticks, asked) : undefined),
      { ticks, draw },
    );
  }

  async loaded(): Promise<void> {
    await this.page.waitForFunction((mark) => !document.querySelector(mark), LOADING, { polling: 100 });
  }

  waitFor(selector: string): Promise<void> {
    const element = this.page.locator(selector).first();
    return this.onTheWay((timeout) => element.waitFor({ state: 'attached', timeout }));
  }

  click(target: Locator): Promise<void> {
    return this.onTheWay((timeout) => target.first().click({ timeout }));
  }

  press(name: string): Promise<void> {
    return this.click(this.page.getByRole('button', { name: new RegExp(`^${name}`) }));
  }

  touch(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ids: readonly number[]): Promise<unknown> {
    const touchPoints = ids.map((id) => ({ id, ...this.fingers.get(id) }));
    return this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async letGo(): Promise<void> {
    for (const code of this.heldKeys) await this.page.keyboard.up(code);
    for (const button of this.heldButtons) await this.page.mouse.up({ button });
    if (this.fingers.size > 0) await this.touch('touchCancel', []);
    for (const held of [this.heldKeys, this.heldButtons, this.fingers]) held.clear();
  }

  private async onTheWay(work: (timeoutMs: number) => Promise<void>): Promise<void> {
    for (;;) {
      try {
        return await work(WAY_PATIENCE_MS);
      } catch (error) {
        if (error.name !== 'TimeoutError') throw error;
        if ((await this.placeAmong([['loading', LOADING]])) !== 'loading')
          throw new Lost(error.message.match(/waiting for .*/)?.[0]);
        await this.loaded();
      }
    }
  }
}
