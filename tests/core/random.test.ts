import { expect, it } from 'vitest';
import { random, randomStream } from '../../src/core/random.ts';

const draw = (stream, count) => Array.from({ length: count }, () => random(stream));

/** Pearson's statistic over a 16 × 16 grid. Fair, unrelated pairs stay under 330 in 999 trials of 1,000. */
function unevenness(xs, ys) {
  const counts = Array(256).fill(0);
  for (const [index, x] of xs.entries()) counts[Math.floor(x * 16) * 16 + Math.floor(ys[index] * 16)]++;
  const expected = xs.length / 256;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

it('a stream resumes from a copy of its state', () => {
  const stream = randomStream(7, 'test');
  draw(stream, 10);
  const copy = structuredClone(stream);
  expect(draw(copy, 10)).toEqual(draw(stream, 10));
});

it('draws are even, and unrelated to the draw before, to another purpose and to the next seed', () => {
  const draws = draw(randomStream(1, 'a'), 20_001);
  const others = [draws.slice(1), draw(randomStream(1, 'b'), 20_000), draw(randomStream(2, 'a'), 20_000)];
  for (const other of others) expect(unevenness(draws.slice(0, -1), other)).toBeLessThan(330);
});
