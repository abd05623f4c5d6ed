import { BALANCE, buildIfStale } from './bundles.js';
import { installIfStale } from './install.js';
import { fromRoot } from './root.js';

installIfStale(fromRoot('.'));
buildIfStale(BALANCE);

const { main } = await import(`../${BALANCE.output}`);
await main(process.argv.slice(2));
