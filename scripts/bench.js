import { dirname } from 'node:path';
import { BENCH, benchPage, buildIfStale, NOA, PAGE } from './bundles.js';
import { installIfStale } from './install.js';
import { fromRoot } from './root.js';

installIfStale(fromRoot('.'));
buildIfStale(BENCH);

const { main } = await import(`../${BENCH.output}`);
await main(process.argv.slice(2), {
  commandLine: fromRoot('scripts/overburden.js'),
  buildBenchPage(name) {
    buildIfStale(benchPage(name));
    return dirname(fromRoot(benchPage(name).output));
  },
  buildGamePage() {
    buildIfStale(PAGE);
    return dirname(fromRoot(PAGE.output));
  },
  // Playwright is loaded only when it is needed: its heap would slow the garbage collection of the other rows.
  launchChromium: async (flags) => (await import('./chromium.js')).launchChromium(flags),
  loadNoa() {
    installIfStale(fromRoot('bench/noa'));
    buildIfStale(NOA);
    return import(`../${NOA.output}`);
  },
});
