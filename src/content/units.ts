export const VOXEL_M = 0.5;
export const VOXELS_PER_M = 1 / VOXEL_M;
export const TICKS_PER_S = 60;
export const TICK_S = 1 / TICKS_PER_S;
/** Stronger than Earth's: at true gravity a tank seen from a chase camera seems to float. */
export const GRAVITY_MPS2 = 14;

export function ticks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_S);
}
