import { createNoise4D } from 'simplex-noise';
import { DataTexture, LinearFilter, RepeatWrapping } from 'three';
import { random, randomStream } from '../../../core/random.ts';
import { clamp } from '../../../core/scalar.ts';

const SIDE = 256;
const OCTAVES = 5;
const SLOPE_GAIN = 4.5;

/** Folding an octave about zero gives it round tops and sharp creases, as a cloud has. */
const billow = (noise: number): number => 2.1 * Math.sqrt(noise * noise + 0.004) - 0.55;

/** It is the same for every picture, and dear to make. */
let texels: Uint8Array | undefined;

/** Noise that tiles. r is the height of billows, and g and b its slope along u and v; a is a smooth noise. */
export function tilingNoiseTexture(): DataTexture {
  texels ??= makeTexels();
  const texture = new DataTexture(texels, SIDE, SIDE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

function makeTexels(): Uint8Array {
  const stream = randomStream(0, 'clouds');
  const noise = createNoise4D(() => random(stream));
  const smooth = new Float32Array(SIDE * SIDE);
  const heights = new Float32Array(SIDE * SIDE).map((_, texel) => {
    // Each of the texture's axes is a circle in the noise, so its edges meet.
    const u = (2 * Math.PI * (texel % SIDE)) / SIDE;
    const v = (2 * Math.PI * Math.floor(texel / SIDE)) / SIDE;
    let height = 0;
    for (let octave = 0, r = 0.55; octave < OCTAVES; octave++, r *= 2) {
      const value = noise(r * Math.cos(u), r * Math.sin(u), r * Math.cos(v), r * Math.sin(v));
      height += (0.42 / r) * (octave === 0 ? value : billow(value));
      if (octave > 0) smooth[texel] += (0.9 / r) * value;
    }
    return height;
  });
  const at = (u: number, v: number): number => heights[(v & (SIDE - 1)) * SIDE + (u & (SIDE - 1))];
  const toByte = (value: number): number => 128 + 127 * clamp(value, -1, 1);
  const data = new Uint8Array(4 * SIDE * SIDE);
  for (let v = 0; v < SIDE; v++) {
    for (let u = 0; u < SIDE; u++) {
      const texel = 4 * (v * SIDE + u);
      data[texel] = toByte(at(u, v));
      data[texel + 1] = toByte(SLOPE_GAIN * (at(u + 1, v) - at(u - 1, v)));
      data[texel + 2] = toByte(SLOPE_GAIN * (at(u, v + 1) - at(u, v - 1)));
      data[texel + 3] = toByte(smooth[texel / 4]);
    }
  }
  return data;
}
