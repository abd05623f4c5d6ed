import { BENCH, buildIfStale, NOA } from './bundles.js';
import { installIfStale } from './install.js';
import { fromRoot } from './root.js';

installIfStale(fromRoot('.'));
buildIfStale(BENCH);

const { main } = await import(`../${BENCH.output}`);
await main(process.argv.slice(2), {
  loadNoa() {
    installIfStale(fromRoot('bench/noa'));
    buildIfStale(NOA);
    return import(`../${NOA.output}`);
  },
});
