import { clamp } from '../../core/scalar.ts';
import { addScaled, type Vec3, ZERO } from '../../core/vec3.ts';
import type { VoxelWorld } from '../../voxel/world.ts';
import { clearRunM } from './clearance.ts';
import { ease } from './easing.ts';

const WANTED_ROOM_M = 2.3;
const MOST_M = 2;
/** It follows by the metre driven and not by the second, so the aim of a tank that stands still never drifts. */
const FOLLOW_M = 0.4;

/** In a bend the boom would swing into the outer wall and be cut short. This moves its end aside instead. */
export class Sidestep {
  rightM = 0;
  private nextM = 0;

  update(world: VoxelWorld, eye: Vec3, right: Vec3, drivenM: number): void {
    const crowdingM = (side: number): number => {
      const roomM = clearRunM(world, eye, addScaled(eye, right, side * (WANTED_ROOM_M + MOST_M)), ZERO);
      return Math.max(0, WANTED_ROOM_M - roomM - side * this.rightM);
    };
    // Eased twice, so that a ragged wall can't shake it.
    this.nextM = ease(this.nextM, clamp(crowdingM(-1) - crowdingM(1), -MOST_M, MOST_M), drivenM, FOLLOW_M);
    this.rightM = ease(this.rightM, this.nextM, drivenM, FOLLOW_M);
  }
}
