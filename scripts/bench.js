import { BENCH, buildIfStale } from './bundles.js';
import { installIfStale } from './install.js';
import { loadNoa } from './noa.js';
import { fromRoot } from './root.js';

installIfStale(fromRoot('.'));
await buildIfStale(BENCH);

const { main } = await import(`../${BENCH.output}`);
await main(process.argv.slice(2), { loadNoa });
