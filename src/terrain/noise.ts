import { createNoise2D } from 'simplex-noise';
import { random, randomStream } from '../core/random.ts';
import { centreM } from '../voxel/volumeRuns.ts';

/** From -1 to 1, at a place in metres. */
export type Noise = (xM: number, zM: number) => number;

/** `featureM` is about the distance from one crest to the next. */
export function seededNoise(seed: number, purpose: string, featureM: number): Noise {
  const stream = randomStream(seed, purpose);
  const simplex = createNoise2D(() => random(stream));
  return (xM, zM) => simplex(xM / featureM, zM / featureM);
}

/**
 * Fills `row` with the noise over the columns of row `z`, from `firstX` to `endX - 1`. V8 copies a noise's code into each
 * loop that calls it, and a loop over several takes longer to compile than a whole map takes to make.
 */
export function noiseAlong(noise: Noise, z: number, row: Float64Array, firstX = 0, endX = row.length): Float64Array {
  for (let x = firstX; x < endX; x++) row[x] = noise(centreM(x), centreM(z));
  return row;
}
