import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { arsenalPage, PAGE_URL } from '../../scripts/arsenal/page.ts';

test('docs/arsenal.md is what `npm run arsenal` writes', () => {
  expect(readFileSync(PAGE_URL, 'utf8')).toBe(arsenalPage());
});
