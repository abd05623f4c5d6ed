import { chromium } from 'playwright-core';
import { inject } from 'vitest';

/** All test files share one Chromium, which then compiles each shader once. `close()` closes only the file's own tabs. */
export function joinBrowser() {
  return chromium.connect(inject('browserEndpoint'));
}
