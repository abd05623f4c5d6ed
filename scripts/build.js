import { build, CLI, PAGE } from './bundles.js';
import { installIfStale } from './install.js';
import { fromRoot } from './root.js';

installIfStale(fromRoot('.'));
build(PAGE);
build(CLI);
// Standard output stays free for `npm pack --json`.
console.error('The game is in dist/, ready for any static host.');
