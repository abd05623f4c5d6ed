import { createNoise2D } from 'simplex-noise';
import { DataTexture, LinearFilter, LinearMipmapLinearFilter } from 'three';
import { TURN } from '../../core/angle.ts';
import { random, randomBetween, randomStream } from '../../core/random.ts';

const SIDE = 128;
const LUMP_COUNT = 15;
/** Higher makes the creases between lumps sharper. */
const CREASE = 22;
const GOLDEN_TURN = 0.381966 * TURN;

/** A cloud as a heap of balls: red and green hold the x and y of its normal, and blue its thickness. */
export function puffTexture(): DataTexture {
  const chance = randomStream(0, 'puff');
  const lumps = Array.from({ length: LUMP_COUNT }, (_, index) => {
    const out = Math.sqrt(index / LUMP_COUNT) * randomBetween(chance, 0.48, 0.68);
    const radius = (0.55 - 0.42 * out) * randomBetween(chance, 0.8, 1.05);
    return { x: out * Math.cos(index * GOLDEN_TURN), y: out * Math.sin(index * GOLDEN_TURN), radius, out };
  });
  const noise = createNoise2D(() => random(chance));
  const swirl = (x: number, y: number): number => 0.06 * noise(2.6 * x, 2.6 * y) + 0.025 * noise(7 * x, 7 * y);
  const heightAt = (plainX: number, plainY: number): number => {
    const x = plainX + swirl(plainX, plainY);
    const y = plainY + swirl(plainY + 9, plainX);
    let sum = 1;
    for (const lump of lumps) {
      const inside = 1 - ((x - lump.x) ** 2 + (y - lump.y) ** 2) / lump.radius ** 2;
      if (inside > 0) sum += Math.expm1(CREASE * inside * (1 - 0.6 * lump.out));
    }
    return (Math.log(sum) / CREASE) * (0.9 + 2.2 * swirl(1.3 * x - 5, 1.3 * y));
  };
  const step = 2 / SIDE;
  const placeOf = (texel: number): [number, number] => [
    ((texel % SIDE) + 0.5) * step - 1,
    (Math.floor(texel / SIDE) + 0.5) * step - 1,
  ];
  const heights = Array.from({ length: SIDE * (SIDE + 1) }, (_, texel) => heightAt(...placeOf(texel)));
  const texels = new Uint8ClampedArray(SIDE * SIDE * 4);
  for (let texel = 0; texel < SIDE * SIDE; texel++) {
    const [x, y] = placeOf(texel);
    const height = heights[texel];
    const tiltX = 0.8 * x + (0.2 * (height - heights[texel + 1])) / step;
    const tiltY = 0.8 * y + (0.2 * (height - heights[texel + SIDE])) / step;
    const scale = 127 / Math.hypot(tiltX, tiltY, 1);
    texels.set([128 + tiltX * scale, 128 + tiltY * scale, 255 * height, 255], texel * 4);
  }
  return Object.assign(new DataTexture(new Uint8Array(texels.buffer), SIDE, SIDE), {
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}
