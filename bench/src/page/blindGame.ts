import type { Browser, Page } from 'playwright-core';
import { PLAIN_COMPOSITING, skipPainting } from '../../../tests/browser/skipPainting.ts';
import { inChromium } from '../inChromium.ts';
import type { DrawingTools } from '../row.ts';

/** Compositing is in software too, and must leave the page its 60 frames a second. No script depends on the size. */
const WINDOW = { width: 640, height: 400 };

/** The real game in `balanced`, but for the draw calls themselves, which a software renderer would take all day over. */
export function inBlindPage<Result>(
  tools: DrawingTools,
  link: string,
  use: (page: Page, browser: Browser) => Promise<Result>,
  prepare?: () => void,
): Promise<Result> {
  return inChromium(
    tools,
    tools.buildGamePage(),
    async (page, url, browser) => {
      await page.setViewportSize(WINDOW);
      await page.addInitScript(skipPainting);
      if (prepare) await page.addInitScript(prepare);
      await page.goto(`${url}?${link}&quality=balanced`);
      return use(page, browser);
    },
    PLAIN_COMPOSITING,
  );
}

/** The same, once the link's battle has begun. */
export const inBlindGame: typeof inBlindPage = (tools, link, use, prepare) =>
  inBlindPage(tools, link, (page, browser) => onScreen(page, 'battle').then(() => use(page, browser)), prepare);

export async function onScreen(page: Page, screen: string): Promise<void> {
  await page.waitForFunction((name) => window.overburden.state().screen === name, screen, { polling: 50 });
}
