import { type Browser, chromium } from 'playwright-core';
import { ensureChromium } from '../../scripts/chromium.js';

/** Draws with the software renderer, so the tests need no GPU and see the same picture everywhere. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: ensureChromium(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-background-networking',
      '--disable-component-update',
    ],
  });
}
