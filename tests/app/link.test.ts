import { describe, expect, it } from 'vitest';
import { linkTo } from '../../src/app/battleOrder.ts';
import { parseLink } from '../../src/app/link.ts';
import { DEFAULT_MAP } from '../../src/content/maps.ts';
import { InputError } from '../../src/core/inputError.ts';

describe('links', () => {
  it('reads every parameter', () => {
    expect(parseLink('?map=random&mode=skirmish&bots=7&kit=sapper&seed=0&quality=high&hour=6.5&clock=manual')).toEqual({
      startsBattle: true,
      map: 'random',
      mode: 'skirmish',
      bots: 7,
      kit: 'sapper',
      seed: 0,
      quality: 'high',
      hour: 6.5,
      clock: 'manual',
    });
  });

  it('leads to the title unless it names a battle', () => {
    const link = parseLink('?quality=saver&clock=manual&utm_source=x');
    expect(link).toMatchObject({ startsBattle: false, map: DEFAULT_MAP, bots: 3, seed: null, quality: 'saver' });
    expect(parseLink('?bots=0')).toMatchObject({ startsBattle: true, bots: 0 });
  });

  it.each([
    ['map=atlantis', /map must be .*random/],
    ['map=constructor', /map must be/],
    ['mode=', /mode must be skirmish/],
    ['bots=65', /whole number from 0 to 64/],
    ['bots=2.5', /whole number/],
    ['kit=wizard', /raider or sapper/],
    ['seed=-1', /seed must be/],
    ['seed=1e3', /seed must be/],
    ['hour=25', /number from 0 to 24/],
    ['quality=ultra', /saver, balanced, or high/],
    ['clock=fast', /real or manual/],
  ])('refuses %s and says what is allowed', (query, message) => {
    expect(() => parseLink(query)).toThrow(InputError);
    expect(() => parseLink(query)).toThrow(message);
    expect(() => parseLink(query)).toThrow(query);
  });

  it('quotes only the start of a long value', () => {
    expect(() => parseLink(`map=${'x'.repeat(5000)}`)).toThrow(/^.{1,150}$/);
  });

  it('makes a link that leads back to the same battle', () => {
    const link = linkTo({ map: { kind: 'shipped', id: 'random' }, mode: 'skirmish', bots: 5, kit: 'sapper', seed: 42 });
    expect(parseLink(link)).toMatchObject({ startsBattle: true, map: 'random', bots: 5, kit: 'sapper', seed: 42 });
  });
});
