import { describe, expect, it } from 'vitest';
import { linkTo, parseLink } from '../../src/app/link.ts';
import { InputError } from '../../src/core/inputError.ts';

const CHOICES = {
  map: 'random',
  side: 1024,
  mode: 'sandbox',
  hour: 6.5,
  bots: 7,
  skills: ['ace', 'recruit'],
  teams: 3,
  players: [
    { station: 'desk', kit: 'sapper' },
    { station: 'pad1', kit: 'raider' },
  ],
  areAllies: true,
};

describe('links', () => {
  it('reads every parameter', () => {
    const battle = 'map=random&size=1024&mode=sandbox&bots=7&skill=ace,recruit&teams=3&seed=0&hour=6.5';
    const players = 'players=2&devices=desk,pad1&kit=sapper,raider&allies=yes';
    expect(parseLink(`?${battle}&${players}&quality=high&camera=overhead&clock=manual`)).toEqual({
      startsBattle: true,
      opensEditor: false,
      choices: CHOICES,
      settings: { quality: 'high', camera: 'overhead' },
      seed: 0,
      clock: 'manual',
    });
  });

  it('reads a tournament’s length, and writes it for no other mode', () => {
    const choices = { ...CHOICES, side: undefined, mode: 'tournament', rounds: 6 };
    expect(parseLink(linkTo(choices, 1)).choices).toEqual(choices);
    expect(linkTo({ ...choices, mode: 'teams' }, 1)).not.toContain('rounds');
  });

  it('gives a player alone every device, and two the halves of the keyboard', () => {
    expect(parseLink('?kit=sapper').choices.players).toEqual([{ station: 'any', kit: 'sapper' }]);
    expect(parseLink('?players=2').choices.players.map(({ station }) => station)).toEqual(['leftKeys', 'rightKeys']);
  });

  it('opens the editor', () => {
    expect(parseLink('?editor&quality=saver')).toMatchObject({ opensEditor: true, startsBattle: false });
  });

  it('leads to the title unless it names a battle', () => {
    expect(parseLink('?quality=saver&clock=manual&utm_source=x')).toStrictEqual({
      startsBattle: false,
      opensEditor: false,
      benchmarkS: undefined,
      choices: {},
      settings: { quality: 'saver' },
      seed: null,
      clock: 'manual',
    });
    expect(parseLink('?bots=0')).toMatchObject({ startsBattle: true, choices: { bots: 0 } });
  });

  it.each([
    ['map=atlantis', /map must be .*random/],
    ['map=constructor', /map must be/],
    ['mode=', /mode must be skirmish/],
    ['map=random&size=100', /512, 1024, or 2048/],
    ['map=valley&size=1024', /unless map is random/],
    ['bots=65', /whole number from 0 to 64/],
    ['bots=2.5', /whole number/],
    ['kit=wizard', /raider.* sapper/],
    ['seed=-1', /seed must be/],
    ['seed=1e3', /seed must be/],
    ['hour=25', /number from 0 to 24/],
    ['quality=ultra', /saver, balanced, or high/],
    ['skill=ace,god', /recruit, regular, veteran, or ace/],
    ['teams=1', /from 2 to 4/],
    ['rounds=4', /3, 6, or 9/],
    ['players=5', /from 1 to 4/],
    ['devices=pad0,pad0', /a separate device for each/],
    ['devices=desk,leftKeys', /a separate device for each/],
    ['camera=drone', /chase or overhead/],
    ['allies=maybe', /yes or no/],
    ['clock=fast', /real or manual/],
  ])('refuses %s and says what is allowed', (query, message) => {
    expect(() => parseLink(query)).toThrow(InputError);
    expect(() => parseLink(query)).toThrow(message);
    expect(() => parseLink(query)).toThrow(`“${query.split('&').at(-1)}”`);
  });

  it('quotes only the start of a long value', () => {
    expect(() => parseLink(`map=${'x'.repeat(5000)}`)).toThrow(/^.{1,150}$/);
  });

  it('makes a link that leads back to the same battle', () => {
    expect(parseLink(linkTo(CHOICES, 42))).toMatchObject({ startsBattle: true, choices: CHOICES, seed: 42 });
  });
});
