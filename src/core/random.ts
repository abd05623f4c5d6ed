import { hashText, hashWord, scramble } from './hash.ts';

export const MAX_SEED = 0xffff_ffff;

/** Plain data, so that it snapshots with the state that owns it. */
export interface RandomStream {
  state: number;
}

/** Streams of one seed with different `purpose` are unrelated, so a new use of chance disturbs no other. */
export function randomStream(seed: number, purpose: string): RandomStream {
  return { state: hashWord(hashText(purpose), seed) };
}

/** In [0, 1). */
export function random(stream: RandomStream): number {
  stream.state = (stream.state + 0x6a09_e667) | 0;
  return scramble(stream.state) / 0x1_0000_0000;
}

export function randomBetween(stream: RandomStream, min: number, max: number): number {
  return min + (max - min) * random(stream);
}

export function pick<Item>(stream: RandomStream, items: readonly Item[]): Item {
  return items[Math.floor(random(stream) * items.length)];
}
