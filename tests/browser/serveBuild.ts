import type { TestProject } from 'vitest/node';
import { buildIfStale, PAGE } from '../../scripts/bundles.js';
import { ensureChromium } from '../../scripts/chromium.js';
import { fromRoot } from '../../scripts/root.js';
import { serveFolder } from '../../src/cli/server.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** Where the production build is served, ending in a slash. */
    gameUrl: string;
  }
}

/** Runs once before the browser tests, where a slow install or build can't time a test out. */
export default async function serveBuild(project: TestProject) {
  ensureChromium();
  buildIfStale(PAGE);
  const { url, close } = await serveFolder(fromRoot('dist'), '127.0.0.1', 0);
  project.provide('gameUrl', url);
  return close;
}
