import { createNoise2D } from 'simplex-noise';
import { VOXELS_PER_M } from '../../../content/units.ts';
import { random, randomStream } from '../../../core/random.ts';
import { clamp, length2d, smoothstep } from '../../../core/scalar.ts';
import type { Vec3 } from '../../../core/vec3.ts';
import { PatchedTexture } from '../patchedTexture.ts';

/** A texel covers this many columns each way. */
const TEXEL_COLUMNS = 2;
const TEXELS_PER_M = VOXELS_PER_M / TEXEL_COLUMNS;
export const SCORCH_REACH = 1.75;
/** Noise is dear, so beyond a standard map's side the pattern is repeated as in a mirror. */
const PATTERN_TEXELS = 256;

function mirrored(at: number): number {
  const inPair = at % (2 * PATTERN_TEXELS);
  return Math.min(inPair, 2 * PATTERN_TEXELS - 1 - inPair);
}

/**
 * Colour that lies over the voxels, seen from above: r runs from lush to dry; g is soot;
 * b is the height of the blast that left it, in voxels, so that a tunnel beneath stays clean; a mottles the ground.
 */
export class StainMap {
  readonly texels: PatchedTexture<Uint8Array>;
  private readonly width: number;
  private readonly depth: number;
  private readonly noise: (x: number, z: number) => number;

  constructor(size: Vec3) {
    this.width = size.x / TEXEL_COLUMNS;
    this.depth = size.z / TEXEL_COLUMNS;
    const stream = randomStream(0, 'stains');
    const noise = createNoise2D(() => random(stream));
    this.noise = noise;
    const data = new Uint8Array(4 * this.width * this.depth);
    const rowBytes = 4 * this.width;
    for (let z = 0; z < this.depth; z++) {
      if (z >= PATTERN_TEXELS) {
        data.copyWithin(z * rowBytes, mirrored(z) * rowBytes, (mirrored(z) + 1) * rowBytes);
        continue;
      }
      for (let x = 0, texel = z * rowBytes; x < this.width; x++, texel += 4) {
        const original = 4 * (z * this.width + mirrored(x));
        if (original < texel) {
          data[texel] = data[original];
          data[texel + 3] = data[original + 3];
          continue;
        }
        const patches = noise(x / 17, z / 17);
        data[texel] = 128 + 127 * 0.85 * noise(x / 80, z / 80);
        data[texel + 3] = 128 + 127 * (0.4 * noise(z / 5, x / 5) + 0.6 * patches);
      }
    }
    this.texels = new PatchedTexture(data, this.width);
  }

  wipeSoot(): void {
    const { data } = this.texels;
    for (let texel = 0; texel < data.length; texel += 4) data[texel + 1] = 0;
    this.texels.uploadWhole();
  }

  /** Returns the way to take it back, which holds once every later one has been taken back. */
  scorch(position: Vec3, radiusM: number): () => void {
    const centreX = position.x * TEXELS_PER_M - 0.5;
    const centreZ = position.z * TEXELS_PER_M - 0.5;
    const reach = radiusM * TEXELS_PER_M * SCORCH_REACH;
    const fromX = Math.max(0, Math.floor(centreX - reach));
    const fromZ = Math.max(0, Math.floor(centreZ - reach));
    const toX = Math.min(this.width, Math.ceil(centreX + reach) + 1);
    const toZ = Math.min(this.depth, Math.ceil(centreZ + reach) + 1);
    if (fromX >= toX || fromZ >= toZ || reach <= 0) return () => {};
    const { data } = this.texels;
    const rowsBefore: Uint8Array[] = [];
    const rowAt = (z: number): number => 4 * (z * this.width + fromX);
    for (let z = fromZ; z < toZ; z++) {
      rowsBefore.push(data.slice(rowAt(z), rowAt(z) + 4 * (toX - fromX)));
      for (let x = fromX; x < toX; x++) {
        const ragged = 1.2 + 0.2 * this.noise(x / 2, z / 2);
        const soot = 200 * smoothstep(1, 0.35, (ragged * length2d(x - centreX, z - centreZ)) / reach);
        const texel = 4 * (z * this.width + x);
        const old = data[texel + 1];
        if (soot >= old) data[texel + 2] = clamp(position.y * VOXELS_PER_M, 0, 255);
        data[texel + 1] = Math.max(old, soot);
      }
    }
    const touch = (): void => this.texels.touch(fromX, fromZ, toX - fromX, toZ - fromZ);
    touch();
    return () => {
      for (const [nth, row] of rowsBefore.entries()) data.set(row, rowAt(fromZ + nth));
      touch();
    };
  }
}
