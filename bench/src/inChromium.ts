import type { Browser, Page } from 'playwright-core';
import { serveFolder } from '../../src/cli/server.ts';
import { PICTURE } from './draw/contender.ts';
import type { DrawingTools } from './row.ts';

/** Serves a built page, and gives `use` a blank tab and the page's address. Any error on the page fails it. */
export async function inChromium<Result>(
  tools: DrawingTools,
  folder: string,
  use: (page: Page, url: string, browser: Browser) => Promise<Result>,
  flags: string[] = [],
): Promise<Result> {
  const server = await serveFolder(folder, '127.0.0.1', 0);
  let browser: Browser | undefined;
  try {
    browser = await tools.launchChromium(flags);
    const page = await browser.newPage({ viewport: PICTURE, serviceWorkers: 'block' });
    page.setDefaultTimeout(0);
    const errors: string[] = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(String(error)));
    const result = await use(page, server.url, browser);
    // A shader that failed would be very fast.
    if (errors.length > 0) throw new Error(`The page reported: ${errors[0]}`);
    return result;
  } finally {
    await browser?.close();
    server.close();
  }
}
