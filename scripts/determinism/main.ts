import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatTable } from '../../src/cli/output.ts';
import { serveFolder } from '../../src/cli/server.ts';
import { MODE_IDS } from '../../src/content/modes.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import type { Proof } from '../../src/match/proof.ts';
import { proveInFirefox } from '../../tests/browser/inFirefox.ts';
import { buildIfStale, PAGE } from '../bundles.js';
import { launchChromium } from '../chromium.js';
import { fromRoot } from '../root.js';
import { recordMode } from './recordings.ts';

const PATIENCE_MS = 30 * 60_000;
const seconds = Number(process.argv[2] ?? 45);

function proveInNode(files: readonly Uint8Array[]): Proof[] {
  const folder = mkdtempSync(join(tmpdir(), 'overburden-determinism-'));
  const path = join(folder, 'battle.obreplay');
  const proofs = files.map((file) => {
    writeFileSync(path, file);
    const args = [fromRoot('scripts/overburden.js'), 'replay', path, '--json'];
    return JSON.parse(spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout);
  });
  rmSync(folder, { recursive: true });
  return proofs;
}

async function proveInChromium(files: readonly Uint8Array[]): Promise<Proof[]> {
  const [server, browser] = await Promise.all([serveFolder(fromRoot('dist'), '127.0.0.1', 0), launchChromium()]);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.addInitScript('Object.defineProperty(navigator, "hardwareConcurrency", { value: 8 })');
  await page.goto(`${server.url}?clock=manual&quality=high`);
  const proofs = [];
  for (const file of files)
    proofs.push(await page.evaluate((bytes) => window.overburden.replay(Uint8Array.from(bytes)), [...file]));
  await browser.close();
  server.close();
  return proofs;
}

buildIfStale(PAGE);
const recorded = [];
for (const [index, mode] of MODE_IDS.entries()) recorded.push(await recordMode(mode, index, seconds));
const files = recorded.map(({ file }) => file);
const engines = [proveInNode(files), await proveInChromium(files), await proveInFirefox(files, PATIENCE_MS)];
const rows = recorded.map(({ mapName, hash, ticks, kills, file }, index) => [
  ...[MODE_IDS[index], mapName, ticks, kills, file.length, hash],
  ...engines.map((proofs) =>
    proofs[index].matches && proofs[index].hash === hash ? 'same' : `DIFFERS by tick ${proofs[index].ticks}`,
  ),
]);
console.log(formatTable(['Mode', 'Map', 'Ticks', 'Kills', 'Bytes', 'Hash', 'Node', 'Chromium', 'Firefox'], rows));
const fired = new Set(recorded.flatMap(({ weapons }) => [...weapons]));
console.log(`${fired.size} of ${Object.keys(WEAPONS).length} weapons were fired.`);
process.exitCode = Number(rows.flat().some((cell) => String(cell).startsWith('DIFFERS')));
