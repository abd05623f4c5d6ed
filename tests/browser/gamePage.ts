import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import type { PageState } from '../../src/app/pageState.ts';
import { skipPainting } from './skipPainting.ts';

/** Small, since the software renderer pays for every pixel. */
const VIEWPORT = { width: 480, height: 300 };
/** Only a hang takes this long, even on a busy machine. */
const PATIENCE_MS = 60_000;

interface Options extends BrowserContextOptions {
  /** Runs before the game loads. */
  prepare?: (page: Page) => Promise<unknown>;
  /** For a test that never looks at the picture, which is most of a test's cost. */
  isBlind?: boolean;
}

/** What any tab has asked of an origin other than its game's. It must stay empty: see ownOriginOnly.ts. */
export const foreignRequests: string[] = [];

/** The profile hears the requests of workers and service workers too. */
function watchRequests(page: Page, origin: string): void {
  const note = (url: string): void => {
    if (!url.startsWith('data:') && new URL(url).origin !== origin) foreignRequests.push(url);
  };
  page.context().on('request', (request) => note(request.url()));
  page.on('websocket', (socket) => note(socket.url()));
}

/** The game in a browser tab of its own. */
export class GamePage {
  readonly errors: string[] = [];

  private constructor(readonly page: Page) {
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.errors.push(String(error)));
    page.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text());
    });
  }

  static async open(browser: Browser, url: string, { prepare, isBlind, ...options }: Options = {}) {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block', ...options });
    return GamePage.load(page, url, { prepare, isBlind });
  }

  /** Tabs of one profile share its storage. */
  static async openIn(profile: BrowserContext, url: string, options: Options) {
    return GamePage.load(await profile.newPage(), url, options);
  }

  private static async load(page: Page, url: string, { prepare, isBlind }: Options) {
    const game = new GamePage(page);
    watchRequests(page, new URL(url).origin);
    if (isBlind) await game.page.addInitScript(skipPainting);
    await prepare?.(game.page);
    await game.page.goto(url);
    return game;
  }

  state(): Promise<PageState> {
    return this.page.evaluate(() => window.overburden.state());
  }

  step(ticks: number): Promise<PageState> {
    return this.page.evaluate(async (count) => {
      await window.overburden.step(count);
      return window.overburden.state();
    }, ticks);
  }

  async onScreen(screen: PageState['screen']): Promise<PageState> {
    await this.page.waitForFunction((name) => window.overburden.state().screen === name, screen, { polling: 50 });
    return this.state();
  }

  /** Steps with keys held, and lets go of them. */
  async holding(keys: string[], ticks: number): Promise<PageState> {
    for (const key of keys) await this.page.keyboard.down(key);
    const state = await this.step(ticks);
    for (const key of keys) await this.page.keyboard.up(key);
    return state;
  }

  /** Gives the errors that it logged. */
  async close(): Promise<string[]> {
    await this.page.close();
    return this.errors;
  }

  press(buttonName: string | RegExp): Promise<void> {
    return this.page.getByRole('button', { name: buttonName }).click();
  }
}
