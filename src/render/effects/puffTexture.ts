import { DataTexture, LinearFilter, LinearMipmapLinearFilter } from 'three';
import { TURN } from '../../core/angle.ts';
import { randomBetween, randomStream } from '../../core/random.ts';

const SIDE = 96;
const LUMP_COUNT = 15;
/** Higher makes the creases between lumps sharper. */
const CREASE = 22;
const GOLDEN_TURN = 0.381966 * TURN;

/** A cloud as a heap of balls: red and green hold the x and y of its normal, and blue its thickness. */
export function puffTexture(): DataTexture {
  const chance = randomStream(0, 'puff');
  const lumps = Array.from({ length: LUMP_COUNT }, (_, index) => {
    const out = Math.sqrt(index / LUMP_COUNT) * randomBetween(chance, 0.45, 0.8);
    const radius = (0.54 - 0.42 * out) * randomBetween(chance, 0.7, 1.05);
    return { x: out * Math.cos(index * GOLDEN_TURN), y: out * Math.sin(index * GOLDEN_TURN), radius, out };
  });
  const heightAt = (x: number, y: number): number => {
    let sum = 1;
    for (const lump of lumps) {
      const inside = 1 - ((x - lump.x) ** 2 + (y - lump.y) ** 2) / lump.radius ** 2;
      if (inside > 0) sum += Math.expm1(CREASE * inside * (1 - 0.6 * lump.out));
    }
    return Math.log(sum) / CREASE;
  };
  const texels = new Uint8ClampedArray(SIDE * SIDE * 4);
  const step = 2 / SIDE;
  for (let texel = 0; texel < SIDE * SIDE; texel++) {
    const x = ((texel % SIDE) + 0.5) * step - 1;
    const y = (Math.floor(texel / SIDE) + 0.5) * step - 1;
    const height = heightAt(x, y);
    const tiltX = 0.8 * x + (0.2 * (height - heightAt(x + step, y))) / step;
    const tiltY = 0.8 * y + (0.2 * (height - heightAt(x, y + step))) / step;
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
