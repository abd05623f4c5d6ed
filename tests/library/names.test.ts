import { expect, it } from 'vitest';
import { fileNameOf, freeName, tidyName } from '../../src/ui/library/mapNames.ts';

it.each([
  ['Val d’Isère 谷', 'Val d’Isère 谷.obmap'],
  ['../../etc/<b>x</b>', '_.._etc_b_x_b_.obmap'],
  ['a\\b:c|d?\0"e"', 'a_b_c_d_ _e_.obmap'],
  ['photo\u202egnp.exe', 'photo_gnp.exe.obmap'],
  ['NUL', 'NUL_.obmap'],
  [' ... ', 'Unnamed map.obmap'],
])('makes a file’s name of %j', (name, file) => {
  expect(fileNameOf(name, '.obmap')).toBe(file);
});

it('keeps a file’s name within the 255 bytes that disks allow, and splits no character', () => {
  const name = fileNameOf('🙂'.repeat(500), '.obmap');
  expect(Buffer.byteLength(name)).toBeLessThanOrEqual(255);
  expect(name.isWellFormed()).toBe(true);
});

it('keeps markup in a name, on one line', () => {
  expect(tidyName(' <b>Home</b>\r\n valley ')).toBe('<b>Home</b> valley');
});

it('numbers a name that is taken, but not by a deleted or refused map', () => {
  const maps = [
    ['Hill', null],
    ['Hill (2)', null],
    ['Dale', 5],
  ].map(([name, deletedAt]) => ({ card: { name, deletedAt } }));
  const free = ['Hill', 'Hill (2)', 'Dale'].map((name) => freeName(name, [...maps, { card: null }]));
  expect(free).toEqual(['Hill (3)', 'Hill (3)', 'Dale']);
});
