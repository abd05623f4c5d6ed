import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { fromRoot } from './root.js';

const IS_WINDOWS = process.platform === 'win32';
const NAMES = IS_WINDOWS
  ? ['chromium.exe', 'chrome.exe']
  : ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The path of a Chromium, which is installed first if the machine has none. */
export function ensureChromium() {
  const path = findChromium() ?? installByApt() ?? installByPlaywright();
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
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH) {
    if (!works(CHROME_PATH)) throw new Error(`CHROME_PATH is ${CHROME_PATH}, which is not a browser that starts.`);
    return CHROME_PATH;
  }
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find(works);
}

/** Ubuntu's Chromium can be a stub that only points to a snap. On Windows, --version would open a window. */
function works(path) {
  return existsSync(path) && (IS_WINDOWS || spawnSync(path, ['--version']).status === 0);
}

function installByApt() {
  // sudo -n fails at once where it would ask for a password.
  const aptGet = [
    ...(process.getuid?.() === 0 ? [] : ['sudo', '-n']),
    'env',
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
  ];
  if (spawnSync(aptGet[0], [...aptGet.slice(1), '--version']).status !== 0) return undefined;
  console.error('Installing Chromium with apt…');
  run([...aptGet, 'update', '-qq']);
  run([...aptGet, 'install', '-qq', '--yes', '--no-install-recommends', 'chromium']);
  return findChromium();
}

function installByPlaywright() {
  console.error('Downloading Chromium with Playwright…');
  run([process.execPath, fromRoot('node_modules/playwright-core/cli.js'), 'install', '--no-shell', 'chromium']);
  return findChromium();
}

function run([program, ...args]) {
  spawnSync(program, args, { stdio: ['ignore', 'inherit', 'inherit'] });
}
