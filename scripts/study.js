// Runs one of the long studies in bench/src, by its folder's name.
import { buildIfStale, study } from './bundles.js';
import { installIfStale } from './install.js';
import { fromRoot } from './root.js';

const [name, ...args] = process.argv.slice(2);
installIfStale(fromRoot('.'));
buildIfStale(study(name));

const { main } = await import(`../${study(name).output}`);
await main(args);
