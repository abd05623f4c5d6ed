import { TIDE } from '../../../content/objectives.ts';
import { VOXEL_M } from '../../../content/units.ts';
import { TIDE_EASING_MPS } from '../../../content/waterLife.ts';
import { moveToward } from '../../../core/scalar.ts';
import type { VoxelWorld } from '../../../voxel/world.ts';

/** The surface lies a little under the water level, so that it doesn't fight with banks of just that height. */
const SURFACE_DIP_M = 0.12;

/** A tide raises the level first and fills its new layer after. This is the level under that layer. */
export function levelUnderTide(world: VoxelWorld, startLevel: number): number {
  return Math.max(startLevel, world.waterLevel - TIDE.voxelsPerSweep);
}

/** The height at which the surface is drawn. The level rises in steps, and this follows it smoothly. */
export class Tide {
  surfaceM: number;

  constructor(private readonly world: VoxelWorld) {
    this.surfaceM = this.restingM();
  }

  advance(dtS: number): void {
    const restingM = this.restingM();
    this.surfaceM = Math.max(
      restingM - TIDE.voxelsPerSweep * VOXEL_M,
      moveToward(this.surfaceM, restingM, TIDE_EASING_MPS * dtS),
    );
  }

  private restingM(): number {
    return this.world.waterLevel * VOXEL_M - SURFACE_DIP_M;
  }
}
