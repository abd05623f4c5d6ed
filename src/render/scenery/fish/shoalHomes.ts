import { AIR, WATER } from '../../../content/palette.ts';
import { VOXEL_M } from '../../../content/units.ts';
import { FISH } from '../../../content/waterLife.ts';
import { type RandomStream, random } from '../../../core/random.ts';
import { addScaled, atHeight, direction, distance, UP, type Vec3, vec3 } from '../../../core/vec3.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';

const TRIES = 4000;

/** Places in open water with room for a shoal. Those near a bank come first, since that is where players look from. */
export function shoalHomes(world: VoxelWorld, chance: RandomStream): Vec3[] {
  const levelM = world.waterLevel * VOXEL_M;
  const isWet = (point: Vec3): boolean => world.voxelAt(point) === WATER;
  const isWetAround = (point: Vec3, radiusM: number): boolean =>
    [0, 1, 2, 3].every((quarter) => isWet(addScaled(point, direction((quarter * Math.PI) / 2), radiusM)));
  const homes: Vec3[] = [];
  for (let attempt = 0; attempt < TRIES && homes.length < FISH.maxShoals; attempt++) {
    const home = vec3(world.sizeM.x * random(chance), levelM - FISH.depthM[1], world.sizeM.z * random(chance));
    const isDeep = isWet(atHeight(home, levelM - FISH.leastDepthM + VOXEL_M / 2));
    const isOpen = world.voxelAt(addScaled(home, UP, FISH.depthM[1] + VOXEL_M / 2)) === AIR;
    if (!isDeep || !isOpen || !isWet(home) || !isWetAround(home, FISH.shoalRadiusM)) continue;
    const toRimM = Math.min(home.x, home.z, world.sizeM.x - home.x, world.sizeM.z - home.z);
    if (attempt < 0.8 * TRIES && (toRimM < FISH.bankM || isWetAround(home, FISH.bankM))) continue;
    if (homes.every((other) => distance(other, home) > FISH.shoalSpacingM)) homes.push(home);
  }
  return homes;
}
