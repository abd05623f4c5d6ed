import { build } from 'vite';
import { serveFolder } from '../../src/cli/server.ts';
import { launchChromium } from '../chromium.js';
import { fromRoot } from '../root.js';
import type { RenderBrawl } from './page.ts';

/** Renders a 16-tank fight through the game's own audio graph, in an offline context in Chromium. */
export async function measureLoudness(options: Parameters<RenderBrawl>[0]): ReturnType<RenderBrawl> {
  const outDir = fromRoot('build/loudness');
  await build({
    root: fromRoot('scripts/loudness'),
    configFile: fromRoot('vite.config.ts'),
    mode: 'bench',
    logLevel: 'error',
    build: { outDir, emptyOutDir: true, minify: false, reportCompressedSize: false },
  });
  const browser = await launchChromium();
  const server = await serveFolder(outDir, '127.0.0.1', 0);
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    return await page.evaluate((asked) => (Reflect.get(window, 'renderBrawl') as RenderBrawl)(asked), options);
  } finally {
    await browser.close();
    server.close();
  }
}
