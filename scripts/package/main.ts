// Installs the last commit outside the checkout, from a git URL and from `npm pack`, and uses it as a player would.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../root.js';
import { checkCommands, checkDependencies, checkServing, run } from './checks.ts';

const scratch = mkdtempSync(join(tmpdir(), 'overburden-package-'));

function gitUrl(): string {
  return `git+${pathToFileURL(fromRoot('.'))}#${run(fromRoot('.'), 'git', 'rev-parse', 'HEAD').trim()}`;
}

/** Of a fresh clone, so that nothing built or installed earlier can stand in for what `npm pack` has to do itself. */
function tarball(): string {
  run(scratch, 'git', 'clone', '--quiet', fromRoot('.'), 'clone');
  const [{ filename, size }] = JSON.parse(run(join(scratch, 'clone'), 'npm', 'pack', '--json'));
  console.log(`${filename} is ${(size / 1e6).toFixed(1)} MB.`);
  return join(scratch, 'clone', filename);
}

try {
  if (run(fromRoot('.'), 'git', 'status', '--porcelain')) console.log('What is not committed is not tested.');
  for (const source of [gitUrl, tarball]) {
    const project = join(scratch, source.name);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    const spec = source();
    console.log(`Installing ${spec}…`);
    run(project, 'npm', 'install', '--no-audit', '--no-fund', spec);
    checkDependencies(project);
    checkCommands(project);
    await checkServing(project);
    console.log('It runs every command, and serves a game that plays.');
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
