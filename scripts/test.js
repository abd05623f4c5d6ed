import { spawnSync } from 'node:child_process';
import { installIfStale } from './install.js';
import { fromRoot } from './root.js';

installIfStale(fromRoot('.'));
const vitest = [fromRoot('node_modules/vitest/vitest.mjs'), 'run', ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, vitest, { cwd: fromRoot('.'), stdio: 'inherit' }).status ?? 1;
