/** The 32-bit word with bits `from` to `to - 1` set, for 0 ≤ from < to ≤ 32. */
export function bitRange(from: number, to: number): number {
  return (-1 >>> (32 - (to - from))) << from;
}

/** -1 for a word of no bits. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** -1 for a word of no bits. */
export function highestBit(word: number): number {
  return 31 - Math.clz32(word);
}

/** How many set bits follow each other from bit `from` up. */
export function runLength(word: number, from: number): number {
  const gaps = ~(word >>> from);
  return gaps === 0 ? 32 : lowestBit(gaps);
}

/** How many bits are set: they are summed in pairs, then in fours, then in bytes. */
export function bitCount(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x5555_5555)) | 0;
  const fours = (pairs & 0x3333_3333) + ((pairs >>> 2) & 0x3333_3333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f_0f0f, 0x0101_0101) >>> 24;
}
