import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Newcomer } from '../../src/app/training/newcomer.ts';
import { stubStorage } from '../scenes/browserStorage.ts';

const KEY = 'overburden.training';

describe('the first Play', () => {
  afterEach(() => vi.unstubAllGlobals());

  it('comes once', () => {
    stubStorage();
    const newcomer = new Newcomer();
    expect(newcomer.isNew).toBe(true);
    newcomer.initiate();
    expect([newcomer.isNew, new Newcomer().isNew]).toEqual([false, false]);
  });

  it('is past for a record of version 1', () => {
    stubStorage({ [KEY]: readFileSync(new URL('fixtures/training-1.json', import.meta.url), 'utf8') });
    expect(new Newcomer().isNew).toBe(false);
  });

  it.each(['{"version":2,"data":{}}', 'rubbish'])('is past for the record %s, which is left as it is', (text) => {
    const items = stubStorage({ [KEY]: text });
    const newcomer = new Newcomer();
    expect(newcomer.isNew).toBe(false);
    newcomer.initiate();
    expect(items[KEY]).toBe(text);
  });
});
