import { expect, test } from 'vitest';
import { sameData } from '../../src/core/sameData.ts';

test.each([
  [{ a: [1, { b: null }], c: 'x' }, { c: 'x', a: [1, { b: null }] }, true],
  [[1, 2], [1, 2, 3], false],
  [[1, [2]], [1, [3]], false],
  [{ a: 1 }, { a: 1, b: 2 }, false],
  [{ a: 1 }, { b: 1 }, false],
  [{ a: null }, { a: {} }, false],
])('%j and %j are the same: %s', (a, b, isSame) => {
  expect([sameData(a, b), sameData(b, a)]).toEqual([isSame, isSame]);
});
