import { spawnSync } from 'node:child_process';
import { fromRoot } from './root.js';
import { isStale } from './stale.js';

const COMMON_INPUTS = ['src', 'package-lock.json', 'vite.config.ts', 'heightmaps', 'scripts/fingerprint.ts'];

export const PAGE = {
  output: 'dist/index.html',
  inputs: [...COMMON_INPUTS, 'index.html', 'workers', 'assets', 'scripts/offline.ts'],
  viteArgs: [],
};

// Node runs bundles made as the page's are, so it runs, and the benchmarks time, the code that players get.
// A bundle lies as deep as src/cli, so that paths from import.meta.url hold in both.
function nodeBundle(name, entry, inputs) {
  return {
    output: `build/${name}/main.js`,
    inputs: [...COMMON_INPUTS, ...inputs],
    viteArgs: ['--ssr', entry, '--outDir', `build/${name}`],
  };
}

export const CLI = nodeBundle('cli', 'src/cli/main.ts', []);
export const BENCH = nodeBundle('bench', 'bench/src/main.ts', ['bench/src', 'tests/scenes']);

export function study(name) {
  return nodeBundle(name, `bench/src/${name}/main.ts`, ['bench/src', 'tests/scenes']);
}

export function benchPage(name) {
  const settings = ['--config', 'vite.config.ts', '--mode', 'bench'];
  return {
    output: `build/${name}/index.html`,
    inputs: [...PAGE.inputs, 'bench/src', 'tests/scenes'],
    viteArgs: [`bench/src/${name}`, ...settings, '--outDir', `../../../build/${name}`, '--emptyOutDir'],
  };
}

export const NOA = {
  output: 'build/noa/entry.js',
  inputs: ['entry.js', 'babylon.js', 'vite.config.js', 'package-lock.json'].map((name) => `bench/noa/${name}`),
  viteArgs: ['--config', 'bench/noa/vite.config.js'],
};

/** Vite gets a process of its own: in this one, its heap would slow every garbage collection of what is timed next. */
export function build(bundle) {
  if (bundle === PAGE) console.error('Building the game…');
  const vite = [fromRoot('node_modules/vite/bin/vite.js'), 'build', '--logLevel', 'warn', ...bundle.viteArgs];
  const { status } = spawnSync(process.execPath, vite, {
    cwd: fromRoot('.'),
    // Vite would follow a test runner's NODE_ENV into a development build.
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) throw new Error(`Vite could not build ${bundle.output}.`);
}

export function buildIfStale(bundle) {
  if (isStale(fromRoot(bundle.output), bundle.inputs.map(fromRoot))) build(bundle);
}
