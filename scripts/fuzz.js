import { buildIfStale, FUZZ } from './bundles.js';
import { installIfStale } from './install.js';
import { fromRoot } from './root.js';

installIfStale(fromRoot('.'));
buildIfStale(FUZZ);

const { main } = await import(`../${FUZZ.output}`);
await main(process.argv.slice(2));
