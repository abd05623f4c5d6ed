import { createNoise2D } from 'simplex-noise';
import { VOXEL } from '../../../src/content/palette.ts';
import { facing } from '../../../src/core/pose.ts';
import { type RandomStream, random, randomBetween } from '../../../src/core/random.ts';
import { clamp, smoothstep } from '../../../src/core/scalar.ts';
import { type Vec3, vec3 } from '../../../src/core/vec3.ts';
import type { BattleMap, Start } from '../../../src/protocol/setup.ts';
import { applyEdit, type Edit } from '../../../src/voxel/edit.ts';
import type { Volume } from '../../../src/voxel/volume.ts';
import { GROUND_M, worldFromHeights } from '../../../tests/scenes/worlds.ts';

/** A strip of 80 by 112 m. Lengths are in metres from its middle: `x` across it, and `z` toward the rival's end. */
export interface Ground {
  /** Each post is this far from the middle. */
  readonly postM: number;
  /** The height of its random swells. */
  readonly swellM: number;
  /** The lie of the land under them. */
  readonly riseM?: (x: number, z: number) => number;
  readonly waterM?: number;
  readonly voxel?: number;
  readonly works?: readonly Edit[];
  /** The rival starts this far under the ground. */
  readonly rivalDepthM?: number;
}

const SIZE = vec3(160, 64, 224);
const MIDDLE = vec3(40, GROUND_M, 56);
const SWELL_WIDTH_M = 32;
const LEVEL_M = { within: 6, fadesBy: 14 };
const BASE_ASIDE_M = 15;

function at(x: number, y: number, z: number): Vec3 {
  return vec3(MIDDLE.x + x, MIDDLE.y + y, MIDDLE.z + z);
}

function box(position: Vec3, halfSize: Vec3): Volume {
  return { shape: 'box', position, rotation: facing(0), halfSize };
}

/** 1 within `halfM` of the middle, and 0 from `bankM` farther out. */
function band(metres: number, halfM: number, bankM = 1): number {
  return clamp((halfM + bankM - Math.abs(metres)) / bankM, 0, 1);
}

const GORGE = { postM: 36, swellM: 0.5, riseM: (_x: number, z: number) => -14 * band(z, 13), waterM: -9 };

export const GROUNDS = {
  plain: { postM: 36, swellM: 1 },
  yard: { postM: 20, swellM: 1 },
  hills: { postM: 40, swellM: 4 },
  /** The rival starts at the bottom. */
  hollow: { postM: 32, swellM: 0.5, riseM: (x, z) => -6 * band(Math.hypot(x, z - 32), 5, 16) },
  /** A road of 11 m between cliffs. */
  pass: { postM: 42, swellM: 0, riseM: (x, z) => 12 * band(z, 30) * (1 - band(x, 5)), voxel: VOXEL.rock },
  /** A road of 14 m between two drops to deep water. */
  causeway: { postM: 36, swellM: 0, riseM: (x) => -10 * (1 - band(x, 7)), waterM: -4 },
  gorge: GORGE,
  bridge: {
    ...GORGE,
    swellM: 0,
    works: [{ kind: 'fill', volume: box(at(0, -0.5, 0), vec3(3, 0.5, 16)), voxel: VOXEL.deck }],
  },
  ford: { postM: 40, swellM: 0, riseM: (_x, z) => -2 * band(z, 24, 6), waterM: -0.5 },
  /** Too wide to bridge. */
  river: { postM: 36, swellM: 0.5, riseM: (_x, z) => -7 * band(z, 21, 2), waterM: -2 },
  /** The same, with a rib of rock down its middle that hides each bank from the other. */
  sound: { postM: 32, swellM: 0.5, riseM: (_x, z) => -7 * band(z, 21, 2) + 14 * band(z, 3), waterM: -2 },
  ridge: { postM: 36, swellM: 0.5, riseM: (_x, z) => 12 * band(z, 14), voxel: VOXEL.rock },
  /** The rival starts at the face of a tunnel. */
  gallery: { postM: 26, swellM: 0.5, rivalDepthM: 9, voxel: VOXEL.clay },
} as const satisfies Record<string, Ground>;

/** The first start is the holder's and the second the rival's. Each has a base beside it. */
export function layOut(ground: Ground, chance: RandomStream): BattleMap & { readonly goals: readonly Start[] } {
  const { postM, swellM, riseM = () => 0, waterM, voxel, works = [], rivalDepthM } = ground;
  const noise = createNoise2D(() => random(chance));
  const posts = [-postM, postM].map((z) => ({ x: randomBetween(chance, -3, 3), z }));
  const heightM = (x: number, z: number): number => {
    const nearestM = Math.min(...posts.map((post) => Math.hypot(post.x - x, post.z - z)));
    const wildness = smoothstep(LEVEL_M.within, LEVEL_M.fadesBy, nearestM);
    return riseM(x, z) + swellM * wildness * noise(x / SWELL_WIDTH_M, z / SWELL_WIDTH_M);
  };
  const world = worldFromHeights((x, z) => GROUND_M + heightM(x - MIDDLE.x, z - MIDDLE.z), {
    size: SIZE,
    voxel,
    waterLevelM: waterM === undefined ? 0 : GROUND_M + waterM,
  });
  const startAt = (x: number, z: number): Start => ({ position: at(x, heightM(x, z), z), yaw: z < 0 ? 0 : Math.PI });
  const starts = posts.map(({ x, z }) => startAt(x, z));
  for (const edit of works) applyEdit(world, edit);
  if (rivalDepthM !== undefined) {
    const { x, z } = posts[1];
    applyEdit(world, {
      kind: 'carve',
      volume: box(at(x, 2.25 - rivalDepthM, z + 6), vec3(3, 2.25, 12)),
      resistanceM: 0,
    });
    starts[1] = { ...starts[1], position: at(x, -rivalDepthM, z), isIndoors: true };
  }
  const [near, far] = posts.map(({ x, z }) => startAt(x + BASE_ASIDE_M, z));
  return { name: 'Proving ground', world: world.snapshot(), starts, goals: [near, far] };
}
