import { buildIfStale, SOAK } from './bundles.js';
import { installIfStale } from './install.js';
import { fromRoot } from './root.js';

installIfStale(fromRoot('.'));
buildIfStale(SOAK);

const { main } = await import(`../${SOAK.output}`);
await main(process.argv.slice(2));
