import { createNoise2D } from 'simplex-noise';
import { VOXEL } from '../../../src/content/palette.ts';
import { facing } from '../../../src/core/pose.ts';
import { type RandomStream, random, randomBetween } from '../../../src/core/random.ts';
import { clamp, smoothstep } from '../../../src/core/scalar.ts';
import { add, addScaled, UP, type Vec3, vec3 } from '../../../src/core/vec3.ts';
import type { BattleMap, Start } from '../../../src/protocol/setup.ts';
import { applyEdit, type Edit } from '../../../src/voxel/edit.ts';
import type { Volume } from '../../../src/voxel/volume.ts';
import { GROUND_M, worldFromHeights } from '../../../tests/scenes/worlds.ts';

/** A strip of 80 by 112 m. Lengths are in metres from its middle: `x` across it, and `z` toward the rival's end. */
export interface Ground {
  /** The `z` of the holder's start, and of the rival's. */
  readonly postsM: readonly [number, number];
  /** The height of its random swells. */
  readonly swellM: number;
  /** The lie of the land under them. */
  readonly riseM?: (x: number, z: number) => number;
  readonly waterM?: number;
  readonly voxel?: number;
  /** What is built or dug, given where the rival starts. */
  readonly works?: (rival: Vec3) => Edit[];
  /** The rival starts under a roof, this far below the ground. */
  readonly rivalDepthM?: number;
}

const SIZE = vec3(160, 64, 224);
const MIDDLE = vec3(40, GROUND_M, 56);
const SWELL_WIDTH_M = 32;
const LEVEL_M = { within: 6, fadesBy: 14 };

function at(x: number, y: number, z: number): Vec3 {
  return vec3(MIDDLE.x + x, MIDDLE.y + y, MIDDLE.z + z);
}

/** It stands on `floor`. */
function box(floor: Vec3, widthM: number, heightM: number, lengthM: number): Volume {
  const halfSize = vec3(widthM / 2, heightM / 2, lengthM / 2);
  return { shape: 'box', position: addScaled(floor, UP, halfSize.y), rotation: facing(0), halfSize };
}

function hollowOut(volume: Volume): Edit {
  return { kind: 'carve', volume, resistanceM: 0 };
}

/** 1 within `halfM` of the middle, and 0 from `bankM` farther out. */
function band(metres: number, halfM: number, bankM = 1): number {
  return clamp((halfM + bankM - Math.abs(metres)) / bankM, 0, 1);
}

const GORGE = {
  postsM: [-36, 36],
  swellM: 0.5,
  riseM: (_x: number, z: number) => -14 * band(z, 13),
  waterM: -9,
} as const;

export const GROUNDS = {
  plain: { postsM: [-36, 36], swellM: 1 },
  yard: { postsM: [-20, 20], swellM: 1 },
  hills: { postsM: [-40, 40], swellM: 4 },
  /** The rival starts at the bottom. */
  hollow: { postsM: [-32, 32], swellM: 0.5, riseM: (x, z) => -6 * band(Math.hypot(x, z - 32), 5, 16) },
  /** A road of 11 m between cliffs. */
  pass: { postsM: [-36, 50], swellM: 0, riseM: (x) => 12 * (1 - band(x, 5)), voxel: VOXEL.rock },
  /** Two banks of 14 m, with deep water on both sides of each. */
  dykes: { postsM: [-29, 29], swellM: 0, riseM: (_x, z) => -6 * (1 - band(Math.abs(z) - 29, 7)), waterM: -2 },
  gorge: GORGE,
  bridge: {
    ...GORGE,
    swellM: 0,
    works: () => [{ kind: 'fill', volume: box(at(0, -1, 0), 6, 1, 32), voxel: VOXEL.deck }],
  },
  ford: { postsM: [-40, 40], swellM: 0, riseM: (_x, z) => -2 * band(z, 24, 6), waterM: -0.5 },
  /** Too wide to bridge. */
  river: { postsM: [-36, 36], swellM: 0.5, riseM: (_x, z) => -7 * band(z, 21, 2), waterM: -2 },
  /** The same, with a rib of rock down its middle that hides each bank from the other. */
  sound: { postsM: [-32, 32], swellM: 0.5, riseM: (_x, z) => -7 * band(z, 21, 2) + 14 * band(z, 3), waterM: -2 },
  ridge: { postsM: [-36, 36], swellM: 0.5, riseM: (_x, z) => 12 * band(z, 14), voxel: VOXEL.rock },
  /** The rival starts at the face of a tunnel. */
  gallery: {
    postsM: [-30, 30],
    swellM: 0.5,
    voxel: VOXEL.rock,
    rivalDepthM: 11,
    works: (rival) => [hollowOut(box(add(rival, vec3(0, 0, 6)), 6, 4.5, 24))],
  },
  /** The rival starts in a concrete box, with a slit for its gun. */
  bunker: {
    postsM: [-34, 30],
    swellM: 0.5,
    rivalDepthM: 0,
    works: (rival) => [
      { kind: 'fill', volume: box(rival, 12, 5.5, 12), voxel: VOXEL.concrete },
      hollowOut(box(rival, 9, 4, 9)),
      hollowOut(box(add(rival, vec3(0, 1.5, -4)), 12, 2, 6)),
    ],
  },
} as const satisfies Record<string, Ground>;

/**
 * The first start is the holder's and the second the rival's. For a race they start `apartM` to either side, so that
 * they pass each other, and each has the other's base straight ahead.
 */
export function layOut(
  ground: Ground,
  chance: RandomStream,
  apartM: number,
): BattleMap & { readonly goals: readonly Start[] } {
  const { postsM, swellM, riseM = () => 0, waterM, voxel, works, rivalDepthM } = ground;
  const noise = createNoise2D(() => random(chance));
  const posts = postsM.map((z) => ({ x: Math.sign(z) * apartM + randomBetween(chance, -2, 2), z }));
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
  if (rivalDepthM !== undefined)
    starts[1] = { ...starts[1], position: addScaled(starts[1].position, UP, -rivalDepthM), isIndoors: true };
  for (const edit of works?.(starts[1].position) ?? []) applyEdit(world, edit);
  const [near, far] = posts.map(({ x, z }) => startAt(-x, z));
  return { name: 'Proving ground', world: world.snapshot(), starts, goals: [near, far] };
}
