import { build, CLI, PAGE } from './bundles.js';
import { installIfStale } from './install.js';
import { fromRoot } from './root.js';

installIfStale(fromRoot('.'));
build(PAGE);
build(CLI);
console.log('The game is in dist/, ready for any static host.');
