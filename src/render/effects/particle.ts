import { WIND_MPS } from '../../content/particles.ts';
import { GRAVITY_MPS2, VOXEL_M } from '../../content/units.ts';
import { length2d, lerp } from '../../core/scalar.ts';
import { type VoxelWorld, voxelOf } from '../../voxel/world.ts';
import type { ParticleKind } from './particleKind.ts';

// A particle is its kind and a run of numbers in its pool's one array, starting `at`. As objects, with every fraction
// boxed, they were spread all over memory, and reading them was a frame's largest cost.

export const X = 0;
export const Y = 1;
export const Z = 2;
/** Three numbers each, as are the span and the colours. */
export const VELOCITY = 3;
/** Below 0 while it waits to start. A steady particle has its source's age, and an endless life. */
export const AGE_S = 6;
export const LIFE_S = 7;
export const SCALE = 8;
export const OPACITY = 9;
/** From 0 to 1, to tell it from its fellows. */
export const SEED = 10;
export const TUMBLE = 11;
export const FIRST_COLOUR = 12;
export const LAST_COLOUR = 15;
/** From a ray's near end to its far one; for the rest, the direction of their source. */
export const SPAN = 18;
/** These two are for the picture that is being drawn. */
export const RADIUS_M = 21;
export const RANGE_M = 22;
export const PARTICLE_NUMBERS = 23;

const BOUNCE = { rebound: 0.32, slide: 0.6 };
const TUMBLE_PER_M = 1.1;
/** A puff that lives less than this bursts open, and the rest swell steadily. */
const SLOW_PUFF_S = 2;

/** The share of its life that it has had. */
export function ageOf(numbers: Float32Array, at: number): number {
  return numbers[at + AGE_S] / numbers[at + LIFE_S];
}

export function heatOf({ burns }: ParticleKind, age: number): number {
  return burns ? Math.max(0, 1 - age / burns) : 0;
}

export function radiusOf(kind: ParticleKind, numbers: Float32Array, at: number): number {
  let left = 1 - ageOf(numbers, at);
  if (kind.swells) left = numbers[at + LIFE_S] < SLOW_PUFF_S ? left * left * left : left ** 1.4;
  else if (kind.shape === 'ring' || kind.shape === 'orb') left *= left;
  return numbers[at + SCALE] * lerp(kind.lastRadiusM, kind.firstRadiusM, left);
}

export function move(kind: ParticleKind, numbers: Float32Array, at: number, world: VoxelWorld, dtS: number): void {
  const lost = 1 - Math.exp(-kind.drag * dtS);
  const velocity = at + VELOCITY;
  numbers[velocity + X] += (WIND_MPS.x - numbers[velocity + X]) * lost;
  numbers[velocity + Y] -= numbers[velocity + Y] * lost + kind.weight * GRAVITY_MPS2 * dtS;
  numbers[velocity + Z] += (WIND_MPS.z - numbers[velocity + Z]) * lost;
  const met = kind.shape === 'block' ? axesMet(kind, numbers, at, world, dtS) : 0;
  for (let axis = X; axis <= Z; axis++) {
    if (met & (1 << axis)) numbers[velocity + axis] *= -BOUNCE.rebound;
    else numbers[at + axis] += numbers[velocity + axis] * dtS;
    if (met && axis !== Y) numbers[velocity + axis] *= BOUNCE.slide;
  }
  if (kind.shape === 'block')
    numbers[at + TUMBLE] += TUMBLE_PER_M * length2d(numbers[velocity + X], numbers[velocity + Z]) * dtS;
  if (kind.shape === 'bubble' && numbers[at + Y] > world.waterLevel * VOXEL_M)
    numbers[at + AGE_S] = numbers[at + LIFE_S];
}

/** A bit for each axis along which a block is about to meet the ground. One that starts buried flies free. */
function axesMet(kind: ParticleKind, numbers: Float32Array, at: number, world: VoxelWorld, dtS: number): number {
  const bottomM = numbers[at + Y] - kind.firstRadiusM * numbers[at + SCALE];
  const x = voxelOf(numbers[at + X]);
  const y = voxelOf(bottomM);
  const z = voxelOf(numbers[at + Z]);
  const nextX = voxelOf(numbers[at + X] + numbers[at + VELOCITY + X] * dtS);
  const nextY = voxelOf(bottomM + numbers[at + VELOCITY + Y] * dtS);
  const nextZ = voxelOf(numbers[at + Z] + numbers[at + VELOCITY + Z] * dtS);
  const meetsX = nextX !== x && world.isSolid(nextX, y, z);
  const meetsY = nextY !== y && world.isSolid(meetsX ? x : nextX, nextY, z);
  const meetsZ = nextZ !== z && world.isSolid(meetsX ? x : nextX, meetsY ? y : nextY, nextZ);
  const met = (Number(meetsX) << X) | (Number(meetsY) << Y) | (Number(meetsZ) << Z);
  return met && !world.isSolid(x, y, z) ? met : 0;
}
