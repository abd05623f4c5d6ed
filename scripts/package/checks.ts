import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { foreignRequests, GamePage } from '../../tests/browser/gamePage.ts';
import { PLAIN_COMPOSITING } from '../../tests/browser/skipPainting.ts';
import { hills, rawFile, samplesOf, tiffFile } from '../../tests/scenes/sourceFiles.ts';
import { launchChromium } from '../chromium.js';

const PACKAGE = 'node_modules/overburden';
const COMMAND = 'node_modules/.bin/overburden';
/** The bundles keep each import on a line of its own. It captures the package's name. */
const BARE_IMPORT = /(?:^import (?:.* from )?|\bimport\()"((?:@[\w-]+\/)?\w[\w:-]*)/gm;

/** Without what `npm run` adds, which would lend the checkout's settings and programs to the installed copy. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
  ),
  PATH: process.env.PATH.replace(/[^:]*node_modules\/\.bin:/g, ''),
};

/** Gives its standard output, and throws if it fails. */
export function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/** The page's libraries are in dist/, so the package needs exactly what its command line imports. */
export function checkDependencies(project: string): void {
  const read = (path: string): string => readFileSync(join(project, PACKAGE, path), 'utf8');
  const imported = readdirSync(join(project, PACKAGE, 'build/cli'))
    .flatMap((file) => [...read(`build/cli/${file}`).matchAll(BARE_IMPORT)].map(([, name]) => name))
    .filter((name) => !isBuiltin(name));
  assert.deepEqual(new Set(Object.keys(JSON.parse(read('package.json')).dependencies)), new Set(imported));
}

export function checkCommands(project: string): void {
  const overburden = (line: string) => JSON.parse(run(project, COMMAND, ...line.split(' '), '--json'));
  assert(overburden('list').maps.some(({ id }) => id === 'valley'));

  const match = overburden('match --bots 2 --seconds 2 --record short.obreplay');
  assert.equal(match.ticks, 120);
  assert.deepEqual(overburden('replay short.obreplay'), {
    hash: match.hash,
    ticks: 120,
    matches: true,
    sameRules: true,
  });

  const heights = samplesOf(64, 64, hills);
  writeFileSync(join(project, 'hills.tif'), tiffFile(64, 64, rawFile(heights, 32)));
  const { width, max } = overburden('inspect hills.tif');
  assert.deepEqual([width, max], [64, Math.max(...heights)]);
  const { terrainHash } = overburden('import hills.tif -o hills.obmap --size 256');
  assert.equal(overburden('inspect hills.obmap').terrainHash, terrainHash);
  overburden('export hills.obmap -o hills.glb');
  assert.equal(readFileSync(join(project, 'hills.glb')).toString('latin1', 0, 4), 'glTF');
}

export async function checkServing(project: string): Promise<void> {
  const server = spawn(COMMAND, ['--port', '0'], { cwd: project, env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [said] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const [url] = String(said).match(/http:\S+/) ?? assert.fail(`The server gave ${said} in place of its URL.`);
    await checkFiles(join(project, PACKAGE, 'dist'), url);
    await checkBattle(url);
  } finally {
    server.kill();
  }
}

/** The service worker's list names every file that the build made, with those that load only when needed. */
async function checkFiles(folder: string, url: string): Promise<void> {
  const paths = [...readFileSync(join(folder, 'sw.js'), 'utf8').matchAll(/\burl:"([^"]+)"/g)].map(([, path]) => path);
  assert(paths.includes('index.html'));
  for (const path of paths) {
    const answer = await fetch(url + path);
    assert.equal((await answer.arrayBuffer()).byteLength, statSync(join(folder, path)).size, path);
  }
}

async function checkBattle(url: string): Promise<void> {
  const browser = await launchChromium(PLAIN_COMPOSITING);
  try {
    const game = await GamePage.open(browser, `${url}?map=range&bots=1&quality=saver&clock=manual`, { isBlind: true });
    await game.onScreen('battle');
    assert((await game.holding(['KeyW'], 60)).player.speed > 1);
    assert.deepEqual([...game.errors, ...foreignRequests], []);
  } finally {
    await browser.close();
  }
}
