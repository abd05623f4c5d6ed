import { buildIfStale, SAMPLES } from './bundles.js';
import { installIfStale } from './install.js';
import { fromRoot } from './root.js';

installIfStale(fromRoot('.'));
buildIfStale(SAMPLES);

const { main } = await import(`../${SAMPLES.output}`);
await main(process.argv.slice(2));
