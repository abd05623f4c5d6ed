import { chromium } from 'playwright-core';
import type { TestProject } from 'vitest/node';
import { buildIfStale, PAGE } from '../../scripts/bundles.js';
import { chromiumOptions } from '../../scripts/chromium.js';
import { fromRoot } from '../../scripts/root.js';
import { serveFolder } from '../../src/cli/server.ts';
import { PLAIN_COMPOSITING } from './skipPainting.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Where the production build is served, ending in a slash. */
    gameUrl: string;
    /** The same server under a name that the browser takes for a machine on the network, with no secure context. */
    lanUrl: string;
    browserEndpoint: string;
  }
}

const LAN_HOST = 'tablet-host.test';

/** Runs once before the browser tests, where a slow install or build can't time a test out. */
export default async function serveBuild(project: TestProject) {
  buildIfStale(PAGE);
  const { url, close } = await serveFolder(fromRoot('dist'), '127.0.0.1', 0);
  project.provide('gameUrl', url);
  project.provide('lanUrl', url.replace('127.0.0.1', LAN_HOST));
  const options = chromiumOptions([`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, ...PLAIN_COMPOSITING]);
  const browser = await chromium.launchServer({ ...options, host: '127.0.0.1' });
  project.provide('browserEndpoint', browser.wsEndpoint());
  return async () => {
    await browser.close();
    close();
  };
}
