import { chromium } from 'playwright-core';
import { afterAll, inject } from 'vitest';

/** All test files share one Chromium, which then compiles each shader once. A file's end closes only its own tabs. */
export const browser = await chromium.connect(inject('browserEndpoint'));

afterAll(() => browser.close());
