#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { buildIfStale, CLI, PAGE } from './bundles.js';
import { installIfStale } from './install.js';
import { fromRoot } from './root.js';

// An installed package comes built. A checkout brings itself up to date first.
const isCheckout = existsSync(fromRoot('src'));
if (isCheckout) {
  installIfStale(fromRoot('.'));
  buildIfStale(CLI);
} else if (!existsSync(fromRoot(CLI.output))) {
  console.error('overburden: This copy was never built. Install it again, and let npm run its prepare script.');
  process.exit(1);
}

const { main } = await import(`../${CLI.output}`);
await main(process.argv.slice(2), {
  builtPage() {
    if (isCheckout) buildIfStale(PAGE);
    return fromRoot('dist');
  },
});
