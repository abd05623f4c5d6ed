import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { isStale } from './stale.js';

const FLAGS = '--no-save --include=dev --no-audit --no-fund --loglevel=error';
/** `prepare` may be what calls this. It must not be run again, and its npm hands down options such as --global. */
const FLAGS_UNDER_NPM = '--ignore-scripts --no-global --no-dry-run';

/** Installs the locked dependencies of the package in `folder`, unless they are there already. */
export function installIfStale(folder) {
  if (!isStale(join(folder, 'node_modules/.package-lock.json'), [join(folder, 'package-lock.json')])) return;
  console.error('Installing dependencies…');
  // The shell finds npm.cmd on Windows. Standard output stays free for --json.
  const { status } = spawnSync(`npm install ${FLAGS} ${FLAGS_UNDER_NPM}`, {
    cwd: folder,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status === 0) return;
  console.error(`npm could not install the dependencies of ${folder}.`);
  process.exit(1);
}
