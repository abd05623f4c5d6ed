import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { isStale } from './stale.js';

/** Installs the locked dependencies of the package in `folder`, unless they are there already. */
export function installIfStale(folder) {
  if (!isStale(join(folder, 'node_modules/.package-lock.json'), [join(folder, 'package-lock.json')])) return;
  console.error('Installing dependencies…');
  // The shell finds npm.cmd on Windows. Standard output stays free for --json.
  const { status } = spawnSync('npm install --no-save --include=dev --no-audit --no-fund --loglevel=error', {
    cwd: folder,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status === 0) return;
  console.error(`npm could not install the dependencies of ${folder}.`);
  process.exit(1);
}
