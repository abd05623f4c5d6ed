import { BENCH, buildIfStale } from './bundles.js';
import { installIfStale } from './install.js';
import { fromRoot } from './root.js';

installIfStale(fromRoot('.'));
await buildIfStale(BENCH);

const { main } = await import(`../${BENCH.output}`);
await main(process.argv.slice(2), {
  async loadNoa() {
    installIfStale(fromRoot('bench/noa'));
    return (await import('../bench/noa/load.js')).loadNoa();
  },
});
