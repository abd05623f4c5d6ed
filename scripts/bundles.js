import { fromRoot } from './root.js';
import { isStale } from './stale.js';

const COMMON_INPUTS = ['src', 'package-lock.json', 'vite.config.ts'];

export const PAGE = {
  output: 'dist/index.html',
  inputs: [...COMMON_INPUTS, 'index.html', 'workers', 'assets', 'heightmaps'],
  options: {},
};

// Node runs bundles made as the page's are, so it runs, and the benchmarks time, the code that players get.
// A bundle lies as deep as src/cli, so that paths from import.meta.url hold in both.
function nodeBundle(name, entry, inputs) {
  return {
    output: `build/${name}/main.js`,
    inputs: [...COMMON_INPUTS, ...inputs],
    options: { ssr: entry, outDir: `build/${name}`, copyPublicDir: false },
  };
}

export const CLI = nodeBundle('cli', 'src/cli/main.ts', []);
export const BENCH = nodeBundle('bench', 'bench/src/main.ts', ['bench/src', 'tests/scenes']);

export async function build(bundle) {
  if (bundle === PAGE) console.error('Building the game…');
  // Vite would follow a test runner's NODE_ENV into a development build.
  process.env.NODE_ENV = 'production';
  const vite = await import('vite');
  await vite.build({ root: fromRoot('.'), logLevel: 'warn', build: bundle.options });
}

export async function buildIfStale(bundle) {
  if (isStale(fromRoot(bundle.output), bundle.inputs.map(fromRoot))) await build(bundle);
}
