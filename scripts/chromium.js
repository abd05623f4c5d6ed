import { chromium } from 'playwright-core';
import { findBrowser, IS_WINDOWS, installByApt, run } from './browsers.js';
import { fromRoot } from './root.js';

const NAMES = IS_WINDOWS
  ? ['chromium.exe', 'chrome.exe']
  : ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The path of a Chromium, which is installed first if the machine has none. */
function ensureChromium() {
  const path = findChromium() ?? installFromDebian() ?? installByPlaywright();
  if (!path) throw new Error('Chromium could not be installed. Put it on PATH, or set CHROME_PATH to it.');
  return path;
}

/** Draws with the software renderer, so tests and benchmarks need no GPU and see the same picture everywhere. */
export function chromiumOptions(moreArgs = []) {
  return {
    executablePath: ensureChromium(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--disable-background-networking',
      '--disable-component-update',
      ...moreArgs,
    ],
  };
}

export function launchChromium(moreArgs = []) {
  return chromium.launch(chromiumOptions(moreArgs));
}

function findChromium() {
  return findBrowser('CHROME_PATH', NAMES, [chromium.executablePath()]);
}

function installFromDebian() {
  installByApt('chromium');
  return findChromium();
}

function installByPlaywright() {
  console.error('Downloading Chromium with Playwright…');
  run([process.execPath, fromRoot('node_modules/playwright-core/cli.js'), 'install', '--no-shell', 'chromium']);
  return findChromium();
}
