export const HASH_START = 0x4f76_6572;

/** Folds a 32-bit word into a running hash. Each step is reversible, so one changed word always shows. */
export function hashWord(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e37_79b1);
  return mixed ^ (mixed >>> 15);
}

export function hashWords(hash: number, words: ArrayLike<number>): number {
  let result = hash;
  for (let i = 0; i < words.length; i++) result = hashWord(result, words[i]);
  return result;
}

export function hashText(text: string): number {
  let hash = HASH_START;
  for (let i = 0; i < text.length; i++) hash = hashWord(hash, text.charCodeAt(i));
  return hash;
}

/** Spreads every bit of `word` over the result, as an unsigned integer. */
export function scramble(word: number): number {
  return hashWord(hashWord(hashWord(HASH_START, word), 0x68e3_1da4), 0x1b56_c4e9) >>> 0;
}

export function formatHash(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, '0');
}
