import { createNoise2D } from 'simplex-noise';
import { random, randomStream } from '../core/random.ts';

/** From -1 to 1, at a place in metres. */
export type Noise = (xM: number, zM: number) => number;

/** `featureM` is about the distance from one crest to the next. */
export function seededNoise(seed: number, purpose: string, featureM: number): Noise {
  const stream = randomStream(seed, purpose);
  const simplex = createNoise2D(() => random(stream));
  return (xM, zM) => simplex(xM / featureM, zM / featureM);
}
