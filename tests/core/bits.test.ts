import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bitRange, highestBit, lowestBit, runLength } from '../../src/core/bits.ts';

const bitsOf = (word) => Array.from({ length: 32 }, (_, bit) => (word >>> bit) & 1);

it('bitRange sets every range of a word', () => {
  for (let from = 0; from < 32; from++) {
    for (let to = from + 1; to <= 32; to++) {
      expect(bitsOf(bitRange(from, to))).toEqual(bitsOf(0).fill(1, from, to));
    }
  }
});

it('lowestBit, highestBit and runLength read a word as a list of bits would', () => {
  const agrees = (word, from) => {
    expect(lowestBit(word)).toBe(bitsOf(word).indexOf(1));
    expect(highestBit(word)).toBe(bitsOf(word).lastIndexOf(1));
    expect(runLength(word, from)).toBe([...bitsOf(word), 0].indexOf(0, from) - from);
  };
  const examples = [0, -1, 1 << 31].flatMap((word) => [0, 31].map((from) => [word, from]));
  fc.assert(fc.property(fc.integer(), fc.nat(31), agrees), { seed: 1, numRuns: 1000, examples });
});
